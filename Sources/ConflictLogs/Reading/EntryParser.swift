import LinearConstraints

/// Reads what stands between an entry's `<` and `>`:
///
///     NSLayoutConstraint:0x60 'identifier' UILabel:0x10'Text'.top == UIView:0x20.top + 8   (active)
///
/// Names and texts are not escaped, so each step tries the places where it could cut, and takes the first at
/// which the rest can be read.
enum EntryParser {
    static func entry(_ text: Substring) -> LogEntry? {
        guard let (className, rest) = text.cuts(at: ":").first else { return nil }
        return heads(of: rest).firstResult { id, source, rest in
            guard var entry = identified(withoutMask(rest)) else { return nil }
            (entry.className, entry.id, entry.source) = (String(className), String(id), source)
            return entry
        }
    }

    /// The ways to read `0x60`, `0x60@File.swift#61` or `A label@File.swift#61`, each with what follows it.
    private static func heads(of text: Substring) -> [(id: Substring, source: String?, rest: Substring)] {
        let words = text.cuts(at: " ")
        if let (id, rest) = words.first, id.isAddress { return [(id, nil, rest)] }
        if let (id, place) = text.cuts(at: "@").first, let (file, tail) = place.cuts(at: "#").first,
            let (line, rest) = tail.cuts(at: " ").first, Int(line) != nil
        {
            return [(id, "\(file):\(line)", rest)]
        }
        return text.after("0") == nil ? words.map { ($0, nil, $1) } : []
    }

    /// Drops `h=--& v=--&`. The equation that follows says all that a proof needs.
    private static func withoutMask(_ text: Substring) -> Substring {
        ["h=", "v="].reduce(text) { $0.after($1)?.drop(while: "-&".contains).trimmed ?? $0 }
    }

    private static func identified(_ text: Substring) -> LogEntry? {
        guard let quoted = text.after("'") else { return withLegend(text) }
        return quoted.cuts(at: "'").firstResult { identifier, rest in
            var entry = withLegend(withoutMask(rest))
            entry?.identifier = String(identifier)
            return entry
        }
    }

    private static func withLegend(_ text: Substring) -> LogEntry? {
        let tails = ["(active", "(inactive", "(Names", "(names"].flatMap { mark in
            text.cuts(at: mark).map { (mark: mark, body: $0, tail: $1) }
        }
        let entry = tails.firstResult { mark, body, tail -> LogEntry? in
            guard let inside = tail.before(")"),
                let names = inside.isEmpty ? "" : (inside.after(",")?.after("names") ?? inside).after(":"),
                let legend = Legend(names)
            else { return nil }
            var entry = prioritized(body, legend)
            entry?.saysActive = mark == "(active"
            return entry
        }
        return entry ?? prioritized(text, Legend())
    }

    /// Reads a body and what may follow it: `priority:999`, Masonry's `^750`, or an intrinsic size's
    /// `Hug:250 CompressionResistance:750`.
    private static func prioritized(_ text: Substring, _ legend: Legend) -> LogEntry? {
        if let (body, rest) = text.cuts(at: " Hug:").last,
            let (hugging, resistance) = rest.cuts(at: "CompressionResistance:").first,
            var entry = self.body(body, legend)
        {
            let (hugs, resists) = (hugging.number == 1000, resistance.number == 1000)
            entry.relation = hugs == resists ? .equal : hugs ? .lessThanOrEqual : .greaterThanOrEqual
            entry.isRequired = hugs || resists
            return entry
        }
        if let (body, priority) = text.cuts(at: " priority:").last ?? text.cuts(at: " ^").last,
            !priority.hasSpace, var entry = self.body(body, legend)
        {
            entry.isRequired = priority.number == 1000 || priority == "required"
            return entry
        }
        return body(text, legend)
    }

    private static func body(_ text: Substring, _ legend: Legend) -> LogEntry? {
        VisualFormat(text, legend: legend)?.entry ?? equation(text, legend)
    }

    static let relations: [(mark: String, relation: Relation)] = [
        ("==", .equal), ("<=", .lessThanOrEqual), (">=", .greaterThanOrEqual),
    ]

    private static func equation(_ text: Substring, _ legend: Legend) -> LogEntry? {
        relations.firstResult { mark, relation in
            text.cuts(at: mark).firstResult { left, right in
                guard let first = anchor(left, legend, isSecond: false) else { return nil }
                var entry = LogEntry(first: first, relation: relation, isEquation: true)
                entry.nesting = legend.superview.map { ($0, first.item.key) }
                guard let constant = right.number ?? space(right) else {
                    return completing(entry, with: right, legend)
                }
                entry.constant = constant
                return entry
            }
        }
    }

    /// Reads `0.5*view.width + 8`, `view.width * 0.5 - 8` or `view.bottom NSSpace(8)`.
    private static func completing(_ start: LogEntry, with text: Substring, _ legend: Legend) -> LogEntry? {
        var (entry, rest) = (start, text)
        if let (head, word) = rest.lastCut(at: " ") {
            if let space = space(word) {
                // A system spacing prints no sign, and keeps the two views apart.
                (rest, entry.constant) = (head, entry.relation == .lessThanOrEqual ? -space : space)
            } else if let number = word.number, let term = head.before("+") ?? head.before("-") {
                (rest, entry.constant) = (term, head.before("-") == nil ? number : -number)
            }
        }
        if let (head, tail) = rest.cuts(at: "*").first, let multiplier = head.number {
            (rest, entry.multiplier) = (tail, multiplier)
        } else if let (head, tail) = rest.lastCut(at: "*"), let multiplier = tail.number {
            (rest, entry.multiplier) = (head, multiplier)
        }
        guard let second = anchor(rest, legend, isSecond: true) else { return nil }
        entry.second = second
        // Beside two items, `|` may be the superview of either.
        if let superview = legend.superview {
            entry.nesting =
                superview.key == entry.first.item.key
                ? (superview, second.item.key) : superview.key == second.item.key ? entry.nesting : nil
        }
        return entry
    }

    private static func anchor(_ text: Substring, _ legend: Legend, isSecond: Bool) -> LogEntry.Anchor? {
        guard let (name, word) = text.lastCut(at: "."), let attribute = Attribute(logged: word),
            let item = legend.item(name, isSecond: isSecond)
        else { return nil }
        return LogEntry.Anchor(item: item, attribute: attribute)
    }

    /// The points of `NSSpace(8)` or `NSLayoutAnchorConstraintSpace(8)`.
    static func space(_ text: Substring) -> Double? {
        (text.after("NSSpace(") ?? text.after("NSLayoutAnchorConstraintSpace("))?.before(")")?.number
    }
}
