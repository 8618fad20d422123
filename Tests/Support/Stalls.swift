import Foundation

/// A folder whose files stop answering on request, for programs that are started with `environment`.
package struct StalledDisk {
    package let folder = Scratch()
    package let environment: [String: String]

    package init() throws {
        let (source, library) = (
            Places.repository.appending(path: "Tests/Rigs/stalled_disk.c").path, folder["disk.so"].path
        )
        try Program.check(["clang", "-shared", "-fPIC", source, "-o", library])
        environment = ["LD_PRELOAD": library, "STALLED_DISK": folder.url.resolvingSymlinksInPath().path]
    }

    /// Runs the body once some read or write is stuck.
    package func whileStalled(_ body: () throws -> Void) throws {
        try folder.write("stalled", "")
        defer { for name in ["stalled", "waiting"] { unlink(folder[name].path) } }
        try waitUntil("something to wait for the disk") { access(folder["waiting"].path, F_OK) == 0 }
        try body()
    }
}

/// Runs the body while a process, such as the daemon or the bus, is stopped.
package func whileStopped(_ pid: pid_t, _ body: () throws -> Void) throws {
    kill(pid, SIGSTOP)
    defer { kill(pid, SIGCONT) }
    try waitUntil("the process to stop") {
        try String(contentsOfFile: "/proc/\(pid)/stat", encoding: .utf8).contains(") T ")
    }
    try body()
}
