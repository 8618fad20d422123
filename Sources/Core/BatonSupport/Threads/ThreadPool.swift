import Foundation

/// The workers' threads. Dispatch's pool has a fixed size, which a few hundred slow loads would fill, so this one
/// grows whenever a worker would otherwise have to wait.
final class ThreadPool: Sendable {
    private struct State {
        var waiting = Deque<Worker>()
        var idleThreads = 0
        /// Threads start one after another, so a burst of short jobs needs only a few.
        var isStarting = false
    }

    static let shared = ThreadPool()
    private static let idleTime = DispatchTimeInterval.seconds(5)

    private let state = Locked(State())
    private let wakeUp = DispatchSemaphore(value: 0)

    func run(_ worker: Worker) {
        state.update { $0.waiting.append(worker) }
        if claimIdleThread() { wakeUp.signal() } else { growIfNeeded() }
    }

    private func claimIdleThread() -> Bool {
        state.update { state in
            defer { state.idleThreads = max(0, state.idleThreads - 1) }
            return state.idleThreads > 0
        }
    }

    private func growIfNeeded() {
        let isNeeded = state.update {
            guard !$0.isStarting, !$0.waiting.isEmpty else { return false }
            $0.isStarting = true
            return true
        }
        guard isNeeded else { return }
        let thread = Thread { [self] in serve() }
        (thread.name, thread.stackSize) = ("baton.worker", 2 << 20)
        thread.start()
    }

    private func serve() {
        let first = state.update {
            $0.isStarting = false
            return $0.waiting.popFirst()
        }
        growIfNeeded()
        (consume first)?.drain()
        repeat {
            while let worker = state.update(Self.nextOrIdle) { worker.drain() }
        } while waitForWork()
    }

    private static func nextOrIdle(_ state: inout State) -> Worker? {
        if state.waiting.isEmpty { state.idleThreads += 1 }
        return state.waiting.popFirst()
    }

    /// Returns false if the thread should end.
    private func waitForWork() -> Bool {
        if wakeUp.wait(timeout: .now() + Self.idleTime) == .success { return true }
        if claimIdleThread() { return false }
        // Another thread has just claimed this one, and is about to signal it.
        wakeUp.wait()
        return true
    }
}
