import LayoutModel

/// Keeps only the most telling fault of a stress case, unless the screen has that one already.
///
/// One long name may push five views aside, and is one finding. Larger text changes every view, so all of its faults stay.
/// A conflict from hiding a view is a fault of that view, and stays whatever else the screen has.
enum OneCause: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        guard case .stress = shown.kind else { return }
        if shown.occasion != .textSize { facts = Array(facts.prefix(1)) }
        if shown.occasion != .hidden { facts.removeAll { shown.screen.hasReported($0.key) } }
    }
}
