/// The text form of a constraint, such as `title.top == logo.bottom + 16 @750`.
package enum Rule {
    /// A view's id as a rule spells it: in backticks unless it is a plain identifier. Inside backticks, a
    /// backtick is doubled.
    package static func spelling(of identifier: String) -> String {
        let bytes = identifier.utf8
        if let first = bytes.first, !isDigit(first), bytes.allSatisfy(isNameByte),
            bytes.allSatisfy({ $0 < 128 }) || !identifier.unicodeScalars.contains(where: { plain($0) != nil })
        {
            return identifier
        }
        var text = "`"
        for scalar in identifier.unicodeScalars {
            text.unicodeScalars.append(scalar)
            if scalar == "`" { text.unicodeScalars.append(scalar) }
        }
        return text + "`"
    }

    /// Reads a rule.
    ///
    /// - Parameter view: Gives the index of the view with an id, or throws.
    package static func parse(
        _ text: String, view: (String) throws(LayoutError) -> Int32
    ) throws(LayoutError) -> ConstraintRecord {
        try text.withBytes { bytes throws(LayoutError) in
            try parse(utf8: bytes) { id throws(LayoutError) in try view(id.string) }
        }
    }

    /// The same, with no string made.
    package static func parse(
        utf8 text: UTF8Bytes, view: (UTF8Bytes) throws(LayoutError) -> Int32
    ) throws(LayoutError) -> ConstraintRecord {
        func read(_ bytes: UTF8Bytes) throws(LayoutError) -> ConstraintRecord {
            var parser = RuleParser(bytes, writtenAs: text)
            return try parser.readRule(view: view)
        }
        return try text.isASCII ? read(text) : withPlainSigns(text.string).withBytes(read)
    }

    private static func withPlainSigns(_ rule: String) -> String {
        var (text, isQuoted) = ("", false)
        for scalar in rule.unicodeScalars {
            if scalar == "`" { isQuoted.toggle() }
            text += (isQuoted ? nil : plain(scalar)) ?? String(scalar)
        }
        return text
    }

    /// The ASCII for a sign that a word processor or a keyboard puts in its place.
    private static func plain(_ scalar: Unicode.Scalar) -> String? {
        switch scalar {
        case "≤": "<="
        case "≥": ">="
        case "×": "*"
        case "÷": "/"
        case "−", "–": "-"
        case "\u{A0}", "\u{2009}", "\u{202F}": " "
        default: nil
        }
    }

    static func isDigit(_ byte: UInt8) -> Bool { byte &- 48 < 10 }

    /// ASCII letters, digits and the underscore, and anything beyond ASCII.
    static func isNameByte(_ byte: UInt8) -> Bool {
        (byte | 32) &- 97 < 26 || isDigit(byte) || byte == 95 || byte >= 128
    }
}
