import LinearConstraints

/// A constraint that a log prints as a picture: `H:[a(40)]`, `H:|-(8)-[a]`, `H:[a]-(>=8)-|` or `V:[a]-(8)-[b]`.
struct VisualFormat {
    private let picture: Substring
    private let legend: Legend
    private let start: Attribute
    private let end: Attribute
    private let size: Attribute

    init?(_ text: Substring, legend: Legend) {
        self.legend = legend
        if let rest = text.after("V")?.after(":") {
            (picture, start, end, size) = (rest, .top, .bottom, .height)
        } else if let rest = text.after("H")?.after(":") {
            let fixed = rest.before("(LTR)")
            (picture, size) = (fixed ?? rest, .width)
            (start, end) = fixed == nil ? (.leading, .trailing) : (.left, .right)
        } else {
            return nil
        }
    }

    var entry: LogEntry? {
        picture.cuts(at: "-(").firstResult { before, rest in
            rest.cuts(at: ")-").firstResult { predicate, after in gap(from: before, to: after, predicate) }
        } ?? length
    }

    /// `[a(40)]`. The text of `a` may hold brackets, and so may a predicate.
    private var length: LogEntry? {
        picture.after("[")?.before("]")?.before(")")?.cuts(at: "(").firstResult { name, predicate in
            legend.item(name).flatMap { entry(LogEntry.Anchor(item: $0, attribute: size), nil, predicate) }
        }
    }

    /// The later view comes first in the equation: `[a]-(8)-[b]` is `b.leading == a.trailing + 8`.
    private func gap(from before: Substring, to after: Substring, _ predicate: Substring) -> LogEntry? {
        func view(_ text: Substring, isSecond: Bool) -> LogEntry.Item? {
            text.after("[")?.before("]").flatMap { legend.item($0, isSecond: isSecond) }
        }
        func anchor(_ item: LogEntry.Item, _ attribute: Attribute) -> LogEntry.Anchor {
            LogEntry.Anchor(item: item, attribute: attribute)
        }
        guard before == "|" || after == "|" else {
            guard let earlier = view(before, isSecond: true), let later = view(after, isSecond: false) else {
                return nil
            }
            return entry(anchor(later, start), anchor(earlier, end), predicate)
        }
        guard let subview = view(before == "|" ? after : before, isSecond: false) else { return nil }
        let superview = legend.superview ?? LogEntry.Item(key: "|" + subview.key, name: "the superview")
        var entry =
            before == "|"
            ? entry(anchor(subview, start), anchor(superview, start), predicate)
            : entry(anchor(superview, end), anchor(subview, end), predicate)
        entry?.nesting = (superview, subview.key)
        return entry
    }

    /// Reads a predicate such as `8`, `>=NSSpace(8)` or `44@999`.
    private func entry(_ first: LogEntry.Anchor, _ second: LogEntry.Anchor?, _ predicate: Substring)
        -> LogEntry?
    {
        let (relation, rest) =
            EntryParser.relations.firstResult { mark, relation in predicate.after(mark).map { (relation, $0) }
            } ?? (Relation.equal, predicate)
        let (amount, priority) = rest.lastCut(at: "@") ?? (rest, "1000")
        guard let constant = amount.number ?? EntryParser.space(amount), let priority = priority.number else {
            return nil
        }
        return LogEntry(
            first: first, relation: relation, second: second, constant: constant, isRequired: priority >= 1000
        )
    }
}
