import CProcess
import Foundation

package struct SpawnError: Error, CustomStringConvertible {
    package let code: Int32

    package var description: String { String(cString: strerror(code)) }
}

package enum ChildProcess {
    /// Starts a program from `PATH`. The arguments never reach a shell.
    package static func spawn(_ command: [String], detached: Bool) throws(SpawnError) -> pid_t {
        let arguments = command.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        var pid: pid_t = 0
        let code = baton_spawn(&pid, arguments + [nil], detached)
        guard code == 0 else { throw SpawnError(code: code) }
        return pid
    }

    /// Runs `baton` with these arguments so that it outlives this process: the `baton` that this is,
    /// or the one on `PATH` (L9).
    package static func startBaton(_ arguments: [String], onExit: @escaping @Sendable () -> Void) throws(SpawnError) {
        let own = (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")) ?? ""
        let pid = try spawn([own.hasSuffix("/baton") ? own : "baton"] + arguments, detached: true)
        // Somebody has to reap it.
        Thread.detachNewThread {
            while waitpid(pid, nil, 0) < 0 && errno == EINTR {}
            onExit()
        }
    }

    package static func adoptOrphans() { baton_adopt_orphans() }

    /// The process, its parent, and so on up.
    package static func lineage(of pid: pid_t) -> [pid_t] {
        Array(sequence(first: pid, next: parent(of:)).prefix(64))
    }

    private static func parent(of pid: pid_t) -> pid_t? {
        // The name comes first and may hold anything, so fields count from its closing bracket.
        guard let status = FileManager.default.contents(atPath: "/proc/\(pid)/stat"),
            let bracket = status.lastIndex(of: UInt8(ascii: ")"))
        else { return nil }
        let fields = status[bracket...].split(separator: UInt8(ascii: " "))
        guard fields.count > 2, let parent = pid_t(String(decoding: fields[2], as: UTF8.self)) else { return nil }
        return parent > 0 ? parent : nil
    }
}
