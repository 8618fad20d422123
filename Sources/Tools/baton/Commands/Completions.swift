extension Command {
    private enum Shell: String, CaseIterable { case bash, zsh, fish }

    static let completions = Command(
        name: "completions", operands: "bash|zsh|fish", operandCount: 1...1,
        operandCompletions: [.cases(of: Shell.self)],
        summary: "Print a shell's completion script", example: "baton completions fish | source"
    ) { arguments in
        let shell: Shell = try Arguments.choose(arguments.operands[0], for: "completions")
        // The dispatcher answers `help` itself, so it is not in the table.
        let help = Command(
            name: "help", operandCount: 0...1, operandCompletions: [.words(Baton.commands.map(\.name))],
            summary: "Show a command's usage", example: "baton help play"
        ) { _ in }
        let commands = Baton.commands + [help]
        switch shell {
        case .bash: Console.print(BashCompletion.script(for: commands))
        case .zsh: Console.print(ZshCompletion.script(for: commands))
        case .fish: Console.print(FishCompletion.script(for: commands))
        }
    }

    /// The last operand's completion, if it applies to any number of operands.
    var repeatedCompletion: Completion? { operandCount.upperBound == .max ? operandCompletions.last : nil }

    /// The completions for the operands before those.
    var leadingCompletions: [Completion] {
        repeatedCompletion != nil
            ? operandCompletions.dropLast()
            : (0..<operandCount.upperBound).map { operandCompletions[min($0, operandCompletions.count - 1)] }
    }
}
