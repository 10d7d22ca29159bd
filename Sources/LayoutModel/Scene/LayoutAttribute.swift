/// An edge, centre line or length of a rectangle. UIKit's margin attributes are these on `LayoutGuide.margins`.
public enum LayoutAttribute: String, CaseIterable, Sendable {
    case left, right, leading, trailing, centerX, width
    case top, bottom, centerY, firstBaseline, lastBaseline, height

    @inlinable package var axis: LayoutAxis {
        switch self {
        case .left, .right, .leading, .trailing, .centerX, .width: .horizontal
        default: .vertical
        }
    }

    @inlinable package var isLength: Bool {
        switch self {
        case .width, .height: true
        default: false
        }
    }

    package var isDirectional: Bool { self == .leading || self == .trailing }
    package var isBaseline: Bool { self == .firstBaseline || self == .lastBaseline }
    /// What the attribute means on a layout guide, whose baselines are its top and its bottom.
    package var onGuide: LayoutAttribute {
        self == .firstBaseline ? .top : self == .lastBaseline ? .bottom : self
    }

    package static func start(_ axis: LayoutAxis) -> LayoutAttribute { axis == .horizontal ? .leading : .top }
    package static func end(_ axis: LayoutAxis) -> LayoutAttribute {
        axis == .horizontal ? .trailing : .bottom
    }
    package static func center(_ axis: LayoutAxis) -> LayoutAttribute {
        axis == .horizontal ? .centerX : .centerY
    }
    package static func length(_ axis: LayoutAxis) -> LayoutAttribute {
        axis == .horizontal ? .width : .height
    }

    /// Every spelling that UIKit has, with the guide that it implies.
    package static let spellings: [(name: String, attribute: LayoutAttribute, guide: LayoutGuide)] =
        allCases.map { ($0.rawValue, $0, .bounds) } + [
            ("baseline", .lastBaseline, .bounds), ("leftMargin", .left, .margins),
            ("rightMargin", .right, .margins), ("leadingMargin", .leading, .margins),
            ("trailingMargin", .trailing, .margins), ("topMargin", .top, .margins),
            ("bottomMargin", .bottom, .margins), ("centerXWithinMargins", .centerX, .margins),
            ("centerYWithinMargins", .centerY, .margins),
        ]

    /// Why UIKit refuses to relate the two, or `nil` if it accepts them.
    package func objection(to other: LayoutAttribute) -> String? {
        if isLength && other.isLength { return nil }
        if isLength != other.isLength { return "a length cannot be tied to a position" }
        if axis != other.axis { return "a horizontal position cannot be tied to a vertical one" }
        if self != .centerX, other != .centerX, isDirectional != other.isDirectional {
            return "leading and trailing cannot be tied to left and right"
        }
        return nil
    }
}

/// The rectangles that a view offers to constraints.
public enum LayoutGuide: String, CaseIterable, Sendable {
    /// The view itself. Seen from inside, a scroll view's edges are those of its content.
    case bounds
    case safeArea, margins
    /// A scroll view's content and its frame.
    case content, frame
}

/// How the two sides of a constraint compare.
public enum LayoutRelation: Int8, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual

    package var flipped: LayoutRelation {
        self == .equal ? .equal : self == .lessThanOrEqual ? .greaterThanOrEqual : .lessThanOrEqual
    }

    package var symbol: String { self == .equal ? "==" : self == .lessThanOrEqual ? "<=" : ">=" }
}
