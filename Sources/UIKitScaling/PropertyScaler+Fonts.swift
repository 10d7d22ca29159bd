#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension PropertyScaler {
    /// The states for which a button may have a title or an image of its own.
    static var buttonStates: [UIControl.State] { [.normal, .highlighted, .disabled, .selected] }

    func scaleLabelFont(of view: UIView) {
        if let label = view as? UILabel {
            scaleText(get: { (label.font, label.attributedText) }, font: { label.font = $0 }) {
                label.attributedText = $0
            }
        } else if let button = view as? UIButton {
            if button.configuration == nil {
                scaleTitle(of: button)
            } else {
                scaleConfiguredTitle(of: button)
            }
        }
    }

    func scaleFieldFont(of view: UIView) {
        if let field = view as? UITextField {
            scaleText(get: { (field.font, field.attributedText) }, font: { field.font = $0 }) {
                field.attributedText = $0
            }
        } else if let text = view as? UITextView {
            scaleText(get: { (text.font, text.attributedText) }, font: { text.font = $0 }) {
                text.attributedText = $0
            }
        }
    }

    /// Setting the font flattens attributed text, so text that has more to it is put back, scaled.
    private func scaleText(
        get: () -> (font: UIFont?, text: NSAttributedString?), font setFont: (UIFont) -> Void,
        text setText: (NSAttributedString) -> Void
    ) {
        scale("font") {
            [get().font?.pointSize ?? 0]
        } multiply: { ratio in
            let (font, text) = get()
            let scaled = text.flatMap { $0.isPlain ? nil : $0.scaled(by: ratio, font: font) }
            if let font { setFont(font.withSize(font.pointSize * ratio)) }
            if let scaled { setText(scaled) }
        }
    }

    private func scaleTitle(of button: UIButton) {
        let label = button.titleLabel
        scaleText(get: { (label?.font, nil) }, font: { label?.font = $0 }) { _ in }
        let titles = Self.buttonStates.map(button.attributedTitle)
        for (state, title) in zip(Self.buttonStates, titles) where state == .normal || title !== titles[0] {
            guard let title else { continue }
            scale("title \(state.rawValue)") {
                button.attributedTitle(for: state)?.runs.compactMap {
                    ($0.attributes[.font] as? UIFont)?.pointSize
                } ?? []
            } multiply: {
                button.setAttributedTitle(title.scaled(by: $0, font: nil), for: state)
            }
        }
    }

    /// A configuration sets the title's font anew at each update, so the factor goes into its transformer.
    private func scaleConfiguredTitle(of button: UIButton) {
        scale("transformer") {
            var sample = AttributeContainer()
            sample.uiKit.font = .systemFont(ofSize: 17)
            return [button.configuration?.titleTextAttributesTransformer?(sample).uiKit.font?.pointSize ?? 17]
        } multiply: { ratio in
            let inner = button.configuration?.titleTextAttributesTransformer
            button.configuration?.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer {
                var attributes = inner?($0) ?? $0
                attributes.uiKit.font = attributes.uiKit.font.map { $0.withSize($0.pointSize * ratio) }
                return attributes
            }
        }
    }
}

extension NSAttributedString {
    fileprivate var runs: [(attributes: [Key: Any], range: NSRange)] {
        var runs: [(attributes: [Key: Any], range: NSRange)] = []
        guard length > 0 else { return runs }
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            runs.append((attributes, range))
        }
        return runs
    }

    /// Whether its one font is all that it has to scale.
    fileprivate var isPlain: Bool {
        runs.count <= 1
            && runs.allSatisfy { run in
                let style = run.attributes[.paragraphStyle] as? NSParagraphStyle
                let spacing = style.map { [$0.lineSpacing, $0.paragraphSpacing, $0.minimumLineHeight] } ?? []
                return run.attributes[.kern] == nil && spacing.allSatisfy { $0 == 0 }
            }
    }

    /// The text with its fonts, kerning and spacing multiplied. A run with no font is taken to have `font`.
    fileprivate func scaled(by ratio: CGFloat, font: UIFont?) -> NSAttributedString {
        let text = NSMutableAttributedString(attributedString: self)
        for (attributes, range) in runs {
            if let font = attributes[.font] as? UIFont ?? font {
                text.addAttribute(.font, value: font.withSize(font.pointSize * ratio), range: range)
            }
            if let kern = attributes[.kern] as? NSNumber {
                text.addAttribute(.kern, value: kern.doubleValue * Double(ratio), range: range)
            }
            guard let old = attributes[.paragraphStyle] as? NSParagraphStyle else { continue }
            let style = NSMutableParagraphStyle()
            style.setParagraphStyle(old)
            style.lineSpacing *= ratio
            style.paragraphSpacing *= ratio
            style.minimumLineHeight *= ratio
            style.maximumLineHeight *= ratio
            text.addAttribute(.paragraphStyle, value: style, range: range)
        }
        return text
    }
}
