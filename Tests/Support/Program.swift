import Foundation

/// A process that a test started. It is killed when it is released.
package final class Program {
    package let pid: pid_t
    private let command: [String]
    private let files = Scratch()
    private var input: FileHandle?
    private var exitStatus: Int32?

    /// An environment with no bus and no sound server, so that no test reaches the developer's own.
    package static func isolatedEnvironment() -> [String: String] {
        let home = Scratch().url.path
        return [
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": home, "XDG_RUNTIME_DIR": home,
            "LANG": "C.UTF-8", "BATON_SYSTEM_CONFIG": "\(home)/none",
            "PULSE_SERVER": "unix:\(home)/none", "DBUS_SESSION_BUS_ADDRESS": "unix:path=\(home)/none",
        ]
    }

    package init(_ command: [String], environment: [String: String] = isolatedEnvironment(), in folder: URL? = nil)
        throws
    {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw TestFailure("Out of descriptors")
        }
        defer { close(ends[0]) }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, ends[0], 0)
        posix_spawn_file_actions_addopen(&actions, 1, files["out"].path, O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_addopen(&actions, 2, files["err"].path, O_WRONLY | O_CREAT, 0o600)
        var (attributes, noSignals) = (posix_spawnattr_t(), sigset_t())
        posix_spawnattr_init(&attributes)
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

        let prefix =
            ["env", "-i", "--default-signal", "-C", (folder ?? files.url).path] + environment.map { "\($0)=\($1)" }
        let words = (prefix + command).map { strdup($0) }
        defer { for word in words { free(word) } }
        var pid: pid_t = 0
        guard posix_spawnp(&pid, "env", &actions, &attributes, words + [nil], [nil]) == 0 else {
            throw TestFailure("Cannot start \(command)")
        }
        self.pid = pid
        self.command = command
        input = FileHandle(fileDescriptor: ends[1], closeOnDealloc: true)
    }

    deinit {
        guard isRunning else { return }
        kill(pid, SIGKILL)
        waitpid(pid, nil, 0)
    }

    /// Runs to the end.
    @discardableResult
    package static func run(
        _ command: [String], environment: [String: String] = isolatedEnvironment(), in folder: URL? = nil
    ) throws -> Program {
        let program = try Program(command, environment: environment, in: folder)
        program.closeInput()
        try program.wait()
        return program
    }

    /// Runs to the end, and throws unless it succeeds.
    @discardableResult
    package static func check(_ command: [String], environment: [String: String] = isolatedEnvironment()) throws
        -> Program
    {
        let program = try run(command, environment: environment)
        guard program.status == 0 else { throw TestFailure("\(command) failed: \(program.errors)") }
        return program
    }

    package var outputFile: URL { files["out"] }
    package var outputData: Data { (try? Data(contentsOf: outputFile)) ?? Data() }
    package var output: String { String(decoding: outputData, as: UTF8.self) }
    package var errors: String { String(decoding: (try? Data(contentsOf: files["err"])) ?? Data(), as: UTF8.self) }
    package var isRunning: Bool { status == nil }

    /// The exit status, or minus the signal that ended it. Nil while it runs.
    package var status: Int32? {
        var raw: Int32 = 0
        if exitStatus == nil && waitpid(pid, &raw, WNOHANG) == pid {
            exitStatus = raw & 0x7F == 0 ? raw >> 8 : -(raw & 0x7F)
        }
        return exitStatus
    }

    @discardableResult
    package func wait(within seconds: Double = 120) throws -> Int32? {
        try waitUntil("\(command) to exit. \(errors)", within: seconds) { !isRunning }
        return status
    }

    package func waitForOutput(_ text: String) throws {
        try waitUntil("“\(text)” in: \(output)\(errors)") { output.contains(text) }
    }

    package func type(_ line: String) {
        if let input { _ = send(input.fileDescriptor, line + "\n", line.utf8.count + 1, Int32(MSG_NOSIGNAL)) }
    }

    package func closeInput() { input = nil }

    package func signal(_ number: Int32) { if isRunning { kill(pid, number) } }
}
