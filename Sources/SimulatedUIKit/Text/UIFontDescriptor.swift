import TextMetrics

/// A font whose traits can be changed.
public struct UIFontDescriptor: Sendable {
    /// Bold and italic.
    public struct SymbolicTraits: OptionSet, Sendable {
        public let rawValue: UInt32
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let traitItalic: Self = Self(rawValue: 1 << 0)
        public static let traitBold: Self = Self(rawValue: 1 << 1)
    }

    fileprivate var font: TextFont

    public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style).fontDescriptor
    }

    public var pointSize: CGFloat { font.size }

    public var symbolicTraits: SymbolicTraits {
        [
            font.isItalic ? .traitItalic : [],
            font.effectiveWeight.rank >= FontWeight.semibold.rank ? .traitBold : [],
        ]
    }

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
        self.init(pointSize > 0 ? UIFont(descriptor.font).withSize(pointSize).modelled : descriptor.font)
    }

    public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(font: modelled) }
}
