import BatonHost
import Foundation

/// Letting apps react to what has happened, before virtual time moves on.
nonisolated extension Machine {
    /// Enough for a handler that passes its work on through `main.async` and `Task { @MainActor }` a few times.
    private static let hops = 8
    private static let mostRounds = 1000

    func settle() async {
        for _ in 0..<Self.mostRounds {
            await withCheckedContinuation { continuation in startRound { continuation.resume() } }
            if finishRound() { return }
        }
        noteRestlessness()
    }

    /// For synchronous tests, which own the main thread and have to run its queue themselves.
    func settleBlocking() {
        for _ in 0..<Self.mostRounds {
            let isDone = Locked(false)
            startRound {
                isDone.update { $0 = true }
                DispatchQueue.main.async {}
            }
            while !isDone.value {
                if Thread.isMainThread {
                    _ = RunLoop.main.run(mode: .default, before: Date() + 0.0005)
                } else {
                    usleep(100)
                }
            }
            if finishRound() { return }
        }
        noteRestlessness()
    }

    private func startRound(then finish: @escaping @Sendable () -> Void) {
        fireDueTimers()
        Control.withLock { isSettling = true }
        let isBusy = callbacks.value.inFlight > 0
        if isBusy { callbackQueue.async { [self] in turnMainQueue(then: finish) } } else { turnMainQueue(then: finish) }
    }

    private func turnMainQueue(then finish: @escaping @Sendable () -> Void) {
        OperationQueue.main.addOperation { [self] in
            hop(Self.hops) { [self] in
                guard options.settling == .allThreads else { return finish() }
                DispatchQueue.global().async { [self] in
                    if !ThreadScan.waitUntilQuiet() {
                        noteOnce("Other threads stayed busy, so a reaction may come late")
                    }
                    finish()
                }
            }
        }
    }

    private func hop(_ count: Int, then finish: @escaping @Sendable () -> Void) {
        DispatchQueue.main.async { [self] in count > 1 ? hop(count - 1, then: finish) : finish() }
    }

    /// Returns whether everything has settled.
    private func finishRound() -> Bool {
        fireDueTimers()
        Control.withLock { isSettling = false }
        return callbacks.value.inFlight == 0
    }

    private func noteRestlessness() {
        noteOnce("An app keeps reacting to its own reactions, so time moves on regardless")
    }

    private func noteOnce(_ text: String) {
        Control.withLock { if !log.contains(where: { $0.text == text }) { note(text) } }
    }
}

/// Does something as the user, between two settlings.
func act<Result>(on machine: Machine, isolation: isolated (any Actor)? = #isolation, _ body: () throws -> Result)
    async rethrows
    -> Result
{
    await machine.settle()
    let result = try body()
    await machine.settle()
    return result
}
