import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Notices when a client that keeps others quiet is stopped, as by Ctrl-Z, and when it continues (L10). Linux tells only a
/// process's parent, so this polls. It does so only while there is such a client.
final class StoppedClients {
    private static let interval: Seconds = 0.5

    private let queue: EventQueue
    private let onChange: (SessionID, _ isStopped: Bool) -> Void
    private var watched: [SessionID: pid_t] = [:]
    private var stopped: Set<SessionID> = []
    private var nextCheck: Cancellable?

    init(queue: EventQueue, onChange: @escaping (SessionID, Bool) -> Void) {
        (self.queue, self.onChange) = (queue, onChange)
    }

    func watch(_ processes: [SessionID: pid_t]) {
        watched = processes
        scheduleCheck()
    }

    private func scheduleCheck() {
        guard nextCheck == nil, !watched.isEmpty || !stopped.isEmpty else { return }
        nextCheck = queue.schedule(after: Self.interval) { [weak self] in self?.check() }
    }

    private func check() {
        let before = stopped
        (stopped, nextCheck) = (Set(watched.filter { ChildProcess.isStopped($0.value) }.keys), nil)
        for id in stopped.symmetricDifference(before) { onChange(id, stopped.contains(id)) }
        scheduleCheck()
    }
}
