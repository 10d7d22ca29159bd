import LayoutChecks
import LayoutModel

/// A scene before or after some edits.
///
/// Edits are tried on one layout of its code: the design, or else what the code builds for one screen. Where code makes
/// other layouts, those say what is a fault and what is a fix.
struct SceneVersion {
    /// What that one layout is held to.
    let goal: FixGoal
    /// That layout, as if it were the same on every screen.
    let checkup: Checkup
    /// The same in the stress cases, which every fix must leave as sound as they were.
    let stressed: Checkup
    /// What `check` sees, if that may be something else.
    let running: Checkup?
    private let source: SceneSource
    private let wholeGoal: FixGoal
    private let screen: Device?

    /// - Parameter screen: The one whose layout edits are tried on, in place of the design.
    init(_ source: SceneSource, for whole: FixGoal, on screen: Device? = nil) throws(LayoutError) {
        (self.source, wholeGoal, self.screen) = (source, whole, screen)
        var (scene, goal) = (source.design, whole)
        if let screen {
            (scene, goal.devices) = (
                try source.design(in: whole.options.layout.environment(on: screen)), [screen]
            )
        }
        self.goal = goal
        checkup = try Checkup(scene, for: goal, depth: .whole)
        stressed = try Checkup(scene, for: goal, depth: .stressed)
        running = source.varies ? try Checkup(source, for: whole, depth: .whole) : nil
    }

    /// The version that an edited file gives, with its edits tried on the same layout.
    func followed(by edited: SceneSource) throws(LayoutError) -> SceneVersion {
        try SceneVersion(edited, for: wholeGoal, on: screen)
    }

    func tried(on screen: Device) throws(LayoutError) -> SceneVersion {
        try SceneVersion(source, for: wholeGoal, on: screen)
    }

    /// Whether a later version has moved a frame on a screen that had no fault, which edits for one other screen must not.
    func hasOthersMoved(in later: SceneVersion) -> Bool {
        guard screen != nil, let running, let now = later.running else { return false }
        return running.devices.indices.contains { index in
            guard let old = try? running.screen(index).check,
                goal.options.failures(among: old.findings).isEmpty
            else { return false }
            return old.layout.frames != (try? now.screen(index).check.layout.frames)
        }
    }

    /// Whether edits are tried on the design, so that a constraint which cannot hold there is of no use.
    var isOfDesign: Bool { screen == nil }

    /// Each fault that `check` reports.
    func faults() throws(LayoutError) -> [Fault] { try (running ?? checkup).faults() }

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
