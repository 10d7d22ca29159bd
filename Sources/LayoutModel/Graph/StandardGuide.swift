/// A layout guide that UIKit makes for a view, beyond those that `LayoutGuide` gives every view.
package enum StandardGuide: Hashable, Sendable {
    /// The margins, but no wider than text reads well.
    case readable
    /// The strip below the safe area, as when no keyboard is shown.
    case keyboard
    /// A controller's old guides: the strips above and below the safe area.
    case top, bottom

    /// The widest that a readable guide gets.
    private static var readableWidth: Double { 672 }

    /// The anchor of its view that an attribute of the guide always equals, if there is one.
    package func anchor(_ attribute: LayoutAttribute, in view: Int32) -> AnchorRecord? {
        guard self != .readable else {
            let isShared = attribute.axis == .vertical || attribute == .centerX
            return isShared ? AnchorRecord(view, attribute, guide: .margins) : nil
        }
        if attribute == edges.inner { return AnchorRecord(view, edges.outer, guide: .safeArea) }
        return attribute == edges.outer || attribute.axis == .horizontal ? AnchorRecord(view, attribute) : nil
    }

    /// What ties the guide to its view.
    func constraints(of guide: Int32, in view: Int32) -> [ConstraintRecord] {
        let tied = self == .readable ? [.top, .bottom, .centerX] : [.left, .right, edges.outer, edges.inner]
        let ties = tied.map { ConstraintRecord(AnchorRecord(guide, $0), .equal, anchor($0, in: view)) }
        guard self == .readable else { return ties }
        let (width, room) = (AnchorRecord(guide, .width), AnchorRecord(view, .width, guide: .margins))
        var limit = ConstraintRecord(width, .lessThanOrEqual, constant: Self.readableWidth)
        limit.isScaled = false
        return ties + [
            limit, ConstraintRecord(width, .lessThanOrEqual, room),
            ConstraintRecord(width, .equal, room, priority: 999.5),
        ]
    }

    /// A strip's edge on the safe area, and its edge on the view's own.
    private var edges: (inner: LayoutAttribute, outer: LayoutAttribute) {
        self == .top ? (.bottom, .top) : (.top, .bottom)
    }
}
