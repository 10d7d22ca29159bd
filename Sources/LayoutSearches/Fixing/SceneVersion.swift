import LayoutChecks
import LayoutModel

/// A scene before or after some edits.
///
/// Edits are tried on its design alone. Where code makes other layouts of it, those say what is a fault and what is a fix.
struct SceneVersion {

    /// The design, as if it were the same on every screen.
    let checkup: Checkup
    /// What `check` sees, if that may be something else.
    let running: Checkup?
    /// The design in the stress cases, which every fix must leave as sound as they were.
    let stressed: Checkup

    init(_ source: SceneSource, for goal: FixGoal) throws(LayoutError) {

        checkup = try Checkup(source.design, for: goal, depth: .whole)
        stressed = try Checkup(source.design, for: goal, depth: .stressed)
        running = source.varies ? try Checkup(source, for: goal, depth: .whole) : nil
    }

    /// Those of some numbered faults that the design has, as it has them.
    func twins(of faults: [(offset: Int, element: Fault)]) throws(LayoutError) -> [Int: Fault] {
        let own = try checkup.faults()
        let pairs = FaultIndex(own.map(\.key)).pairing(faults.map(\.element.key))
        return Dictionary(
            uniqueKeysWithValues: zip(faults, pairs).compactMap { fault, pair in
                pair.map { (fault.offset, own[$0]) }
            })
    }
}
