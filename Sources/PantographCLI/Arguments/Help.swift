import Pantograph

/// The text of `--help`.
enum Help {
    static func text(for command: Command?) -> String {
        guard let command else {
            let commands = Command.allCases.map { row("\($0.rawValue) \($0.operands)", $0.summary) }.joined()
            return """
                Pantograph lays out iOS screens with no simulator, scales a design to every iPhone,
                and checks the frames against the screen that it was drawn for.

                Usage: pantograph COMMAND [options]

                \(commands)
                \(Command.pathHelp)

                Options ('pantograph COMMAND --help' lists those of one command):
                \(Option.allCases.map { row(for: $0, formats: Format.allCases) }.joined())\
                \(row("--help, --version", "print this, or the version"))
                \(Command.statusHelp)
                Example: pantograph check MyApp --html report.html

                """
        }
        let options = command.options.map { row(for: $0, formats: command.formats) }.joined()
        return "Usage: pantograph \(command.rawValue) \(command.operands) [options]: \(command.summary)\n\n"
            + (command.operands.hasPrefix("PATH")
                ? Command.pathHelp + "\n\n" : command == .explain ? log + "\n\n" : "")
            + options
    }

    private static let log =
        "FILE holds what Xcode's console printed. Without it, the text is read from standard input."

    private static func row(for option: Option, formats: [Format]) -> String {
        let text =
            option == .format ? formats.map(\.rawValue).joined(separator: ", ") : option.definition.help
        return row(option.flag + (option.definition.value.map { " \($0)" } ?? ""), text)
    }

    private static func row(_ name: String, _ text: String) -> String {
        "  \(name)\(String(repeating: " ", count: max(1, 23 - name.count)))\(text)\n"
    }
}
