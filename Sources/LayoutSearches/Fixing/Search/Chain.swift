import LayoutModel

/// Some edits, and how unwelcome they are.
struct Chain {
    var edits: [SceneEdit]
    var cost: Double
    /// How many objections it answers. One answer may take several edits.
    var steps = 1

    /// These edits and then others. A new value takes the place of an earlier one for the same thing.
    func followed(by next: Chain) -> Chain {
        let kept = edits.filter { edit in !next.edits.contains(where: edit.isReplaced) }
        return Chain(edits: kept + next.edits, cost: cost + next.cost, steps: steps + next.steps)
    }
}

extension SceneEdit {
    fileprivate func isReplaced(by later: SceneEdit) -> Bool {
        switch (self, later) {
        case (.autoresizing(let view, _), .autoresizing(let other, _)),
            (.alignment(let view, _), .alignment(let other, _)),
            (.shrink(let view, _), .shrink(let other, _)):
            view == other
        case (.resistance(let view, let axis, _), .resistance(let other, let otherAxis, _)),
            (.hugging(let view, let axis, _), .hugging(let other, let otherAxis, _)):
            view == other && axis == otherAxis
        default: constraint != nil && constraint == later.constraint
        }
    }
}

extension Chain {
    init(_ edit: SceneEdit, cost: Double) { self.init(edits: [edit], cost: cost) }
}

/// What each kind of edit costs. The order is that of what developers do by hand; only the ratios matter.
enum Cost {
    static var wrap: Double { 1 }
    static var priority: Double { 2 }
    static var limit: Double { 2 }
    static var relation: Double { 2.5 }
    static var resistance: Double { 3 }
    /// A stack's alignment, or an autoresizing mask.
    static var setting: Double { 3 }
    static var shrink: Double { 4.5 }
    /// What the next best variant of an edit costs on top.
    static var variant: Double { 0.3 }
}

/// The chains that are still to be tried. It starts with the empty one, and gives out each set of edits once.
struct ChainQueue {
    private var waiting = [Chain(edits: [], cost: 0, steps: 0)]
    private var seen: Set<Set<SceneEdit>> = []

    mutating func push(_ chains: [Chain]) {
        waiting += chains.filter { seen.insert(Set($0.edits)).inserted }
    }

    /// The cheapest, and of those the earliest.
    mutating func pop(below limit: Double) -> Chain? {
        let cheapest = waiting.indices.min { waiting[$0].cost < waiting[$1].cost }
        return cheapest.flatMap { waiting[$0].cost < limit ? waiting.remove(at: $0) : nil }
    }
}
