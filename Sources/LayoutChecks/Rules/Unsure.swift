import LayoutModel

/// Drops what would only be a warning, where it shows only with the app's own text, in a translation or at a larger size.
///
/// A French title that lacks 20 pt is reported. One that lacks 1 pt, which is within the text model's error, is not.
enum Unsure: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        switch shown.kind {
        case .appText, .translation: facts.removeAll { $0.severity != .error }
        case .stress where shown.occasion == .textSize: facts.removeAll { $0.severity != .error }
        case .drawn, .design, .stress: break
        }
    }
}
