import LayoutModel
import TextMetrics

extension UIButton {
    /// A button's title, image, padding and colours.
    public struct Configuration {
        /// The roundness of the corners.
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }

        private let fill: UIColor?
        private let isFilled: Bool

        public var title: String?
        /// Measured in the font of its first run.
        public var attributedTitle: AttributedString?
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var image: UIImage?
        public var imagePadding: CGFloat = 0
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var contentInsets: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
            top: 7, leading: 12, bottom: 7, trailing: 12)
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var cornerStyle: CornerStyle = .dynamic

        private init(fill: UIColor?, isFilled: Bool = false) { (self.fill, self.isFilled) = (fill, isFilled) }

        public static func plain() -> Self { Self(fill: nil) }
        public static func gray() -> Self { Self(fill: .secondarySystemFill) }
        public static func tinted() -> Self { Self(fill: .tintColor.withAlphaComponent(0.18)) }
        public static func filled() -> Self { Self(fill: .tintColor, isFilled: true) }
        public static func borderless() -> Self { plain() }
        public static func bordered() -> Self { gray() }
        public static func borderedTinted() -> Self { tinted() }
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
    public let transform: (AttributeContainer) -> AttributeContainer

    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) {
        self.transform = transform
    }

    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}
