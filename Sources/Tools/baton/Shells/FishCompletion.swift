enum FishCompletion {
    static func script(for commands: [Command]) -> String {
        let valued = Set(commands.flatMap(\.options).filter { $0.value != nil }.map(\.name)).sorted()
        let stopping = commands.filter(\.stopsAtOperand).map(\.name)
        return """
            # The command and its operands before the cursor.
            function __baton_words
                set -l words (commandline -opc)[2..]
                set -l command
                while set -q words[1]
                    if test "$words[1]" = --
                        set -q words[2]; and printf '%s\\n' $words[2..]
                        return
                    else if contains -- $words[1] \(valued.joined(separator: " "))
                        set -e words[1]
                    else if not string match -q -- '-?*' $words[1]
                        set -q command[1]; and contains -- $command \(stopping.joined(separator: " "))
                        and printf '%s\\n' $words; and return
                        set -q command[1]; or set command $words[1]
                        printf '%s\\n' $words[1]
                    end
                    set -e words[1]
                end
            end

            # Whether the command is this one, and the count of its operands so far passes a test.
            function __baton_at -a name comparison number
                set -l words (__baton_words)
                test "$words[1]" = $name; and test (count $words[2..]) $comparison $number
            end

            function __baton_program
                set -l words (__baton_words)
                complete -C (string join ' ' -- (string escape -- $words[2..]) (commandline -ct) | string collect -a)
            end

            complete -c baton -f
            complete -c baton -n '__baton_at "" -eq 0' -l help -d 'List the commands'
            complete -c baton -n '__baton_at "" -eq 0' -l version -d 'Show the version'
            \(commands.flatMap(rules).joined(separator: "\n"))
            """
    }

    private static func rules(_ command: Command) -> [String] {
        func rule(_ test: String, _ rest: String) -> String {
            "complete -c baton -n '__baton_at \(command.name) \(test)' \(rest)"
        }
        var rules = [#"complete -c baton -n '__baton_at "" -eq 0' -a \#(command.name) -d \#(quoted(command.summary))"#]
        rules += (command.options + [.help]).map { option in
            let value = option.value == nil ? "" : " -r \(flags(option.completion))"
            return rule(
                command.stopsAtOperand ? "-eq 0" : "-ge 0",
                "-l \(option.name.dropFirst(2))\(value) -d \(quoted(option.help))")
        }
        if command.stopsAtOperand { return rules + [rule("-ge 0", flags(.programs))] }
        rules += command.leadingCompletions.enumerated().map { rule("-eq \($0)", flags($1)) }
        return rules
            + (command.repeatedCompletion.map { [rule("-ge \(command.leadingCompletions.count)", flags($0))] } ?? [])
    }

    private static func flags(_ completion: Completion) -> String {
        switch completion {
        case .nothing: "-f"
        case .files: "-F"
        case .folders: "-f -a '(__fish_complete_directories)'"
        case .programs: "-f -a '(__baton_program)'"
        case .words(let words): "-f -a '\(words.joined(separator: " "))'"
        }
    }

    private static func quoted(_ text: String) -> String {
        "'\(text.replacing(#"\"#, with: #"\\"#).replacing("'", with: #"\'"#))'"
    }
}
