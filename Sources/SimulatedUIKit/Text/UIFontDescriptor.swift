import TextMetrics

/// A font whose traits can be changed.
public struct UIFontDescriptor: Sendable {
    /// Bold and italic.
    public struct SymbolicTraits: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt32
        /// Makes a set from its bits.
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Slanted.
        public static let traitItalic: Self = Self(rawValue: 1 << 0)
        /// Semibold or heavier.
        public static let traitBold: Self = Self(rawValue: 1 << 1)
    }

    fileprivate var font: TextFont
    fileprivate let textSize: TextSizeCategory

    /// Describes a Dynamic Type style at the screen's text size.
    public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style).fontDescriptor
    }

    /// The size in points.
    public var pointSize: CGFloat { font.adjusted(to: textSize).size }

    /// Whether the font is bold, italic or both.
    public var symbolicTraits: SymbolicTraits {
        [
            font.isItalic ? .traitItalic : [],
            font.effectiveWeight.rank >= FontWeight.semibold.rank ? .traitBold : [],
        ]
    }

    /// The font with exactly these traits. Never `nil`.
    public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        var changed = self
        changed.font.isItalic = traits.contains(.traitItalic)
        if traits.contains(.traitBold) != symbolicTraits.contains(.traitBold) {
            changed.font.weight = traits.contains(.traitBold) ? .semibold : .regular
        }
        return changed
    }
}

extension UIFont {
    /// A size of 0 keeps the descriptor's.
    public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
        let font = UIFont(descriptor.font, textSize: descriptor.textSize)
        self.init((pointSize > 0 ? font.withSize(pointSize) : font).modelled, textSize: font.textSize)
    }

    /// The font, in a form whose traits can be changed.
    public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(font: modelled, textSize: textSize) }
}
