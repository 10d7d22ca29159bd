import LayoutModel
import TextFiles

/// Tells which scene of the work tree is which of an earlier revision, across renamed files and classes.
struct ScenePairs {
    /// Each present scene, with its earlier self if it had one.
    private(set) var present: [(after: InputScene, before: InputScene?)] = []
    /// The earlier scenes that are none of those.
    private(set) var gone: [InputScene] = []

    /// A scene that kept its file and its id is itself. Of the others, those that are most alike are paired first.
    init(before: [InputScene], after: [InputScene], in tree: EarlierTree) {
        let places = Dictionary(
            before.indices.map { ([tree.present(before[$0].path.text), before[$0].scene.id], $0) }
        ) { first, _ in first }
        var twins = after.map { places[[$0.path.text, $0.scene.id]] }
        var left = Set(before.indices).subtracting(twins.compactMap { $0 })
        let offers = after.indices.filter { twins[$0] == nil }.flatMap { new in
            left.sorted().map { (likeness: Self.likeness(before[$0], after[new]), old: $0, new: new) }
        }
        for (_, old, new) in offers.filter({ $0.likeness >= 0.5 }).sorted(by: { $0.likeness > $1.likeness })
        where twins[new] == nil && left.remove(old) != nil {
            twins[new] = old
        }
        present = zip(after, twins).map { ($0, $1.map { before[$0] }) }
        gone = left.sorted().map { before[$0] }
    }

    /// The share of their ids and texts that both have, and a half more for the same class. Xcode gives every view of a scene that
    /// is pasted a new id, so the texts alone count if the two have the same kinds of view.
    private static func likeness(_ one: InputScene, _ other: InputScene) -> Double {
        let hasSameKinds = one.scene.records.map(\.kind) == other.scene.records.map(\.kind)
        func share(of marks: (LayoutScene) -> [String]) -> Double {
            let (own, others) = (Set(marks(one.scene)), Set(marks(other.scene)))
            return Double(own.intersection(others).count) / Double(max(1, own.union(others).count))
        }
        func texts(_ scene: LayoutScene) -> [String] { scene.details.compactMap(\.text?.string.quoted) }
        let whole = share { $0.identifiers.dropFirst($0.isFromCode ? 1 : 0) + texts($0) }
        return max(whole, hasSameKinds ? share(of: texts) : 0)
            + (Set(one.classes.own).isDisjoint(with: other.classes.own) ? 0 : 0.5)
    }
}
