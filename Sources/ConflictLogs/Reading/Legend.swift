/// The end of an entry, which says what its names stand for: `(active, names: title:0x10, '|':UIView:0x20 )`.
struct Legend {
    /// In the order printed, which is the constraint's first item and then its second.
    private var addresses: [(name: Substring, address: Substring)] = []
    private(set) var superview: LogEntry.Item?

    /// The legend of an entry that has none.
    init() {}

    /// Reads what follows `names:`.
    init?(_ text: Substring) {
        var rest = text
        while !rest.isEmpty {
            if let item = rest.after("'|'")?.after(":") {
                // The superview comes last, and a window's is `(null)`.
                superview = self.item(item)
                guard superview != nil || item == "(null)" else { return nil }
                return
            }
            guard let (name, tail) = rest.cuts(at: ":").first(where: { $0.tail.after("0x") != nil }) else {
                return nil
            }
            let (address, next) = tail.cuts(at: ",").first ?? (tail, "")
            guard address.isAddress else { return nil }
            addresses.append((name, address))
            rest = next
        }
    }

    /// Reads `UILabel:0x10'Text'`, Masonry's `UIView:self.view`, or a name. Where two views of an entry share
    /// a name, `isSecond` picks the later one.
    func item(_ text: Substring, isSecond: Bool = false) -> LogEntry.Item? {
        let named = addresses.filter { $0.name == text }
        if let (name, address) = isSecond ? named.last : named.first {
            return LogEntry.Item(key: String(address), name: String(name))
        }
        guard let (name, rest) = text.cuts(at: ":").first else {
            // With a legend, a name that it lacks is damage.
            let isName = addresses.isEmpty && text.contains(where: \.isLetter)
            return isName && !text.contains(where: "[]()<>=*|'".contains)
                ? LogEntry.Item(key: String(text), name: String(text)) : nil
        }
        let (key, quoted) = rest.cuts(at: "'").first ?? (rest, "'")
        guard let words = quoted.before("'"), !name.isEmpty, !name.hasSpace, !key.isEmpty,
            !name.contains(where: "[]()*'".contains)
        else { return nil }
        let label = words.isEmpty ? nil : String(words)
        if key.isAddress { return LogEntry.Item(key: String(key), name: String(name), text: label) }
        guard key.after("0") == nil, !key.contains(where: "()<>=*:".contains) else { return nil }
        return LogEntry.Item(key: "\(name):\(key)", name: String(key), text: label)
    }
}
