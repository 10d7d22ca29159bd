import TextMetrics

/// A font, measured by the screen's text measurer.
public final class UIFont: Hashable, Sendable {
    /// How heavy a font is, from -1 to 1.
    public struct Weight: RawRepresentable, Hashable, Sendable {
        /// The number. Text is measured in the nearest named weight.
        public let rawValue: CGFloat
        /// Takes a number from -1 to 1.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        /// Takes a number from -1 to 1.
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        /// Weight 100, on the scale of font files.
        public static let ultraLight: Self = Self(-0.8)
        /// Weight 200.
        public static let thin: Self = Self(-0.6)
        /// Weight 300.
        public static let light: Self = Self(-0.4)
        /// Weight 400, the default.
        public static let regular: Self = Self(0)
        /// Weight 500.
        public static let medium: Self = Self(0.23)
        /// Weight 600, which `boldSystemFont` has.
        public static let semibold: Self = Self(0.3)
        /// Weight 700.
        public static let bold: Self = Self(0.4)
        /// Weight 800.
        public static let heavy: Self = Self(0.56)
        /// Weight 900.
        public static let black: Self = Self(0.62)

        fileprivate var nearest: FontWeight {
            let named: [Self] = [
                .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
            ]
            let distances = named.map { abs($0.rawValue - rawValue) }
            return zip(FontWeight.allCases, distances).min { $0.1 < $1.1 }?.0 ?? .regular
        }
    }

    /// A Dynamic Type style.
    public enum TextStyle: String, Sendable {
        case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote
        case caption1, caption2
    }

    /// 17 points, which a new label has.
    public static let labelFontSize: CGFloat = 17
    /// 18 points.
    public static let buttonFontSize: CGFloat = 18
    /// 14 points.
    public static let systemFontSize: CGFloat = 14
    /// 12 points.
    public static let smallSystemFontSize: CGFloat = 12

    /// The font at the default text size. Layout adjusts it to the screen's.
    let modelled: TextFont
    /// The text size that the font's own figures are for.
    let textSize: TextSizeCategory

    /// A size of 0 or less means 12, as in UIKit.
    init(_ font: TextFont, textSize: TextSizeCategory = UIScreen.main.options.textSize) {
        self.textSize = font.style == nil ? .l : textSize
        var font = font
        if font.size <= 0 { (font.size, font.leading) = (12, nil) }
        modelled = font
    }

    /// Never `nil`. A font that the measurer lacks is estimated, and checks say so.
    public convenience init?(name fontName: String, size fontSize: CGFloat) {
        self.init(.named(fontName, size: fontSize))
    }

    /// The regular system font, measured from a built-in table with no font file.
    public static func systemFont(ofSize fontSize: CGFloat) -> UIFont { UIFont(.system(fontSize)) }
    /// The system font in the semibold weight.
    public static func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(.system(fontSize, weight: .semibold))
    }

    /// The regular system font, slanted.
    public static func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(TextFont(size: fontSize, isItalic: true))
    }

    /// The system font in the nearest named weight.
    public static func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(.system(fontSize, weight: weight.nearest))
    }

    /// Measured as the system font.
    public static func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: fontSize, weight: weight)
    }

    /// The font named SFMono, which is estimated unless the measurer has it.
    public static func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(TextFont(size: fontSize, weight: weight.nearest, name: "SFMono"))
    }

    /// The font at the text size of the traits, or else of the screen. Layout always uses the screen's.
    public static func preferredFont(
        forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        let category = (traitCollection ?? .current).preferredContentSizeCategory
        return UIFont(.style(style.modelled), textSize: TextSizeCategory.allCases[category.rawValue])
    }

    /// The same font at another size, with its leading in proportion.
    public func withSize(_ fontSize: CGFloat) -> UIFont {
        var font = modelled.scaled(by: fontSize / pointSize)
        if textSize == .l { font.size = fontSize }
        return UIFont(font, textSize: textSize)
    }

    /// The size in points. With a text style, it is for the text size that the font was made at.
    public var pointSize: CGFloat { shown.size }
    /// The name that it was made with. The system font's starts with a dot.
    public var fontName: String { modelled.name ?? ".SFUI-\(modelled.weight.rawValue.capitalized)" }
    /// The name up to its first hyphen.
    public var familyName: String {
        modelled.name.map { String($0.prefix { $0 != "-" }) } ?? ".AppleSystemUIFont"
    }

    /// The points from the baseline up to the top of a line.
    public var ascender: CGFloat { metrics.ascender }
    /// The points from the baseline to the bottom of a line, as a negative number.
    public var descender: CGFloat { -metrics.descender }
    /// The height of one line in points, not rounded.
    public var lineHeight: CGFloat { metrics.lineHeight }
    /// The points between one line and the next.
    public var leading: CGFloat { shown.leading.map { $0 - metrics.lineHeight } ?? metrics.lineGap }

    /// Whether name, size, weight, slant and text style all match.
    public static func == (left: UIFont, right: UIFont) -> Bool { left.shown == right.shown }
    /// Hashes what `==` compares.
    public func hash(into hasher: inout Hasher) { hasher.combine(shown) }

    private var shown: TextFont { modelled.adjusted(to: textSize) }
    private var metrics: FontMetrics { SystemTextMeasurer().metrics(of: shown) }
}

/// Has a font of one's own follow a Dynamic Type style.
public struct UIFontMetrics: Sendable {
    private let style: UIFont.TextStyle

    /// Follows the body style.
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    /// Follows that style.
    public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

    /// The font, marked so that layout adjusts it to the screen's text size.
    public func scaledFont(for font: UIFont) -> UIFont {
        var font = font.modelled
        font.style = style.modelled
        return UIFont(font)
    }

    /// A length, grown or shrunk as the style's leading is at the screen's text size, and rounded to the pixel.
    public func scaledValue(for value: CGFloat) -> CGFloat {
        let screen = UIScreen.main
        let leadings = [screen.options.textSize, .l].map {
            TextFont.style(style.modelled, at: $0).leading ?? 1
        }
        return (value * CGFloat(leadings[0] / leadings[1]) * screen.scale).rounded() / screen.scale
    }
}

extension UIFont.TextStyle {
    fileprivate var modelled: TextMetrics.TextStyle { TextMetrics.TextStyle(rawValue: rawValue) ?? .body }
}
