/// Distances inwards from the four edges of a rectangle, in points.
public struct LayoutInsets: Hashable, Codable, Sendable {
    /// The distance from the top edge.
    public var top: Double
    /// The distance from the left edge.
    public var left: Double
    /// The distance from the bottom edge.
    public var bottom: Double
    /// The distance from the right edge.
    public var right: Double

    /// Creates insets; an edge left out is 0.
    public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    /// Creates equal insets on all four edges.
    public init(all inset: Double) {
        self.init(top: inset, left: inset, bottom: inset, right: inset)
    }

    /// No inset on any edge.
    public static let zero: LayoutInsets = LayoutInsets()

    /// Top, left, bottom and right, in UIKit's order.
    package var edges: [Double] { [top, left, bottom, right] }

    package func sum(_ axis: LayoutAxis) -> Double { axis == .horizontal ? left + right : top + bottom }

    package func scaled(by factor: Double) -> LayoutInsets {
        LayoutInsets(top: top * factor, left: left * factor, bottom: bottom * factor, right: right * factor)
    }

    /// The insets, with left and right swapped if asked.
    package func mirrored(if isMirrored: Bool) -> LayoutInsets {
        isMirrored ? LayoutInsets(top: top, left: right, bottom: bottom, right: left) : self
    }

    /// Combines the two edge by edge.
    package func merged(with other: LayoutInsets, by combine: (Double, Double) -> Double) -> LayoutInsets {
        LayoutInsets(
            top: combine(top, other.top), left: combine(left, other.left),
            bottom: combine(bottom, other.bottom), right: combine(right, other.right))
    }
}
