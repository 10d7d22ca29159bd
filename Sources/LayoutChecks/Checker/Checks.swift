/// Which kinds of finding are wanted. Those that are left out cost no time.
package struct Checks: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// Constraints and content sizes that did not hold, and text that did not settle.
    package static let constraints = Checks(rawValue: 1 << 0)
    package static let ambiguity = Checks(rawValue: 1 << 1)
    /// What was estimated.
    package static let notes = Checks(rawValue: 1 << 2)
    /// Faults that the baseline does not have, and the user's own audits.
    package static let regressions = Checks(rawValue: 1 << 3)
    package static let drift = Checks(rawValue: 1 << 4)
    /// How far the layout is from the design zoomed to the screen, and which text wraps differently.
    package static let likeness = Checks(rawValue: 1 << 5)
    /// Faults that the baseline has too.
    package static let design = Checks(rawValue: 1 << 6)
    /// Faults that translations and stress cases show.
    package static let variations = Checks(rawValue: 1 << 7)
    /// Whether each error rests on something that the app changes, and is only a warning.
    package static let doubts = Checks(rawValue: 1 << 8)
    /// Frames that differ from the recorded ones.
    package static let snapshot = Checks(rawValue: 1 << 9)

    /// What a layout shows without its baseline.
    package static let own: Checks = [.constraints, .ambiguity, .notes]
    /// Every error and warning but drift: what a search for factors or widths has to clear.
    package static let faults: Checks = [
        .constraints, .ambiguity, .regressions, .design, .variations, .doubts,
    ]
    package static let all: Checks = [.own, .faults, .drift, .likeness, .snapshot]
}
