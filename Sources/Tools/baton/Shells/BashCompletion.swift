/// Works with or without the bash-completion package.
enum BashCompletion {
    static func script(for commands: [Command]) -> String {
        #"""
        _baton() {
            # Bash splits words at = and :, so join those that have no space between them.
            local line=$COMP_LINE words=() starts=() word i
            for ((i = 0; i <= COMP_CWORD; i++)); do
                word=${COMP_WORDS[i]}
                if ((i == 0)) || [[ $line == [[:space:]]* ]]; then
                    words+=("$word") starts+=("$i")
                else
                    words[-1]+=$word
                fi
                line=${line#*"$word"}
            done

            local last=$((${#words[@]} - 1)) options='' leading=() repeated='' stops='' offer=''
            local -A values=()
            case ${words[1]} in
        \#(commands.map(branch).joined(separator: "\n"))
            esac

            local count=0 ended=''
            for ((i = 2; i < last; i++)); do
                word=${words[i]}
                if [[ $ended || $word != -?* ]]; then
                    if [[ $stops ]]; then
                        ended=1
                        declare -F _command_offset >/dev/null && { _command_offset "${starts[i]}"; return; }
                    fi
                    count=$((count + 1))
                elif [[ $word == -- ]]; then
                    ended=1
                elif [[ ${values[$word]-} ]] && ((++i == last)); then
                    offer=${values[$word]}
                fi
            done

            word=${words[last]}
            if ((last == 1)); then
                offer='words \#(commands.map(\.name).joined(separator: " ")) --help --version'
            elif [[ $offer ]]; then
                :
            elif [[ $ended || $word != -* ]]; then
                offer=${leading[count]-$repeated}
            elif [[ $word == *=* ]]; then
                offer=${values[${word%%=*}]-}
            else
                offer="words $options"
            fi

            COMPREPLY=()
            case $offer in
                words*) mapfile -t COMPREPLY < <(compgen -W "${offer#words}" -- "$2") ;;
                programs) compopt -o filenames && mapfile -t COMPREPLY < <(compgen -c -- "$2") ;;
                files) compopt -o default ;;
                folders) compopt -o dirnames ;;
            esac
        }
        complete -F _baton baton
        """#
    }

    private static func branch(_ command: Command) -> String {
        let options = command.options + [.help]
        let values = options.filter { $0.value != nil }.map { "[\($0.name)]=\(word($0.completion))" }
        let settings = [
            "options='\(options.map(\.name).joined(separator: " "))'",
            "values=(\(values.joined(separator: " ")))",
            "leading=(\(command.leadingCompletions.map(word).joined(separator: " ")))",
            command.repeatedCompletion.map { "repeated=\(word($0))" },
            command.stopsAtOperand ? "stops=1" : nil,
        ]
        return "        \(command.name))\n" + settings.compactMap { $0.map { "            \($0)\n" } }.joined()
            + "            ;;"
    }

    private static func word(_ completion: Completion) -> String {
        switch completion {
        case .nothing: "nothing"
        case .files: "files"
        case .folders: "folders"
        case .programs: "programs"
        case .words(let words): "'words \(words.joined(separator: " "))'"
        }
    }
}
