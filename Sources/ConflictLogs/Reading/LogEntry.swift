import LinearConstraints

/// One constraint as a log prints it: `first relation multiplier * second + constant`.
struct LogEntry {
    /// A view or a layout guide.
    struct Item {
        /// What tells it from the others: its address, if the log gives one.
        var key: String
        /// Its class, or its accessibility identifier.
        var name: String
        /// A label's text, or a guide's identifier.
        var text: String?
    }

    struct Anchor {
        var item: Item
        var attribute: Attribute
    }

    var className = ""
    /// An address, or a label that the app gave it.
    var id = ""
    /// SnapKit's `File.swift:61`.
    var source: String?
    var identifier: String?
    var first: Anchor
    var relation: Relation
    var second: Anchor?
    var multiplier = 1.0
    var constant = 0.0
    /// The view that `|` stands for, and the key of its subview.
    var nesting: (superview: Item, subview: String)?
    /// False if it may give way, so that it can be part of no conflict.
    var isRequired = true
    /// Whether it ends in `(active)`, as entries do from iOS 10 on.
    var saysActive = false
    /// Whether it is printed as an equation, and not in Visual Format Language.
    var isEquation = false

    var anchors: [Anchor] { [first] + (second.map { [$0] } ?? []) }

    /// Its anchors' items, and then the view that `|` stands for.
    var items: [Item] { anchors.map(\.item) + [nesting?.superview].compactMap { $0 } }

    var isMask: Bool { className == "NSAutoresizingMaskLayoutConstraint" }

    /// Whether it sets a width or a height to a number.
    var isFixedSize: Bool { second == nil && relation == .equal && first.attribute.part == .size }

    /// Everything about it that stays the same when the conflict comes back with other views.
    var shape: String {
        let ends = anchors.map { "\($0.item.name).\($0.attribute.rawValue)" }
        return "\(className) \(source ?? "") \(identifier ?? "") \(ends) \(relation.rawValue) "
            + "\(multiplier) \(constant) \(isRequired) \(nesting?.superview.name ?? "")"
    }

    /// Whether two entries print one constraint.
    func repeats(_ other: LogEntry) -> Bool {
        id == other.id && shape == other.shape && anchors.map(\.item.key) == other.anchors.map(\.item.key)
    }
}

/// The constraints that UIKit printed for one conflict.
struct EntryList {
    /// The line of its first entry.
    var line: Int
    var entries: [LogEntry] = []
    /// The place in `entries` of the one that UIKit broke.
    var broken: Int?
    /// How many of its entries were too damaged to read.
    var unreadCount = 0

    /// Adds an entry unless it is there already, and gives its place.
    @discardableResult
    mutating func add(_ entry: LogEntry) -> Int {
        if let place = entries.firstIndex(where: entry.repeats) { return place }
        entries.append(entry)
        return entries.count - 1
    }
}

extension [LogEntry] {
    /// A text that two sets share only if they differ in nothing but addresses, order and labels' texts, as
    /// when each cell of a table logs the same conflict.
    var signature: String {
        let shapes = map(\.shape)
        var uses: [String: [String]] = [:]
        for (entry, shape) in zip(self, shapes) {
            for (end, anchor) in entry.anchors.enumerated() {
                uses[anchor.item.key, default: []].append("\(end)\(shape)")
            }
        }
        // Entries of one shape are put in order by what else their views take part in.
        let roles = uses.mapValues { $0.sorted().joined() }
        let ranks = zip(self, shapes).map { entry, shape in
            [shape] + entry.anchors.map { roles[$0.item.key] ?? "" }
        }
        var numbers: [String: Int] = [:]
        return indices.sorted { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }.map { index in
            let keys = self[index].anchors.map(\.item.key) + [self[index].nesting?.superview.key ?? ""]
            for key in keys where numbers[key] == nil { numbers[key] = numbers.count }
            return shapes[index] + keys.map { " \(numbers[$0] ?? 0)" }.joined()
        }.joined(separator: "\n")
    }
}
