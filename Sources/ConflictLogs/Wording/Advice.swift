import LayoutModel

/// What to do about an irreducible set.
struct Advice {
    private let members: [(entry: LogEntry, maker: Maker)]
    private let phrasing: Phrasing
    /// The app's own constraint to look at first: the one that UIKit broke, or else one that sets a length.
    let change: LogEntry?

    init(_ proof: Proof, in list: EntryList, phrasing: Phrasing) {
        self.phrasing = phrasing
        members = proof.members.map { (list.entries[$0], Maker(of: list.entries[$0], in: list.entries)) }
        let own = zip(proof.members, members).filter { $1.maker == .app }
        let chosen = own.first { $0.0 == list.broken } ?? own.last { $1.entry.constant != 0 } ?? own.last
        change = chosen?.1.entry
    }

    var isTemporary: Bool { members.contains { $1.isTemporary($0) } }

    var text: String {
        let target = change.map { entry in
            entry.id.oneLine() + (entry.source.map { " (\($0.oneLine()))" } ?? "")
        }
        let yield = target.map { "Lower the priority of \($0) to 999" }
        if let (entry, maker) = members.first(where: { $1.isTemporary($0) }) {
            let size = "\(entry.first.attribute.rawValue) of \(entry.constant.lengthText)"
            let cause =
                "UIKit gave \(view(of: entry)) a temporary \(size), which is usually harmless. "
                + (yield.map { "\($0), so that it gives way until the real size arrives." }
                    ?? "None of these constraints is yours. Give the view a frame before it is first laid out.")
            return maker == .mask
                ? "\(cause) If constraints are meant to size that view, \(Self.maskRemedy)." : cause
        }
        let edit = target.map { "\($0), or lower its priority" }
        if let entry = first(.stackHiding) {
            return "A stack view shrinks \(view(of: entry)) to nothing while it is hidden. "
                + (yield.map { "\($0), so that it gives way then." } ?? "Hide its arranged subviews too.")
        }
        // Of several views with masks, the one that the app also constrains is the likelier mistake.
        let masked = members.filter { $1 == .mask }.map(\.entry)
        if let entry = masked.first(where: { $0.first.item.key == change?.first.item.key }) ?? masked.first {
            return
                "The frame of \(view(of: entry)) counts as constraints. If your own are meant to place it, "
                + "\(Self.maskRemedy). Otherwise change \(edit ?? "its frame")."
        }
        if let entry = first(.container) ?? first(.likelyContainer) {
            let isRow = entry.first.attribute == .height && entry.first.item.name.contains("Cell")
            let cause = "The \(entry.first.attribute.rawValue) of \(view(of: entry)) is set from outside. "
            guard isRow, let yield else { return cause + "Change \(edit ?? "that size, or the content")." }
            return cause + "If the cell sizes itself, this is its estimate or its separator. \(yield). "
                + "Otherwise make the row's height agree with its constraints."
        }
        guard let edit else {
            return
                "None of these constraints is yours. Look at the sizes, spacing and margins that you set on "
                + "these views."
        }
        return members.count { $1 == .app } > 1
            ? "Remove the one that you do not mean. Or change the constant of \(edit)."
            : "Change the constant of \(edit)."
    }

    private static let maskRemedy = "set its translatesAutoresizingMaskIntoConstraints to false"

    private func first(_ maker: Maker) -> LogEntry? { members.first { $1 == maker }?.entry }

    private func view(of entry: LogEntry) -> String { phrasing.name(entry.first.item.key) }

    /// Why UIKit may have logged a list whose entries can all hold.
    static func doubt(about list: EntryList) -> String {
        let attributes = list.entries.flatMap(\.anchors).map(\.attribute)
        var causes: [String] = []
        if list.unreadCount > 0 {
            return
                "\(list.unreadCount.counted("more constraint")) could not be read. Copy the log again, as plain text."
        }
        if attributes.contains(where: \.isMargin) { causes.append("on the size of a margin") }
        if attributes.contains(where: { $0.part == .firstBaseline || $0.part == .lastBaseline }) {
            causes.append("on where a font puts its baseline")
        }
        if list.entries.mixesDirections { causes.append("on a right-to-left language") }
        causes.append("on digits beyond the six that UIKit prints")
        return "The log may be cut short, or the conflict may rest \(causes.joined(separator: ", or "))."
    }
}

extension [LogEntry] {
    /// Whether some name leading or trailing edges, and some left or right ones.
    var mixesDirections: Bool {
        let attributes = flatMap(\.anchors).map(\.attribute)
        return attributes.contains(where: \.followsDirection) && attributes.contains(where: \.isFixedSide)
    }
}
