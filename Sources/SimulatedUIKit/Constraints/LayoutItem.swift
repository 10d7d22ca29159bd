import LayoutModel
import TextMetrics

/// One side of a constraint. Like UIKit's, it does not keep its view or guide alive.
@MainActor
struct LayoutItem {
    weak var object: AnyObject?
    var attribute: NSLayoutConstraint.Attribute

    /// The view itself, or the one that owns the guide.
    var view: UIView? { object as? UIView ?? (object as? UILayoutGuide)?.owner }

    /// The side for a message, such as `UILabel.top`.
    var text: String {
        let guide = (object as? UILayoutGuide).map { $0.identifier.isEmpty ? "UILayoutGuide" : $0.identifier }
        let name = guide ?? view.map { $0.accessibilityIdentifier ?? $0.typeName } ?? "nil"
        return "\(name.oneLine(limit: 80)).\(attribute)"
    }

    /// The standard gap. From a baseline it is an estimate, made from the fonts as they are now: the
    /// distance between lines, or the usual gap outside the line's box.
    func systemSpacing(after other: LayoutItem) -> CGFloat {
        let fonts = [self, other].map { $0.baselineFont?.adjusted(to: UIScreen.main.options.textSize) }
        return StackSettings.systemSpacing(
            toBaselineOf: fonts[0], fromBaselineOf: fonts[1], measurer: SystemTextMeasurer())
    }

    private var baselineFont: TextFont? {
        guard attribute == .firstBaseline || attribute == .lastBaseline else { return nil }
        return view?.content.details.text?.runs.first?.font
    }
}
