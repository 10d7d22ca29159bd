import Pantograph

/// One value of an option, and where it was given.
struct OptionValue: Sendable {
    let option: Option
    let text: String
    /// The configuration file and its line; `nil` on the command line.
    var file: String?
    var line: Int?

    func error(_ message: String) -> LayoutError { LayoutError(message, file: file, line: line) }

    func number(in range: ClosedRange<Double>) throws(LayoutError) -> Double {
        guard let number = Double(text), range.contains(number) else {
            let comma = text.contains(",") ? " A decimal takes a point, not a comma." : ""
            throw error(
                "\(option.flag) takes a number from \(range.lowerBound.exactText) to \(range.upperBound.exactText), "
                    + "not \(text.quoted).\(comma)")
        }
        return number
    }

    /// The value, in lower case, if it is one of `choices`.
    func word(among choices: [String]) throws(LayoutError) -> String {
        guard choices.contains(text.lowercased()) else {
            throw error(
                "\(option.flag) cannot be \(text.quoted) here. " + Spelling.advice(for: text, among: choices))
        }
        return text.lowercased()
    }
}

/// The words of the command line, sorted into a command, paths and options.
struct Arguments: Sendable {
    enum Request {
        case help(Command?)
        case version
        case run(Arguments)
    }

    let command: Command
    private(set) var paths: [String] = []
    var given: [OptionValue] = []

    func values(of option: Option) -> [OptionValue] { given.filter { $0.option == option } }

    /// The last value given.
    subscript(option: Option) -> OptionValue? { given.last { $0.option == option } }

    func has(_ option: Option) -> Bool { self[option] != nil }

    func format() throws(LayoutError) -> Format {
        let word = try self[.format]?.word(among: command.formats.map(\.rawValue))
        return word.flatMap(Format.init) ?? command.formats[0]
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
        let wanted = command == .devices ? 0...0 : command.operands.hasSuffix("...") ? 1...Int.max : 1...1
        guard wanted.contains(arguments.paths.count) else {
            throw LayoutError(
                "\(arguments.paths.isEmpty ? "Something is missing" : "There are too many words"). Usage: "
                    + "pantograph \(command.rawValue) \(command.operands) [options]")
        }
        return .run(arguments)
    }

    private static func value(of word: String, for command: Command, rest: inout ArraySlice<String>)
        throws(LayoutError) -> OptionValue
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
        guard option.commands.contains(command) else {
            throw LayoutError(
                "\(option.flag) does not apply to '\(command.rawValue)'. It is for "
                    + "\(option.commands.map(\.rawValue).listed(limit: 8)).")
        }
        guard let name = option.help.value else {
            guard parts.count == 1 else {
                throw LayoutError("\(option.flag) takes no value. Leave out the '='.")
            }
            return OptionValue(option: option, text: "")
        }
        guard
            let text = parts.count == 2
                ? parts[1] : rest.first?.hasPrefix("--") == true ? nil : rest.popFirst(),
            !text.isEmpty
        else { throw LayoutError("\(option.flag) needs a value: \(option.flag) \(name).") }
        return OptionValue(option: option, text: text)
    }
}
