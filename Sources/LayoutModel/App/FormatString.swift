/// Fills the specifiers of a format such as `%1$@ has %d new messages`.
package enum FormatString {
    /// Stands for a number, or for a value of unknown type.
    package static let number = "12"
    /// Stands in a key for each value that code interpolates.
    package static let unknown: Character = "\u{FFFC}"

    /// The format with a short stand-in for each argument, and whether it had any.
    /// - Parameter fixed: The stand-in for every type of argument, in place of one that suits it.
    package static func filled(_ format: String, standIn fixed: String? = nil) -> (
        text: String, hasArguments: Bool
    ) {
        var hasArguments = false
        let text = replacingSpecifiers(in: format) { specifier in
            hasArguments = true
            return fixed ?? specifier.standIn
        }
        return (text, hasArguments)
    }

    /// One `%1$.2f`.
    package struct Specifier {
        /// The argument that it takes, counted from 0.
        package let argument: Int
        /// What stands between its place and its letter, such as `.2`.
        package let flags: Substring
        package let letter: Character
        /// A short value of its type.
        package let standIn: String
    }

    /// The format with a text in place of each specifier.
    package static func replacingSpecifiers(in format: String, by value: (Specifier) -> String) -> String {
        var (text, rest, count) = ("", format[...], 0)
        while let percent = rest.firstIndex(of: "%") {
            text += rest[..<percent]
            rest = rest[percent...].dropFirst()
            let flags = flags(startOf: rest)
            guard let letter = rest[flags.endIndex...].first, let standIn = standIn(for: letter, flags: flags)
            else {
                text += "%"
                if rest.first == "%" { rest.removeFirst() }
                continue
            }
            let mark = flags.firstIndex(of: "$")
            let place = mark.flatMap { Int(flags[..<$0]) }.map { $0 - 1 }
            let own = mark.map { flags[$0...].dropFirst() } ?? flags
            text += value(Specifier(argument: place ?? count, flags: own, letter: letter, standIn: standIn))
            (rest, count) = (rest[flags.endIndex...].dropFirst(), count + 1)
        }
        return text + rest
    }

    /// What stands between a percent sign and its letter. A string catalog may name the argument: `%1$(count)lld`.
    private static func flags(startOf text: Substring) -> Substring {
        var rest = text.prefix(80).drop { $0.isNumber || $0 == "$" }
        if rest.first == "(",
            case let after = rest.dropFirst().drop(while: { $0.isLetter || $0.isNumber || $0 == "_" }),
            after.first == ")"
        {
            rest = after.dropFirst()
        }
        return text[..<rest.prefix(12).prefix { "0123456789$.-+#'lhqztL".contains($0) }.endIndex]
    }

    private static func standIn(for letter: Character, flags: Substring) -> String? {
        switch letter {
        case "@", "s", "S": ShownText.standIn
        case "d", "D", "i", "u", "U", "x", "X": number
        case "f", "F", "g", "e": flags.hasSuffix(".0") || flags.hasSuffix(".0l") ? number : "1.5"
        case "c", "C": "A"
        default: nil
        }
    }
}
