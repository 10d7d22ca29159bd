/// The few cuts that the entry parser is made of. Marks are ASCII, so they are looked for among the bytes.
extension Substring {
    /// A label's text may hold any mark, so a parser tries this many places for each.
    private static var mostCuts: Int { 6 }

    var trimmed: Substring {
        var bytes = utf8.drop { $0 <= 32 }
        while let last = bytes.last, last <= 32 { bytes = bytes.dropLast() }
        return Substring(bytes)
    }

    /// What follows a prefix, without spaces around it.
    func after(_ prefix: String) -> Substring? {
        utf8.starts(with: prefix.utf8) ? Substring(utf8.dropFirst(prefix.utf8.count)).trimmed : nil
    }

    /// What precedes a suffix, without spaces around it.
    func before(_ suffix: String) -> Substring? {
        utf8.reversed().starts(with: suffix.utf8.reversed())
            ? Substring(utf8.dropLast(suffix.utf8.count)).trimmed : nil
    }

    /// The text on both sides of a mark, without spaces around it, for the first few places that have the mark.
    func cuts(at mark: String) -> [(head: Substring, tail: Substring)] {
        var cuts: [(Substring, Substring)] = []
        var rest = utf8
        while cuts.count < Self.mostCuts, let place = mark.utf8.first.flatMap(rest.firstIndex) {
            if let tail = Substring(utf8[place...]).after(mark) {
                cuts.append((Substring(utf8[..<place]).trimmed, tail))
            }
            rest = utf8[place...].dropFirst()
        }
        return cuts
    }

    /// The text on both sides of the last place that has a character.
    func lastCut(at mark: Unicode.Scalar) -> (head: Substring, tail: Substring)? {
        utf8.lastIndex(of: UInt8(ascii: mark)).map {
            (Substring(utf8[..<$0]).trimmed, Substring(utf8[$0...].dropFirst()).trimmed)
        }
    }

    var hasSpace: Bool { utf8.contains { $0 <= 32 } }

    var isAddress: Bool {
        guard let digits = after("0x"), !digits.isEmpty, !hasSpace else { return false }
        return digits.allSatisfy(\.isHexDigit)
    }

    /// A decimal number, whose sign may stand apart: `24.0`, `- 16`, `+ 39`, `2.22507e-308`.
    var number: Double? {
        let digits = after("-") ?? after("+") ?? self
        guard digits.utf8.allSatisfy({ "0123456789.e+-".utf8.contains($0) }), let value = Double(digits),
            value.isFinite
        else { return nil }
        return after("-") == nil ? value : -value
    }
}

extension Sequence {
    /// The first result that is not nil.
    func firstResult<Result>(of attempt: (Element) -> Result?) -> Result? {
        for element in self {
            if let result = attempt(element) { return result }
        }
        return nil
    }
}
