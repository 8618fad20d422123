import BatonSimulator

/// The measurements that have to be made inside a process. `scripts/bench` runs them.
@main
enum Benchmarks {
    static func main() async throws {
        switch CommandLine.arguments.dropFirst().first {
        case "simulation": print(try await simulationSpeed())
        default:
            print("Usage: baton-bench simulation")
            exit(2)
        }
    }

    /// Seconds simulated in a second, with two apps playing and the default options.
    @MainActor
    private static func simulationSpeed() async throws -> Double {
        try await SimulatedPhone.run { phone in
            try await phone.add(.music)
            try await phone.add(.whiteNoise)
            let time = await ContinuousClock().measure { await phone.advance(by: 300) }
            return .seconds(300) / time
        }
    }
}
