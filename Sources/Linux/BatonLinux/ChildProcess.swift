import CProcess
import Foundation

package struct SpawnError: Error, CustomStringConvertible {
    package let code: Int32

    package init(code: Int32) { self.code = code }

    package var description: String { String(cString: strerror(code)) }
}

package enum ChildProcess {
    /// Starts a program from `PATH`. The arguments never reach a shell.
    ///
    /// - Parameter input: The standard input of a detached program, which otherwise has none.
    package static func spawn(_ command: [String], detached: Bool, input: Int32 = -1) throws(SpawnError) -> pid_t {
        let arguments = command.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        var pid: pid_t = 0
        let code = baton_spawn(&pid, arguments + [nil], detached, input)
        guard code == 0 else { throw SpawnError(code: code) }
        return pid
    }

    /// The `baton` that this is, or the one on `PATH` (L9).
    package static var baton: String {
        executable(of: getpid()).flatMap { $0.hasSuffix("/baton") ? $0 : nil } ?? "baton"
    }

    /// Runs `baton` with these arguments so that it outlives this process.
    package static func startBaton(_ arguments: [String], onExit: @escaping @Sendable () -> Void) throws(SpawnError) {
        let pid = try spawn([baton] + arguments, detached: true)
        // Reap the child, so that it does not become a zombie.
        Thread.detachNewThread {
            while waitpid(pid, nil, 0) < 0 && errno == EINTR {}
            onExit()
        }
    }

    /// Runs a command as if it were this process, and returns its wait status.
    package static func runInForeground(_ command: [String]) async throws(SpawnError) -> Int32 {
        baton_adopt_orphans()
        baton_forward_signals(0)
        let child = try spawn(command, detached: false)
        baton_forward_signals(child)
        return await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                // Dispatch's threads block signals, so this one has to take them.
                var (none, status) = (sigset_t(), Int32(0))
                pthread_sigmask(SIG_SETMASK, &none, nil)
                while case let reaped = waitpid(-1, &status, 0), reaped != child, reaped > 0 || errno == EINTR {}
                continuation.resume(returning: status)
            }
        }
    }

    /// The error that starting this program would give, as far as can be told without trying.
    package static func spawnError(running program: String) -> Int32? {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin").split(
            separator: ":", omittingEmptySubsequences: false)
        let paths = program.contains("/") ? [program] : folders.map { "\($0.isEmpty ? "." : $0)/\(program)" }
        if !program.isEmpty && paths.contains(where: { access($0, X_OK) == 0 }) { return nil }
        return !program.isEmpty && paths.contains { access($0, F_OK) == 0 } ? EACCES : ENOENT
    }

    /// The process, its parent, and so on up.
    package static func lineage(of pid: pid_t) -> [pid_t] {
        Array(sequence(first: pid, next: parent(of:)).prefix(64))
    }

    /// In clock ticks since the machine started.
    package static func startTime(of pid: pid_t) -> Int? { statistic(22, of: pid) }

    /// The present moment, on the clock of `startTime`.
    package static var currentTick: Int {
        var time = timespec()
        clock_gettime(CLOCK_BOOTTIME, &time)
        let rate = sysconf(Int32(_SC_CLK_TCK))
        return time.tv_sec * rate + time.tv_nsec * rate / 1_000_000_000
    }

    /// The path from which the process was started, even if an upgrade has replaced that file.
    package static func executable(of pid: pid_t) -> String? {
        (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(pid)/exe"))?.replacing(
            " (deleted)", with: "")
    }

    package static func executableName(of pid: pid_t) -> String? {
        executable(of: pid)?.split(separator: "/").last.map(String.init)
    }

    /// Nil if there is no such process.
    package static func user(of pid: pid_t) -> uid_t? {
        var status = stat()
        return pid > 0 && stat("/proc/\(pid)", &status) == 0 ? status.st_uid : nil
    }

    /// As by Ctrl-Z. A debugger's stop is `t`.
    package static func isStopped(_ pid: pid_t) -> Bool { ["T", "t"].contains(field(3, of: pid)) }

    private static func parent(of pid: pid_t) -> pid_t? { statistic(4, of: pid).flatMap { $0 > 0 ? pid_t($0) : nil } }

    private static func statistic(_ number: Int, of pid: pid_t) -> Int? { field(number, of: pid).flatMap { Int($0) } }

    /// - Parameter number: As in proc_pid_stat(5).
    private static func field(_ number: Int, of pid: pid_t) -> String? {
        // The name is the second field and may hold anything, so the rest count from its closing bracket.
        guard let status = FileManager.default.contents(atPath: "/proc/\(pid)/stat"),
            let bracket = status.lastIndex(of: UInt8(ascii: ")"))
        else { return nil }
        let fields = status[bracket...].split(separator: UInt8(ascii: " "))
        return fields.dropFirst(number - 2).first.map { String(decoding: $0, as: UTF8.self) }
    }
}
