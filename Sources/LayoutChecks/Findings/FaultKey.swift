import LayoutModel

/// What makes a fault the same one on another screen, in another language, after an edit and in a later run.
///
/// Two findings are one fault if they have the same kind, views and detail, and come from the same stress case or from none. Lines, amounts and languages have no part in
/// it, and nor has the order of a conflict's members or of an overlap's two views. A conflict takes in more constraints
/// as its screen shrinks, so two conflicts are also one fault if they share over half of the smaller one's constraints.
/// `FaultIndex` applies this rule.
package struct FaultKey: Hashable, Sendable {
    package let kind: FindingKind
    package var when: Occasion
    /// By id. An ambiguity has only its first view, since those that move with it differ from screen to screen.
    package let views: [String]
    /// A conflict's constraints, an ambiguity's attribute, a note's words, and the like.
    package let detail: [String]

    package init(_ kind: FindingKind, when: Occasion = .screen, views: [String], detail: [String] = []) {
        (self.kind, self.when, self.detail) = (kind, when, detail)
        self.views = kind == .ambiguity ? Array(views.prefix(1)) : views
    }

    package init(_ kind: FindingKind, views: [String], savedDetail detail: [String]) {
        let when = Occasion.all.first { detail.last == "when " + $0.rawValue }
        self.init(kind, when: when ?? .screen, views: views, detail: detail.dropLast(when == nil ? 0 : 1))
    }

    /// Elsewhere the order has a meaning: 'a' vanishing under long text in 'b' is not 'b' vanishing.
    private var orderlessViews: [String] {
        let count = kind == .conflict ? views.count : kind == .overlap ? 2 : 0
        return count < 2 ? views : views.prefix(count).sorted() + views.dropFirst(count)
    }

    package static func == (left: FaultKey, right: FaultKey) -> Bool {
        left.kind == right.kind && left.when.group == right.when.group
            && (left.views == right.views || left.orderlessViews == right.orderlessViews)
            && (left.detail == right.detail || left.detail.sorted() == right.detail.sorted())
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(kind)
        hasher.combine(views.reduce(0) { $0 &+ $1.hashValue })
        hasher.combine(detail.reduce(0) { $0 &+ $1.hashValue })
    }

    /// The detail as files hold it: with the occasion last, unless that is `screen`.
    package var savedDetail: [String] { detail + (when == .screen ? [] : ["when " + when.rawValue]) }

    package func isSameFault(as other: FaultKey) -> Bool { self == other || likeness(to: other) > 0 }

    /// For two conflicts that are one fault, the share of their constraints that both have. Otherwise 0.
    func likeness(to other: FaultKey) -> Double {
        guard kind == .conflict, other.kind == .conflict, when.group == other.when.group else { return 0 }
        let shared = Set(detail).intersection(other.detail).count
        guard 2 * shared > min(detail.count, other.detail.count) else { return 0 }
        return Double(shared) / Double(detail.count + other.detail.count - shared)
    }
}

extension Occasion {
    /// A title that is cut on the SE in English, and on every phone in German, has one cause.
    fileprivate var group: Occasion { Self.stress.contains(self) ? self : .screen }
}

extension Finding {
    package var key: FaultKey {
        let own = folded.first ?? self
        let detail =
            kind == .conflict
            ? own.constraints : kind == .estimated ? [own.message] : aspect.map { [$0] } ?? []
        return FaultKey(kind, when: when, views: own.views, detail: detail)
    }
}
