#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension ViewScaler {
    func scaleFonts() {
        switch view {
        case let label as UILabel:
            scaleText(get: { (label.font, label.attributedText) }, font: { label.font = $0 }) {
                label.attributedText = $0
            }
            allowShrinking(of: label, showing: label.attributedText)
        case let field as UITextField:
            scaleText(get: { (field.font, field.attributedText) }, font: { field.font = $0 }) {
                field.attributedText = $0
            }
        case let text as UITextView:
            scaleText(get: { (text.font, text.attributedText) }, font: { text.font = $0 }) {
                text.attributedText = $0
            }
        case let button as UIButton where button.configuration != nil:
            ConfiguredTitleScaler.scaleTitle(of: button, by: factors.fonts, floors: rule.floors)
        case let button as UIButton:
            scaleAttributedTitles(of: button)
            let label = button.titleLabel
            scaleText(get: { (label?.font, nil) }, font: { label?.font = $0 }) { _ in }
            if let label { allowShrinking(of: label, showing: button.attributedTitle(for: .normal)) }
        default:
            break
        }
    }

    /// The size of a button's title before scaling, unless a configuration decides that.
    func designedFontSize(of button: UIButton) -> CGFloat? {
        guard button.configuration == nil else { return nil }
        if let sizes = button.attributedTitle(for: .normal)?.fontSizes(defaultingTo: nil),
            let first = sizes.first
        {
            return first / properties.factor(on: "title \(UIControl.State.normal.rawValue)", measuring: sizes)
        }
        let font: UIFont? = button.titleLabel?.font
        return font.map { $0.pointSize / properties.factor(on: "font", measuring: [$0.pointSize]) }
    }

    /// Turns on Autoshrink for text that has been enlarged, if the design asks for that, and else puts back the label's own.
    private func allowShrinking(of label: UILabel, showing text: NSAttributedString?) {
        let smallest = text?.fontSizes(defaultingTo: label.font).min() ?? label.font.pointSize
        let designed =
            Ledger.shared[label].autoshrink ?? (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor)
        let least =
            rule.design?.leastScale(
                ofFont: Double(smallest), scaledBy: factors.fonts, floors: rule.floors) ?? 1
        let shrinks = label.numberOfLines != 0 && CGFloat(least) < (designed.isOn ? designed.scale : 1)
        guard shrinks || Ledger.shared[label].autoshrink != nil else { return }
        Ledger.shared[label].autoshrink = shrinks ? designed : nil
        let wanted = shrinks ? (true, CGFloat(least)) : designed
        if wanted != (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) {
            (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) = wanted
        }
    }

    /// Setting the font flattens attributed text, so text that has more to it is put back, scaled.
    private func scaleText(
        get: () -> (font: UIFont?, text: NSAttributedString?), font setFont: (UIFont) -> Void,
        text setText: (NSAttributedString) -> Void
    ) {
        let (font, text) = get()
        let smallest = text?.fontSizes(defaultingTo: font).min() ?? font?.pointSize
        scaleFonts("font", smallest: smallest) {
            [get().font?.pointSize ?? 0]
        } multiply: { ratio in
            let scaled = text.flatMap { $0.isPlain ? nil : $0.scaled(by: ratio, font: font) }
            if let font { setFont(font.withSize(font.pointSize * ratio)) }
            if let scaled { setText(scaled) }
        }
    }

    private func scaleAttributedTitles(of button: UIButton) {
        let labelFont: UIFont? = button.titleLabel?.font
        let designedFont = labelFont.map {
            $0.withSize($0.pointSize / properties.factor(on: "font", measuring: [$0.pointSize]))
        }
        let titles = Self.buttonStates.map { button.attributedTitle(for: $0) }
        for (state, title) in zip(Self.buttonStates, titles) where state == .normal || title !== titles[0] {
            guard let title else { continue }
            let smallest = title.fontSizes(defaultingTo: designedFont).min()
            // A run with no font would follow the label, which may scale by more than this title's floor allows.
            if factors.fonts != 1, title.fontSizes(defaultingTo: nil).count < title.runs.count {
                button.setAttributedTitle(title.scaled(by: 1, font: designedFont), for: state)
            }
            scaleFonts("title \(state.rawValue)", smallest: smallest) {
                button.attributedTitle(for: state)?.fontSizes(defaultingTo: nil) ?? []
            } multiply: {
                button.setAttributedTitle(title.scaled(by: $0, font: designedFont), for: state)
            }
        }
    }

    /// Scales all of a text's fonts alike, as far as the floor lets the smallest go.
    private func scaleFonts(
        _ property: String, smallest: CGFloat?, measure: () -> [CGFloat], multiply: (CGFloat) -> Void
    ) {
        guard let smallest, smallest > 0 else { return }
        let designed = smallest / properties.factor(on: property, measuring: measure())
        let factor = rule.floors.fontFactor(factors.fonts, smallest: Double(designed))
        properties.scale(property, to: CGFloat(factor), measure: measure, multiply: multiply)
    }
}
