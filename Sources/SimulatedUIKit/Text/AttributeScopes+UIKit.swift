extension AttributeScopes {
    /// The attributes of a button configuration's title.
    public struct UIKitAttributes: AttributeScope {
        /// The font that the title is measured in.
        public let font: FontAttribute
        /// The title's colour in pictures.
        public let foregroundColor: ForegroundColorAttribute

        /// The font.
        public enum FontAttribute: AttributedStringKey {
            /// What the attribute holds.
            public typealias Value = UIFont
            /// The same key as in an `NSAttributedString`.
            public static let name: String = "NSFont"
        }

        /// The colour of the text.
        public enum ForegroundColorAttribute: AttributedStringKey {
            /// What the attribute holds.
            public typealias Value = UIColor
            /// The same key as in an `NSAttributedString`.
            public static let name: String = "NSColor"
        }
    }

    /// Names the scope in a key path.
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }
}

extension AttributeDynamicLookup {
    /// Lets you write `container.font` and `container.foregroundColor`.
    public subscript<Key: AttributedStringKey>(
        dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>
    ) -> Key {
        self[Key.self]
    }
}

extension AttributeContainer {
    /// Takes the font and the colour.
    public init(_ attributes: [NSAttributedString.Key: Any]) {
        self.init()
        self.font = attributes[.font] as? UIFont
        self.foregroundColor = attributes[.foregroundColor] as? UIColor
    }
}
