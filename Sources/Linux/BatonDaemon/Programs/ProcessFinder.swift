import BatonLinux
import Foundation

/// Finds the process behind each client of the sound server (L5).
///
/// A client says its own process id, and in a sandbox such as Flatpak's that is a number of the sandbox's own. So the
/// process is the one that runs the same executable and has that number in its innermost namespace.
struct ProcessFinder {
    /// The process, its parent, and so on up. It is read once, while the process is certain to be there.
    private var lineages: [UInt32: [pid_t]] = [:]

    func lineage(of stream: ServerFacts.Stream) -> [pid_t] { stream.client.flatMap { lineages[$0] } ?? [] }

    mutating func update(_ facts: ServerFacts) {
        let streams = facts.streams + facts.recordings
        lineages = lineages.filter { client, _ in streams.contains { $0.client == client } }
        // Sandboxes that run the same program use the same numbers. Newer streams then go to newer processes.
        for stream in streams.sorted(by: { $0.index > $1.index }) {
            guard let client = stream.client, lineages[client] == nil,
                let identity = StreamIdentity(stream, in: facts), let claimed = identity.pid
            else { continue }
            let found = identity.binary.map { Self.processes(running: $0, knownAs: claimed) } ?? []
            let free = found.first { pid in !lineages.values.contains { $0.first == pid } }
            lineages[client] = ChildProcess.lineage(of: free ?? found.first ?? claimed)
        }
    }

    /// Newest first.
    private static func processes(running binary: String, knownAs claimed: pid_t) -> [pid_t] {
        if ChildProcess.executableName(of: claimed) == binary { return [claimed] }
        return ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
            .filter { ChildProcess.executableName(of: $0) == binary && innermostID(of: $0) == claimed }
            .sorted { (ChildProcess.startTime(of: $0) ?? 0, $0) > (ChildProcess.startTime(of: $1) ?? 0, $1) }
    }

    private static func innermostID(of pid: pid_t) -> pid_t? {
        let status = String(
            decoding: FileManager.default.contents(atPath: "/proc/\(pid)/status") ?? Data(), as: UTF8.self)
        let ids = status.split(separator: "\n").first { $0.hasPrefix("NSpid:") }?.split(separator: "\t")
        return ids?.last.flatMap { pid_t($0) }
    }
}
