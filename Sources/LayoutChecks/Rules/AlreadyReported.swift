import LayoutModel

/// Drops a fault that the screen has been found to have already, with the file's text or the app's.
///
/// A title that is cut on the SE 1 in English is not reported again for each language there. `OneCause` does the same
/// for the stress cases.
enum AlreadyReported: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        switch shown.kind {
        case .drawn, .stress: break
        case .appText, .design, .translation: facts.removeAll { shown.screen.hasReported($0.key) }
        }
    }
}
