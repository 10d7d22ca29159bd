import Pantograph

/// The words of the command line, sorted into a command, paths and options.
struct Arguments: Sendable {
    enum Request {
        case help(Command?)
        case version
        case run(Arguments)
    }

    let command: Command
    private(set) var paths: [String] = []
    private var given: [(option: Option, text: String)] = []

    func values(of option: Option) -> [String] { given.filter { $0.option == option }.map(\.text) }

    /// The last value given.
    subscript(option: Option) -> String? { values(of: option).last }

    func has(_ option: Option) -> Bool { self[option] != nil }

    /// The options as the library takes them. Of one that is given twice, the last counts unless it repeats.
    func runOptions() throws(LayoutError) -> RunOptions {
        var options = RunOptions()
        for option in Option.allCases {
            for text in values(of: option) { try options.set(option, to: text) }
        }
        options.outputs = ["/dev/stdout", "/dev/stderr"]
        return options
    }

    func format() throws(LayoutError) -> Format {
        guard let word = self[.format] else { return command.formats[0] }
        guard let format = command.formats.first(where: { $0.rawValue == word.lowercased() }) else {
            throw LayoutError(
                "--format cannot be \(word.quoted) here. "
                    + Spelling.advice(for: word, among: command.formats.map(\.rawValue)))
        }
        return format
    }

    static func parse(_ words: [String]) throws(LayoutError) -> Request {
        let flags = words.prefix { $0 != "--" }
        guard let first = words.first else {
            throw LayoutError("No command was given.\n\n" + Help.text(for: nil))
        }
        if flags.contains("--version") { return .version }
        if first == "help" || flags.contains("--help") || flags.contains("-h") {
            return .help(words.prefix(2).lazy.compactMap(Command.init).first)
        }
        guard let command = Command(rawValue: first) else {
            throw LayoutError(
                "\(first.quoted) is no command. "
                    + Spelling.advice(for: first, among: Command.allCases.map(\.rawValue)))
        }
        var arguments = Arguments(command: command)
        var rest = words.dropFirst()
        while let word = rest.popFirst() {
            if word == "--" {
                arguments.paths += rest
                break
            }
            if word.hasPrefix("-"), word != "-" {
                arguments.given.append(try value(of: word, for: command, rest: &rest))
            } else {
                arguments.paths.append(word)
            }
        }
        if arguments.paths.isEmpty, command.operands == "PATH...", let path = Console.defaultPath {
            arguments.paths = [path]
        }
        guard command.operandCounts.contains(arguments.paths.count) else {
            throw LayoutError(
                "\(arguments.paths.isEmpty ? "Something is missing" : "There are too many words"). Usage: "
                    + "pantograph \(command.rawValue) \(command.operands) [options]")
        }
        return .run(arguments)
    }

    private static func value(of word: String, for command: Command, rest: inout ArraySlice<String>)
        throws(LayoutError) -> (Option, String)
    {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
            String.init)
        guard let option = Option.allCases.first(where: { $0.flag == parts[0] }) else {
            let nearest = Spelling.nearest(to: parts[0], among: command.options.map(\.flag))
            throw LayoutError(
                "There is no option \(parts[0].quoted). "
                    + (nearest.map { "Did you mean '\($0)'?" }
                        ?? "'pantograph \(command.rawValue) --help' lists them."))
        }
        let definition = option.definition
        guard definition.commands.contains(command) else {
            throw LayoutError(
                "\(option.flag) does not apply to '\(command.rawValue)'. It is for "
                    + "\(definition.commands.map(\.rawValue).listed(limit: 8)).")
        }
        guard let name = definition.value else {
            guard parts.count == 1 else {
                throw LayoutError("\(option.flag) takes no value. Leave out the '='.")
            }
            return (option, "")
        }
        guard
            let text = parts.count == 2
                ? parts[1] : rest.first?.hasPrefix("--") == true ? nil : rest.popFirst(),
            !text.isEmpty
        else { throw LayoutError("\(option.flag) needs a value: \(option.flag) \(name).") }
        return (option, text)
    }
}
