/// A description of a font. A ``TextMeasurer`` turns it into lengths.
public struct TextFont: Hashable, Sendable {
    /// The size in points.
    public var size: Double
    /// The weight. A weight stated in ``name`` takes precedence.
    public var weight: FontWeight
    /// The PostScript, full or family name, or nil for the system font.
    public var name: String?
    /// Whether the font is italic.
    public var isItalic: Bool
    /// The Dynamic Type style that the font follows, if any.
    public var style: TextStyle?
    /// The distance between baselines in points, or nil for the font's own.
    public var leading: Double?

    /// Creates a font from its parts.
    public init(
        size: Double, weight: FontWeight = .regular, name: String? = nil, isItalic: Bool = false,
        style: TextStyle? = nil, leading: Double? = nil
    ) {
        self.size = size
        self.weight = weight
        self.name = name
        self.isItalic = isItalic
        self.style = style
        self.leading = leading
    }

    /// The system font.
    public static func system(_ size: Double, weight: FontWeight = .regular) -> TextFont {
        TextFont(size: size, weight: weight)
    }

    /// A font by name, such as "Roboto-Medium". A name that starts with a dot means the system font.
    public static func named(_ name: String, size: Double) -> TextFont {
        TextFont(size: size, name: name)
    }

    /// The system font for a Dynamic Type style.
    public static func style(_ style: TextStyle, at category: TextSizeCategory = .l) -> TextFont {
        let (size, leading) = style.figures(at: category)
        let weight: FontWeight = style == .headline ? .semibold : .regular
        return TextFont(size: size, weight: weight, style: style, leading: leading)
    }

    /// The font with its size and leading multiplied by `factor`.
    package func scaled(by factor: Double) -> TextFont {
        var font = self
        font.size *= factor
        font.leading = leading.map { $0 * factor }
        return font
    }

    /// The font at another Dynamic Type setting, taking this one to be at the default setting.
    ///
    /// A font with no ``style`` is unchanged. The change is a ratio, so it commutes with ``scaled(by:)``.
    package func adjusted(to category: TextSizeCategory) -> TextFont {
        guard let style, category != .l else { return self }
        let from = style.figures(at: .l)
        let to = style.figures(at: category)
        var font = self
        font.size = size * to.size / from.size
        font.leading = leading.map { $0 * to.leading / from.leading }
        return font
    }

    /// The name, unless it means the system font.
    package var customName: String? {
        guard let name, let first = name.utf8.first, first != UInt8(ascii: ".") else { return nil }
        return name
    }

    /// The weight that the name states, or else ``weight``.
    package var effectiveWeight: FontWeight {
        name.flatMap(FontWeight.init(fontName:)) ?? weight
    }

    /// The size, or 0 if it is negative or not a number.
    package var usableSize: Double { size.usableLength }
}
