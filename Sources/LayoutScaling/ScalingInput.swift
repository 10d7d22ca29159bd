import LayoutModel

/// One number of a design that a policy is about to scale.
public struct ScalingInput: Sendable {
    /// What a number is for. Later versions may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name.
        public let description: String

        /// A constant between two positions, a stack's spacing, or the origin of a fixed frame.
        public static let gap: Kind = Kind(description: "gap")
        /// A constant of a width or a height, or the size of an image, a row or a fixed frame.
        public static let size: Kind = Kind(description: "size")
        /// A layout margin, or the padding inside a view.
        public static let margin: Kind = Kind(description: "margin")
        /// The point size of a view's first font. Its other fonts keep their ratio to that.
        public static let font: Kind = Kind(description: "font")
    }

    /// What it is for.
    public let kind: Kind
    /// Its value as designed, in points. It is never 0.
    public let value: Double
    /// The policy's factor for the screen.
    public let factor: Double
    /// The screen.
    public let screen: Device
    /// The axis that it lies along, if it has just one.
    public let axis: LayoutAxis?
    /// The identifier of its view, which for a constraint is the first one.
    public let view: String
    /// The id of its constraint, if it is a constant.
    public let constraint: String?

    /// The value times the factor, which is what it becomes without a transform.
    public var scaled: Double { value * factor }
}
