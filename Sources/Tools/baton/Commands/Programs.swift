import BatonDaemon
import BatonLinux
import BatonPolicy

extension Command {
    private struct Row: Encodable {
        let name: String
        let pid: Int32?
        let kind: Kind?
        let reason: String?
        let names: [String]
        let zone: String?
        let state: String?
    }

    static let programs = Command(
        name: "programs", summary: "List the programs that use sound, with their kinds",
        details: "Each comes with the reason for its kind, and the names that match can use in the configuration.",
        options: [.json], example: "baton programs"
    ) { arguments in
        let rows = try Wire.decode(StatusReport.self, from: askDaemon(.status)).sessions.map {
            Row(
                name: $0.name, pid: $0.pid, kind: $0.kind, reason: $0.kindReason, names: $0.names ?? [], zone: $0.zone,
                state: $0.focusState)
        }
        if arguments.has(.json) { return try Console.printJSON(rows) }
        if rows.isEmpty { Console.print("No program is using sound.") }
        for row in rows {
            let zone = row.zone == Settings.defaultZone ? nil : row.zone.map { "zone \($0)" }
            let notes = [row.state, row.pid.map { "pid \($0)" }, zone].compactMap { $0 }.joined(separator: ", ")
            Console.print(
                Console.styled(row.name.escapingControls, .bold) + "  " + Console.styled(notes.escapingControls, .dim))
            guard let kind = row.kind else { continue }
            Console.print("  kind:  \(kind), because \(row.reason ?? "")".escapingControls)
            Console.print("  names: \(row.names.joined(separator: ", "))".escapingControls)
        }
    }
}
