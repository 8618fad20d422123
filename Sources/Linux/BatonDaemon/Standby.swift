import BatonLinux
import Foundation

/// A small process that starts another daemon if this one is killed while it has something to undo (L7).
///
/// Baton's own programs would start one, but a program that holds a claim, or none at all, would not.
final class Standby {
    /// It waits for a line, and the pipe closes without one if the daemon dies. The dying daemon may still own its name
    /// on the bus for a moment, hence the second try.
    private static let script = #"read -r _ || for t in 0 1; do sleep $t; [ -e "$1" ] && "$0" daemon --on-demand; done"#

    private let pipe: Int32

    init?(journal: URL) {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            return nil
        }
        defer { close(ends[0]) }
        pipe = ends[1]
        let command = ["/bin/sh", "-c", Self.script, ChildProcess.baton, journal.path]
        guard (try? ChildProcess.spawn(command, detached: true, input: ends[0])) != nil else { return nil }
    }

    deinit {
        send(pipe, "\n", 1, Int32(MSG_NOSIGNAL))
        close(pipe)
    }
}
