import LayoutModel
import TextMetrics

/// The text of a label, a text field or a text view: plain or attributed, whichever was set last.
@MainActor
struct TextContent {
    private var plain: String?
    private var rich: NSAttributedString?
    private var baseFont: UIFont

    init(size: CGFloat) { baseFont = .systemFont(ofSize: size) }

    var string: String? {
        get { rich?.string ?? plain }
        set {
            (plain, rich) = (newValue, nil)
            LayoutPass.invalidate()
        }
    }

    var attributed: NSAttributedString? {
        get { rich ?? plain.map { NSAttributedString(string: $0, attributes: [.font: baseFont]) } }
        set {
            (plain, rich) = (nil, newValue?.defaulting(to: baseFont))
            LayoutPass.invalidate()
        }
    }

    /// Reads the first run's font, and sets that of every run.
    var font: UIFont {
        get { rich?.firstAttributes[.font] as? UIFont ?? baseFont }
        set {
            baseFont = newValue
            LayoutPass.invalidate()
            guard let text = rich.map(NSMutableAttributedString.init(attributedString:)) else { return }
            text.addAttribute(.font, value: newValue, range: NSRange(location: 0, length: text.length))
            rich = text
        }
    }

    func describe(in details: inout ViewDetails, color: UIColor?, alignment: NSTextAlignment) {
        let attributes = rich?.firstAttributes ?? [:]
        details.text = rich?.styled(font: baseFont) ?? StyledText(plain ?? "", font: baseFont.modelled)
        details.appearance.textColor = (attributes[.foregroundColor] as? UIColor ?? color)?.modelled
        let stated = (attributes[.paragraphStyle] as? NSParagraphStyle)?.alignment ?? .natural
        details.appearance.textAlignment = (stated == .natural ? alignment : stated).modelled
    }
}

extension NSAttributedString {
    /// A copy in which every run states its font.
    fileprivate func defaulting(to font: UIFont) -> NSAttributedString {
        let text = NSMutableAttributedString(attributedString: self)
        guard length > 0 else { return text }
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            if attributes[.font] == nil { text.addAttribute(.font, value: font, range: range) }
        }
        return text
    }
}
