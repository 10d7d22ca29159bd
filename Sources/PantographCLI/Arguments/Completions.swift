import Pantograph

/// Shell completions, made from the tables of commands and options.
enum Completions {
    static func script(for words: [String]) throws(LayoutError) -> String {
        switch words.first {
        case "bash": return bash
        case "zsh": return zsh
        case "fish": return fish
        default: throw LayoutError("There are completions for bash, zsh and fish. Name one of them.")
        }
    }

    private static func spaced(_ words: [String]) -> String { words.joined(separator: " ") }

    /// A description with nothing that a shell would read as syntax.
    private static func plain(_ text: String) -> String { text.filter { !"'[]:".contains($0) } }

    private static var bash: String {
        let values = Option.allCases.filter { !$0.definition.storage.choices.isEmpty }.map {
            "        \($0.flag)) words='\(spaced($0.definition.storage.choices))' ;;\n"
        }
        let flags = Command.allCases.map {
            "            \($0.rawValue)) words='\(spaced($0.options.map(\.flag) + ["--help"]))' ;;\n"
        }
        return """
            _pantograph() {
                local current=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[COMP_CWORD-1]} in
            \(values.joined())    esac
                if [[ $COMP_CWORD -eq 1 ]]; then
                    words='\(spaced(Command.allCases.map(\.rawValue))) --help --version'
                elif [[ $current == -* ]]; then
                    case ${COMP_WORDS[1]} in
            \(flags.joined())        esac
                fi
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _pantograph pantograph

            """
    }

    private static var zsh: String {
        let options = Option.allCases.map { option in
            let action =
                option.definition.isPath
                ? "_files"
                : option.definition.storage.choices.isEmpty
                    ? " " : "(\(spaced(option.definition.storage.choices)))"
            let value = option.definition.value.map { ":\($0):\(action)" } ?? ""
            return "    '*\(option.flag)[\(plain(option.definition.help))]\(value)' \\\n"
        }
        return """
            #compdef pantograph
            _arguments \\
            \(options.joined())    '1:command:(\(spaced(Command.allCases.map(\.rawValue))))' \\
                '*:path:_files'

            """
    }

    private static var fish: String {
        let commands = Command.allCases.map {
            "complete -c pantograph -f -n __fish_use_subcommand -a \($0.rawValue) -d '\(plain($0.summary))'\n"
        }
        let options = Option.allCases.map { option in
            let value =
                option.definition.value == nil
                ? ""
                : option.definition.isPath ? " -r" : " -x -a '\(spaced(option.definition.storage.choices))'"
            return
                "complete -c pantograph -n '__fish_seen_subcommand_from \(spaced(option.definition.commands.map(\.rawValue)))'"
                + " -l \(option.rawValue)\(value) -d '\(plain(option.definition.help))'\n"
        }
        return (commands + options).joined()
    }
}
