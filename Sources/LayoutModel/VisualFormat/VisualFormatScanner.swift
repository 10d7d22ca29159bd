/// Reads the words and numbers of a visual format, and points at its faults.
struct VisualFormatScanner {
    /// The most characters that an error shows on each side of the fault.
    private static var context: Int { 60 }

    private let characters: [Character]
    private(set) var position = 0

    init(_ format: String) { characters = Array(format) }

    var next: Character? { position < characters.count ? characters[position] : nil }

    /// Moves past `text`, if it comes next.
    mutating func take(_ text: String) -> Bool {
        guard characters[position...].starts(with: text) else { return false }
        position += text.count
        return true
    }

    mutating func expect(_ text: String, _ purpose: String) throws(LayoutError) {
        guard take(text) else { throw expected("'\(text)' \(purpose)") }
    }

    mutating func skipSpaces() { _ = take(while: { $0 == " " }) }

    /// A plain word or a name in backticks, if one comes next.
    mutating func name() throws(LayoutError) -> String? {
        if take("`") {
            let name = take(while: { $0 != "`" })
            try expect("`", "to end the name")
            return name
        }
        guard let next, !Self.isDigit(next) else { return nil }
        let name = take(while: { $0.utf8.allSatisfy(Rule.isNameByte) })
        return name.isEmpty ? nil : name
    }

    /// A decimal number with an optional sign and exponent, if one comes next.
    mutating func number() throws(LayoutError) -> Double? {
        let start = position
        _ = take("-") || take("+")
        guard !take(while: { Self.isDigit($0) || $0 == "." }).isEmpty else {
            position = start
            return nil
        }
        if take("e") || take("E") {
            _ = take("-") || take("+")
            _ = take(while: Self.isDigit)
        }
        let text = String(characters[start..<position])
        guard let value = Double(text) else {
            throw failure("\(text.quoted) is no number. Write it as 8 or 0.5.", at: start)
        }
        return value
    }

    func expected(_ what: String) -> LayoutError {
        let found = next.map { $0 == " " ? "a space" : String($0).quoted } ?? "the end"
        return failure("Expected \(what), but found \(found).", at: position)
    }

    /// An error that names the column, and shows the format with a caret under it.
    func failure(_ message: String, at index: Int) -> LayoutError {
        let start = max(0, index - Self.context)
        let end = min(characters.count, index + Self.context)
        let before = (start > 0 ? "…" : "") + String(characters[start..<index]).oneLine()
        let after = String(characters[index..<end]).oneLine() + (end < characters.count ? "…" : "")
        let indent = String(repeating: " ", count: before.count)
        return LayoutError(
            "The visual format is invalid at column \(index + 1). \(message)\n"
                + "    \(before)\(after)\n    \(indent)^")
    }

    private mutating func take(while matches: (Character) -> Bool) -> String {
        let start = position
        while let next, matches(next) { position += 1 }
        return String(characters[start..<position])
    }

    private static func isDigit(_ character: Character) -> Bool {
        character.asciiValue.map(Rule.isDigit) ?? false
    }
}
