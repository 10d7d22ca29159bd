import TextMetrics

/// A font, measured by the screen's text measurer.
public final class UIFont: Hashable, Sendable {
    /// How heavy a font is, from -1 to 1.
    public struct Weight: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let ultraLight: Self = Self(-0.8)
        public static let thin: Self = Self(-0.6)
        public static let light: Self = Self(-0.4)
        public static let regular: Self = Self(0)
        public static let medium: Self = Self(0.23)
        public static let semibold: Self = Self(0.3)
        public static let bold: Self = Self(0.4)
        public static let heavy: Self = Self(0.56)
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

    public static let labelFontSize: CGFloat = 17
    public static let buttonFontSize: CGFloat = 18
    public static let systemFontSize: CGFloat = 14
    public static let smallSystemFontSize: CGFloat = 12

    let modelled: TextFont

    /// A size of 0 or less means 12, as in UIKit.
    init(_ font: TextFont) {
        var font = font
        if font.size <= 0 { (font.size, font.leading) = (12, nil) }
        modelled = font
    }

    /// Never `nil`. A font that the measurer lacks is estimated, and checks say so.
    public convenience init?(name fontName: String, size fontSize: CGFloat) {
        self.init(.named(fontName, size: fontSize))
    }

    public static func systemFont(ofSize fontSize: CGFloat) -> UIFont { UIFont(.system(fontSize)) }
    public static func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(.system(fontSize, weight: .semibold))
    }
    public static func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(TextFont(size: fontSize, isItalic: true))
    }

    public static func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(.system(fontSize, weight: weight.nearest))
    }

    /// Measured as the system font.
    public static func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: fontSize, weight: weight)
    }

    public static func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(TextFont(size: fontSize, weight: weight.nearest, name: "SFMono"))
    }

    /// The font at the default text size. Layout adjusts it to the screen's.
    public static func preferredFont(
        forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        UIFont(.style(style.modelled))
    }

    public func withSize(_ fontSize: CGFloat) -> UIFont {
        var font = modelled.scaled(by: fontSize / pointSize)
        font.size = fontSize
        return UIFont(font)
    }

    public var pointSize: CGFloat { modelled.size }
    public var fontName: String { modelled.name ?? ".SFUI-\(modelled.weight.rawValue.capitalized)" }
    public var familyName: String {
        modelled.name.map { String($0.prefix { $0 != "-" }) } ?? ".AppleSystemUIFont"
    }
    public var ascender: CGFloat { metrics.ascender }
    public var descender: CGFloat { -metrics.descender }
    public var lineHeight: CGFloat { metrics.lineHeight }
    public var leading: CGFloat { modelled.leading.map { $0 - metrics.lineHeight } ?? metrics.lineGap }

    public static func == (left: UIFont, right: UIFont) -> Bool { left.modelled == right.modelled }
    public func hash(into hasher: inout Hasher) { hasher.combine(modelled) }

    private var metrics: FontMetrics { SystemTextMeasurer().metrics(of: modelled) }
}

/// Has a font of one's own follow a Dynamic Type style.
public struct UIFontMetrics: Sendable {
    private let style: UIFont.TextStyle

    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

    public func scaledFont(for font: UIFont) -> UIFont {
        var font = font.modelled
        font.style = style.modelled
        return UIFont(font)
    }

    public func scaledValue(for value: CGFloat) -> CGFloat {
        TextFont(size: value, style: style.modelled).adjusted(to: UIScreen.main.options.textSize).size
    }
}

extension UIFont.TextStyle {
    fileprivate var modelled: TextMetrics.TextStyle { TextMetrics.TextStyle(rawValue: rawValue) ?? .body }
}
