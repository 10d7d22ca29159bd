import LayoutModel

/// A scroll view's inset adjustment. On an axis where it takes the safe area as a content inset, its content is
/// drawn that much further in and inherits no safe area. On any other, the content inherits it as usual.
extension Lowering {
    /// The axes on which a scroll view adjusts, however long its content is.
    func standingInsetAxes(of view: Int) -> AxisPair<Bool> {
        let settings = scene[details: view].scroll
        switch settings.insetAdjustment {
        case .always: return AxisPair(horizontal: true, vertical: true)
        case .never: return AxisPair(horizontal: false, vertical: false)
        case .scrollableAxes, .automatic:
            // Views are listed from back to front, and a controller looks only at each first one.
            let hasBars = scene.presentation.navigationBar != nil || scene.presentation.tabBar != nil
            var first = Int32(0)
            while first < view, let next = children[Int(first)].first { first = next }
            return AxisPair(
                horizontal: settings.bouncesHorizontally,
                vertical: settings.bouncesVertically
                    || (settings.insetAdjustment == .automatic && hasBars && first == view))
        }
    }

    /// The length of a scroll view's content, if any constraint refers to it.
    func contentLength(of view: Int, along axis: LayoutAxis, in values: [Double]) -> Double? {
        contentVariables[2 * view + Self.rootSlot(axis)].map { values[Int($0)] }
    }

    mutating func resetInsetAxes() {
        for view in Array(insetAxes.keys) { insetAxes[view] = standingInsetAxes(of: Int(view)) }
    }

    /// Adds the axes on which the content has outgrown the frame. None is taken away again, so that passes end.
    mutating func updateInsetAxes(values: [Double], noting decisions: Decisions?) {
        for view in insetAxes.keys.sorted() where scene[details: Int(view)].scroll.insetAdjustment != .never {
            for axis in LayoutAxis.allCases {
                // Where no constraint gives a content size, code does, and nearly always to scroll up and down.
                let excess = contentLength(of: Int(view), along: axis, in: values).map {
                    $0 - values[Int(Self.length(view, axis))]
                }
                decisions?.compared(excess ?? 0, with: 1e-6)
                if excess.map({ $0 > 1e-6 }) ?? (axis == .vertical) { insetAxes[view]?[axis] = true }
            }
        }
    }
}

extension SolvedLayout {
    /// The length of a scroll view's content, if any constraint refers to it.
    package func contentLength(of view: Int, along axis: LayoutAxis) -> Double? {
        lowering.contentLength(of: view, along: axis, in: solution.values)
    }

    /// UIKit's `adjustedContentInset` of each scroll view that has one. At rest, its subviews are drawn that far in.
    package func contentInsets() -> [Int: LayoutInsets] {
        guard !lowering.insetAxes.isEmpty else { return [:] }
        let safeAreas = insets().safeAreas
        var insets: [Int: LayoutInsets] = [:]
        for (view, axes) in lowering.insetAxes {
            let inset = safeAreas[Int(view)].keeping(axes)
            if inset != .zero { insets[Int(view)] = inset }
        }
        return insets
    }
}

extension LayoutInsets {
    /// The insets with those of the other axes set to zero.
    func keeping(_ axes: AxisPair<Bool>) -> LayoutInsets {
        LayoutInsets(
            top: axes.vertical ? top : 0, left: axes.horizontal ? left : 0,
            bottom: axes.vertical ? bottom : 0,
            right: axes.horizontal ? right : 0)
    }
}
