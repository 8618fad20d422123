import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Notices when a client that ducks others is stopped, as by Ctrl-Z, and when it continues (L10). Linux tells only a
/// process's parent, so this polls. It does so only while some client is ducking.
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

    /// Nil ends the watch.
    func watch(_ id: SessionID, process: pid_t?) {
        watched[id] = process
        scheduleCheck()
    }

    private func scheduleCheck() {
        guard nextCheck == nil, !watched.isEmpty || !stopped.isEmpty else { return }
        nextCheck = queue.schedule(after: Self.interval) { [weak self] in self?.check() }
    }

    private func check() {
        let before = stopped
        (stopped, nextCheck) = (Set(watched.filter { Self.isStopped($0.value) }.keys), nil)
        for id in stopped.symmetricDifference(before) { onChange(id, stopped.contains(id)) }
        scheduleCheck()
    }

    /// The state follows the program's name, which may hold any character. A debugger's stop is `t`.
    private static func isStopped(_ pid: pid_t) -> Bool {
        guard let line = FileManager.default.contents(atPath: "/proc/\(pid)/stat"),
            let end = line.lastIndex(of: UInt8(ascii: ")"))
        else { return false }
        return line[end...].dropFirst(2).first.map("Tt".utf8.contains) ?? false
    }
}
