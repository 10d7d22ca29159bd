/// A width and a height, in points.
public struct LayoutSize: Hashable, Codable, Sendable {
    /// The horizontal extent.
    public var width: Double
    /// The vertical extent.
    public var height: Double

    /// Creates a size.
    @inlinable public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    /// No width and no height.
    public static let zero: LayoutSize = LayoutSize(width: 0, height: 0)

    package subscript(axis: LayoutAxis) -> Double {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    package func scaled(by factor: Double) -> LayoutSize {
        LayoutSize(width: width * factor, height: height * factor)
    }
}

/// A rectangle in points, with y growing downwards.
public struct LayoutRect: Hashable, Codable, Sendable, CustomStringConvertible {
    /// The left edge.
    public var x: Double
    /// The top edge.
    public var y: Double
    /// The horizontal extent.
    public var width: Double
    /// The vertical extent.
    public var height: Double

    /// Creates a rectangle.
    @inlinable public init(x: Double, y: Double, width: Double, height: Double) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    /// An empty rectangle at the origin.
    public static let zero: LayoutRect = LayoutRect(x: 0, y: 0, width: 0, height: 0)

    /// The right edge.
    @inlinable public var maxX: Double { x + width }
    /// The bottom edge.
    @inlinable public var maxY: Double { y + height }
    /// The width and the height.
    @inlinable public var size: LayoutSize { LayoutSize(width: width, height: height) }

    /// The four numbers, as `(x, y, width, height)`.
    public var description: String {
        "(\(x.pointsText), \(y.pointsText), \(width.pointsText), \(height.pointsText))"
    }

    package func start(_ axis: LayoutAxis) -> Double { axis == .horizontal ? x : y }
    package func end(_ axis: LayoutAxis) -> Double { axis == .horizontal ? maxX : maxY }

    package func scaled(by factor: Double) -> LayoutRect {
        LayoutRect(x: x * factor, y: y * factor, width: width * factor, height: height * factor)
    }

    package func inset(by insets: LayoutInsets) -> LayoutRect {
        LayoutRect(
            x: x + insets.left, y: y + insets.top, width: width - insets.left - insets.right,
            height: height - insets.top - insets.bottom)
    }

    /// The shared area. Its width or height is negative when the two are apart.
    package func intersection(_ other: LayoutRect) -> LayoutRect {
        let left = max(x, other.x)
        let top = max(y, other.y)
        return LayoutRect(
            x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
    }

    /// The larger difference between matching edges on one axis.
    package func edgeDistance(to other: LayoutRect, along axis: LayoutAxis) -> Double {
        max(abs(start(axis) - other.start(axis)), abs(end(axis) - other.end(axis)))
    }

    /// The largest difference between matching edges.
    package func edgeDistance(to other: LayoutRect) -> Double {
        max(edgeDistance(to: other, along: .horizontal), edgeDistance(to: other, along: .vertical))
    }
}

/// A direction on the screen.
public enum LayoutAxis: String, CaseIterable, Codable, Sendable {
    case horizontal, vertical

    package var crossing: LayoutAxis { self == .horizontal ? .vertical : .horizontal }
    package var lengthName: String { self == .horizontal ? "width" : "height" }
}
