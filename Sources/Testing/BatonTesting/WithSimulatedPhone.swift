import BatonHost
@_exported import BatonSimulator
import Testing

/// Runs a test's body with a new simulated phone, and prints its timeline if any expectation fails.
@MainActor
public func withSimulatedPhone(
    _ options: SimulatedPhone.Options = .init(), _ body: @MainActor (SimulatedPhone) async throws -> Void
) async throws {
    try await SimulatedPhone.runQuietly(options) { phone in
        let hasFailed = Locked(false)
        defer { if hasFailed.value { print("Timeline of \(Test.current?.name ?? "the phone"):\n\(phone.report)") } }
        // The matcher accepts no issue, so each is still recorded. It is used only to detect failures.
        try await withKnownIssue(isIntermittent: true) {
            try await body(phone)
        } matching: { _ in
            hasFailed.update { $0 = true }
            return false
        }
    }
}

/// Gives each test a new simulated phone, as `SimulatedPhone.current`.
public struct SimulatedPhoneTrait: TestTrait, SuiteTrait, TestScoping {
    let options: SimulatedPhone.Options

    public var isRecursive: Bool { true }

    public func provideScope(
        for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
        try await withSimulatedPhone(options) { _ in try await function() }
    }
}

extension Trait where Self == SimulatedPhoneTrait {
    /// Gives each test a new simulated phone with the default options.
    public static var simulatedPhone: Self { simulatedPhone(.init()) }

    /// Gives each test a new simulated phone. A test's own trait overrides its suite's.
    public static func simulatedPhone(_ options: SimulatedPhone.Options) -> Self { Self(options: options) }
}
