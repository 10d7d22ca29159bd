import LayoutModel

/// Makes a warning of what is doubted, or shows only on another occasion; `--fail-on` makes an undoubted one an error.
///
/// A cut German title is a warning, and an error under `--fail-on language`. It stays a warning if code hides its label,
/// and on a screen that the app does not run on.
enum Verdict: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        let isRaised =
            shown.screen.unseen == nil
            && shown.screen.review.options.failingOccasions.contains(shown.occasion)
        for index in facts.indices where facts[index].severity != .note {
            if facts[index].doubt != nil {
                facts[index].severity = .warning
            } else if isRaised || !shown.isDrawn {
                facts[index].severity = isRaised ? .error : .warning
            }
        }
    }
}
