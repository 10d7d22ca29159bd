import LayoutModel
import TextMetrics

extension UIButton {
    /// A button's title, image, padding and colours.
    public struct Configuration {
        /// The roundness of the corners.
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }

        private let fill: UIColor?
        private let isFilled: Bool

        /// Measured in place of the button's own title.
        public var title: String?
        /// Measured in the font of its first run.
        public var attributedTitle: AttributedString?
        /// The font that it returns is measured, and the colour reaches pictures.
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        /// Its size adds to the button's, in place of the button's own image.
        public var image: UIImage?
        /// The points between the image and the title.
        public var imagePadding: CGFloat = 0
        /// Top or bottom stacks the image and the title; otherwise they are side by side.
        public var imagePlacement: NSDirectionalRectEdge = .leading
        /// The padding that the intrinsic size adds around the content.
        public var contentInsets: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
            top: 7, leading: 12, bottom: 7, trailing: 12)
        /// The colour of the title in pictures.
        public var baseForegroundColor: UIColor?
        /// The fill in pictures, unless the style is plain.
        public var baseBackgroundColor: UIColor?
        /// In pictures, a capsule has a radius of 17 points, and any other style has 6.
        public var cornerStyle: CornerStyle = .dynamic

        private init(fill: UIColor?, isFilled: Bool = false) { (self.fill, self.isFilled) = (fill, isFilled) }

        /// No fill. Every style has the same size.
        public static func plain() -> Self { Self(fill: nil) }
        /// A grey fill in pictures.
        public static func gray() -> Self { Self(fill: .secondarySystemFill) }
        /// A pale blue fill in pictures.
        public static func tinted() -> Self { Self(fill: .tintColor.withAlphaComponent(0.18)) }
        /// A blue fill and a white title in pictures.
        public static func filled() -> Self { Self(fill: .tintColor, isFilled: true) }
        /// The same as `plain()`.
        public static func borderless() -> Self { plain() }
        /// The same as `gray()`.
        public static func bordered() -> Self { gray() }
        /// The same as `tinted()`.
        public static func borderedTinted() -> Self { tinted() }
        /// The same as `filled()`.
        public static func borderedProminent() -> Self { filled() }

        /// `title` is the one set on the button itself.
        func describe(in details: inout ViewDetails, title: String?, tint: UIColor) {
            var attributes = attributedTitle?.runs.first?.attributes ?? AttributeContainer()
            let standard = UIFont(ButtonStyle.configured.font)
            attributes.font = attributes.font ?? standard
            attributes = titleTextAttributesTransformer?(attributes) ?? attributes
            let text = attributedTitle.map { String($0.characters) } ?? self.title ?? title ?? ""
            details.buttonStyle = .configured
            details.text = StyledText(text, font: (attributes.font ?? standard).modelled)
            details.contentInsets = LayoutInsets(contentInsets)
            details.imagePadding = imagePadding
            details.imageAxis = imagePlacement.isDisjoint(with: [.top, .bottom]) ? .horizontal : .vertical
            let color = attributes.foregroundColor ?? baseForegroundColor ?? (isFilled ? .white : tint)
            details.appearance.textColor = color.modelled
            details.appearance.background = fill.map { (baseBackgroundColor ?? $0).modelled }
            details.appearance.cornerRadius = cornerStyle == .capsule ? 17 : 6
        }
    }
}

/// Changes the attributes of a configuration's title.
public struct UIConfigurationTextAttributesTransformer {
    /// Runs each time that the button is measured.
    public let transform: (AttributeContainer) -> AttributeContainer

    /// Wraps a closure.
    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) {
        self.transform = transform
    }

    /// Runs `transform`.
    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}
