import LayoutEngine
import TextMetrics

/// Fonts, kerning and paragraph styles reach the layout; the other attributes are kept and ignored.
extension NSAttributedString.Key {
    /// A `UIFont`, in which the run is measured.
    public static var font: Self { Self("NSFont") }
    /// A number of points added to each character's width.
    public static var kern: Self { Self("NSKern") }
    /// An `NSParagraphStyle`. The first run's stands for the whole text.
    public static var paragraphStyle: Self { Self("NSParagraphStyle") }
    /// A `UIColor`. The first run's colours the whole text in pictures.
    public static var foregroundColor: Self { Self("NSColor") }
    /// Only stored: it changes no frame and no picture.
    public static var backgroundColor: Self { Self("NSBackgroundColor") }
    /// Only stored: it changes no frame and no picture.
    public static var underlineStyle: Self { Self("NSUnderline") }
    /// Only stored: it changes no frame and no picture.
    public static var strikethroughStyle: Self { Self("NSStrikethrough") }
    /// Only stored: it changes no frame and no picture.
    public static var baselineOffset: Self { Self("NSBaselineOffset") }
    /// Only stored: it changes no frame and no picture.
    public static var link: Self { Self("NSLink") }
}

/// How text is measured. It wraps only with `usesLineFragmentOrigin`.
public struct NSStringDrawingOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int
    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Wraps the text at the given width.
    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1 << 0)
    /// Accepted and ignored.
    public static let usesFontLeading: Self = Self(rawValue: 1 << 1)
    /// Accepted and ignored.
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 1 << 5)
}

/// Accepted and ignored.
public struct NSStringDrawingContext: Sendable {}

extension NSAttributedString {
    /// The size with no limit on the width. A run with no font is in the 12-point system font.
    public func size() -> CGSize {
        boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size
    }

    /// The size at a width, with its origin at zero. The given height is no limit.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
    ) -> CGRect {
        let wraps = options.contains(.usesLineFragmentOrigin)
        let screen = UIScreen.main.options
        let text = styled(font: .systemFont(ofSize: 12)).adjusted(to: screen.textSize)
        let layout = ShapedText(text, measurer: screen.measurer)
            .layout(maxWidth: wraps && size.width > 0 ? size.width : .infinity, maxLines: wraps ? 0 : 1)
        return CGRect(x: 0, y: 0, width: layout.width, height: layout.height)
    }

    var firstAttributes: [Key: Any] { length > 0 ? attributes(at: 0, effectiveRange: nil) : [:] }

    /// The runs, in `font` where they state none.
    func styled(font: UIFont) -> StyledText {
        guard length > 0 else { return StyledText("", font: font.modelled) }
        var text = StyledText(runs: [])
        let characters = NSString(string: string)
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            let own = attributes[.font] as? UIFont ?? font
            let kern = attributes[.kern].flatMap(Double.init(number:)) ?? 0
            text.runs.append(TextRun(characters.substring(with: range), font: own.modelled, kern: kern))
        }
        if let style = firstAttributes[.paragraphStyle] as? NSParagraphStyle {
            (text.lineSpacing, text.paragraphSpacing) = (style.lineSpacing, style.paragraphSpacing)
            text.maximumLineHeight = style.maximumLineHeight
            (text.minimumLineHeight, text.lineHeightMultiple) = (
                style.minimumLineHeight, style.lineHeightMultiple
            )
            text.breaksAnywhere = style.lineBreakMode == .byCharWrapping
        }
        return text
    }
}

extension String {
    /// The size with no limit on the width. With no font, it is in the 12-point system font.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        NSAttributedString(string: self, attributes: attributes).size()
    }

    /// The size at a width, with its origin at zero. The given height is no limit.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
    ) -> CGRect {
        NSAttributedString(string: self, attributes: attributes).boundingRect(
            with: size, options: options, context: context)
    }
}

extension NSString {
    /// The size with no limit on the width. With no font, it is in the 12-point system font.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }

    /// The size at a width, with its origin at zero. The given height is no limit.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }
}
