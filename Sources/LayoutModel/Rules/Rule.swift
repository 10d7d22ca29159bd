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
        var parser = RuleParser(text)
        return try parser.readRule(view: view)
    }

    /// The ASCII for a sign that a word processor or a keyboard puts in its place.
    static func plain(_ scalar: Unicode.Scalar) -> String? {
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
