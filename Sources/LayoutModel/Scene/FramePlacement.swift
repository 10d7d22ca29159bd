/// The parts of a frame that give when the parent's size changes, as in `UIView.AutoresizingMask`.
public struct Autoresizing: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt8

    /// Creates a mask from its bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The gap to the parent's left edge gives.
    public static let left: Autoresizing = Autoresizing(rawValue: 1 << 0)
    /// The width gives.
    public static let width: Autoresizing = Autoresizing(rawValue: 1 << 1)
    /// The gap to the parent's right edge gives.
    public static let right: Autoresizing = Autoresizing(rawValue: 1 << 2)
    /// The gap to the parent's top edge gives.
    public static let top: Autoresizing = Autoresizing(rawValue: 1 << 3)
    /// The height gives.
    public static let height: Autoresizing = Autoresizing(rawValue: 1 << 4)
    /// The gap to the parent's bottom edge gives.
    public static let bottom: Autoresizing = Autoresizing(rawValue: 1 << 5)

    /// Each part, with its name in a scene file and its attribute in Interface Builder.
    package static let parts: [(part: Autoresizing, name: String, attribute: String)] = [
        (.left, "left", "flexibleMinX"), (.width, "width", "widthSizable"), (.right, "right", "flexibleMaxX"),
        (.top, "top", "flexibleMinY"), (.height, "height", "heightSizable"),
        (.bottom, "bottom", "flexibleMaxY"),
    ]

    package var names: [String] { Self.parts.filter { contains($0.part) }.map(\.name) }
}

/// A frame, and how it follows the parent's size.
package struct FramePlacement: Hashable, Sendable {
    package var frame: LayoutRect
    package var mask: Autoresizing
    /// The parent's size when `frame` holds, or `nil` for its size on the baseline.
    package var parentSize: LayoutSize?
    /// What scaling did to the parent's size on the baseline: a factor, and then an offset.
    private var parentFactor = AxisPair<Double>(horizontal: 1, vertical: 1)
    private var parentOffset = LayoutSize.zero

    package init(frame: LayoutRect, mask: Autoresizing = [], parentSize: LayoutSize? = nil) {
        self.frame = frame
        self.mask = mask
        self.parentSize = parentSize
    }

    /// The parent's size when `frame` holds, given the size that the unscaled parent has on the baseline.
    package func parentSize(designed: LayoutSize) -> LayoutSize {
        parentSize
            ?? LayoutSize(
                width: designed.width * parentFactor.horizontal + parentOffset.width,
                height: designed.height * parentFactor.vertical + parentOffset.height)
    }

    /// Multiplies the gaps on all four sides of the frame, and changes its width and height.
    package mutating func scale(gaps: AxisPair<Double>, length: (Double, LayoutAxis) -> Double) {
        let (designed, known) = (frame, parentSize.take())
        frame = LayoutRect(
            x: frame.x * gaps.horizontal, y: frame.y * gaps.vertical, width: length(frame.width, .horizontal),
            height: length(frame.height, .vertical))
        parentFactor = gaps
        for axis in LayoutAxis.allCases {
            parentOffset[axis] = frame.size[axis] - designed.size[axis] * gaps[axis]
        }
        parentSize = known.map(parentSize(designed:))
    }
}
