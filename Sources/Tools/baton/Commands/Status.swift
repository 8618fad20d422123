import BatonDaemon
import BatonLinux

extension Command {
    static let status = Command(
        name: "status", summary: "Say who is heard and where, and why the rest are quiet", options: [.json],
        example: "baton status"
    ) { arguments in
        let report = try Wire.decode(StatusReport.self, from: askDaemon(.status))
        if arguments.has(.json) { return try Console.printJSON(report) }

        func describe(_ ports: [StatusReport.Port]) -> String {
            ports.map {
                "\($0.name.escapingControls) (\($0.type.rawValue), \(Int((($0.level ?? 1) * 100).rounded()))%)"
            }.joined(separator: " and ")
        }
        if !report.hasSoundServer { Console.print(Console.styled("No sound server is running.", .red)) }
        for problem in report.configurationProblems ?? [] {
            Console.print(
                Console.styled("The configuration has an error.", .red))
            Console.print("  " + problem.escapingControls)
        }
        if !report.route.outputs.isEmpty { Console.print("Output: " + describe(report.route.outputs)) }
        if !report.route.inputs.isEmpty { Console.print("Input:  " + describe(report.route.inputs)) }
        if let name = report.nowPlaying { Console.print("Now Playing: " + name.escapingControls) }
        if report.silent { Console.print("The silent switch is on.") }

        Console.print(report.sessions.isEmpty ? "\nNo program is using sound." : "")
        for session in report.sessions {
            let notes = [session.rule.map { "[\($0)]" }, session.pid.map { "pid \($0)" }].compactMap { $0 }.joined(
                separator: "  ")
            let sentence = session.sentence.escapingControls
            Console.print(
                (session.rule == nil && session.obstacles?.isEmpty != false
                    ? sentence : Console.styled(sentence, .yellow)) + "  "
                    + Console.styled(notes.escapingControls, .dim))
        }
        if !report.recent.isEmpty { Console.print("\n" + Console.styled("Recently", .bold)) }
        for entry in report.recent.suffix(15) { entry.value.print() }
    }
}
