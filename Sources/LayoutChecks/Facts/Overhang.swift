import LayoutModel

/// A side of a rectangle, whatever the direction of writing.
package enum Side: String, CaseIterable, Sendable {
    case top, left, bottom, right

    var axis: LayoutAxis { self == .top || self == .bottom ? .vertical : .horizontal }

    /// How far a rectangle reaches past this side of another. It is negative inside.
    package func reach(of rect: LayoutRect, beyond bounds: LayoutRect) -> Double {
        switch self {
        case .top: bounds.y - rect.y
        case .left: bounds.x - rect.x
        case .bottom: rect.maxY - bounds.maxY
        case .right: rect.maxX - bounds.maxX
        }
    }
}

/// How far a rectangle sticks out of another, at the side where it does so most. An empty one never does.
package struct Overhang {
    package private(set) var amount = 0.0
    private(set) var side = Side.top

    init() {}

    package init(_ rect: LayoutRect, beyond bounds: LayoutRect, along axis: LayoutAxis? = nil) {
        guard rect.width > 0, rect.height > 0 else { return }
        func consider(_ side: Side) {
            if axis ?? side.axis == side.axis { self.consider(side.reach(of: rect, beyond: bounds), side) }
        }
        consider(.top)
        consider(.left)
        consider(.bottom)
        consider(.right)
    }

    /// Whether it is enough to be seen.
    package var sticksOut: Bool { amount > Allowance.unseen }

    mutating func consider(_ distance: Double, _ side: Side) {
        if distance > amount { (amount, self.side) = (distance, side) }
    }
}
