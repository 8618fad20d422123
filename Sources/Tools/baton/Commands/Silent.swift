import BatonLinux

extension Command {
    private enum Position: String, CaseIterable { case on, off }

    static let silent = Command(
        name: "silent", operands: "on|off", operandCount: 1...1, operandCompletions: [.cases(of: Position.self)],
        summary: "Set the silent switch",
        details: "It mutes sessions in the ambient and soloAmbient categories, and stays as it is set.",
        example: "baton silent on"
    ) { arguments in
        let position: Position = try Arguments.choose(arguments.operands[0], for: "silent")
        do { try askDaemon(.setSilent, .bool(position == .on)) } catch {
            // Programs that have no daemon read the switch when they start.
            try SilentSwitch.set(on: position == .on)
            Console.printError("\(error), so the switch applies only to programs that start from now on")
        }
    }
}
