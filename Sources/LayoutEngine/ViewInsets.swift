import LayoutModel

/// Each view's safe area and margins, which depend on where the view lies in its parent.
package struct ViewInsets: Sendable {
    package private(set) var safeAreas: [LayoutInsets] = []
    package private(set) var margins: [LayoutInsets] = []

    /// Works down the tree through the first `count` views. With no frames, nothing is inherited.
    init(
        _ scene: LayoutScene, count: Int, frames: [LayoutRect]?, root: RootGeometry, device: Device,
        isRightToLeft: Bool
    ) {
        safeAreas.reserveCapacity(count)
        margins.reserveCapacity(count)
        for view in 0..<count {
            let flags = scene.records[view].flags
            let parent = Int(scene.records[view].parent)
            var safeArea = view == 0 ? root.safeArea : .zero
            var preserved = LayoutInsets.zero
            if view > 0, let frames {
                let isScrolled = scene.records[parent].kind == .scroll
                if !isScrolled {
                    safeArea = Self.overlap(safeAreas[parent], of: frames[parent].size, with: frames[view])
                }
                if flags.contains(.preservesSuperviewMargins) {
                    preserved = Self.overlap(margins[parent], of: frames[parent].size, with: frames[view])
                    if isScrolled { (preserved.top, preserved.bottom) = (0, 0) }
                }
            }
            if scene.records[view].details >= 0, let added = scene[details: view].additionalSafeArea {
                safeArea = safeArea.merged(with: added.scaled(by: scene.pointScale)) { max(0, $0 + $1) }
            }
            var own = Self.ownMargins(of: view, in: scene, device: device)
            if isRightToLeft, !flags.contains(.absoluteMargins) {
                (own.left, own.right) = (own.right, own.left)
            }
            if !flags.contains(.marginsIgnoreSafeArea) { own = own.merged(with: safeArea, by: +) }
            safeAreas.append(safeArea)
            margins.append(own.merged(with: preserved, by: max))
        }
    }

    private static func ownMargins(of view: Int, in scene: LayoutScene, device: Device) -> LayoutInsets {
        let flags = scene.records[view].flags
        let unit = flags.contains(.unscaled) ? scene.pointScale : scene.metricScale
        let standard =
            flags.isDisjoint(with: .systemMargins) && scene.records[view].kind != .stack ? 8 * unit : 0
        var margins = scene[details: view].margins ?? LayoutInsets(all: standard)
        if flags.contains(.systemLeadingMargin) { margins.left = max(margins.left, device.margin * unit) }
        if flags.contains(.systemTrailingMargin) { margins.right = max(margins.right, device.margin * unit) }
        return margins
    }

    /// The part of a parent's insets that a child lies under.
    private static func overlap(_ insets: LayoutInsets, of parent: LayoutSize, with child: LayoutRect)
        -> LayoutInsets
    {
        let gaps = LayoutInsets(
            top: child.y, left: child.x, bottom: parent.height - child.maxY, right: parent.width - child.maxX)
        return insets.merged(with: gaps) { inset, gap in max(0, min(inset, inset - gap)) }
    }
}
