/// Undoes what issue trackers, web pages and translators do to a log. Every line stays where it was.
enum PastedText {
    private static let repairs: [(damage: [UInt8], original: [UInt8])] = {
        let markup = [
            ("**", ""), ("~~", "-"), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"),
            ("&#x27;", "'"), ("&apos;", "'"), ("&amp;", "&"), ("&nbsp;", " "), ("\\n", " "), ("\\t", " "),
            ("\t", " "), ("\r\n", "\n"), ("\r", "\n"),
        ]
        let typography = [
            ("‘", "'"), ("’", "'"), ("“", "\""), ("”", "\""), ("−", "-"), ("–", "-"), ("—", "--"),
            ("…", "..."), ("≤", "<="), ("≥", ">="), ("\u{A0}", " "), ("\u{202F}", " "), ("\u{3000}", " "),
            ("\u{200B}", ""), ("：", ":"), ("（", "("), ("）", ")"), ("，", ","), ("＜", "<"), ("＞", ">"),
        ]
        let escapes = "<>[]()_*|-\"'#&.+=".map { ("\\\($0)", "\($0)") }
        return (markup + typography + escapes).map { (Array($0.utf8), Array($1.utf8)) }
    }()

    /// The repairs for each first byte.
    private static let table = (0...UInt8.max).map { byte in repairs.filter { $0.damage[0] == byte } }

    static func repaired(_ text: String) -> [UInt8] {
        var rest = Array(text.utf8)[...]
        var result: [UInt8] = []
        result.reserveCapacity(rest.count)
        while let byte = rest.first {
            if let (damage, original) = table[Int(byte)].first(where: { rest.starts(with: $0.damage) }) {
                result += original
                rest.removeFirst(damage.count)
            } else {
                result.append(rest.removeFirst())
            }
        }
        return result
    }
}
