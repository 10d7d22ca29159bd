import LayoutModel

/// The size and the safe area that a screen, its bars and a sheet leave to a scene's root.
package struct RootGeometry: Sendable {
    package var size: LayoutSize
    package var safeArea: LayoutInsets
    /// How hard each side of `size` pulls.
    var priorities = AxisPair<Double>(horizontal: 1000, vertical: 1000)

    init(_ scene: LayoutScene, on device: Device) {
        size = device.size
        safeArea = device.safeArea
        let presentation = scene.presentation
        let point = scene.pointScale
        let isShort = device.heightClass == .compact
        let isPad = !isShort && device.widthClass == .regular
        let isSheet = presentation.isSheet && !isShort
        if isSheet {
            size.height -= safeArea.top + (safeArea.bottom > 0 ? 10 : 20) * point
            safeArea.top = 0
        }
        if let bar = presentation.navigationBar {
            let plain: Double = isSheet ? 56 : isShort ? 32 : isPad ? 50 : 44
            safeArea.top += (plain + (presentation.hasLargeTitle && !isShort ? 52 : 0)) * point
            if bar == .opaque { (size.height, safeArea.top) = (size.height - safeArea.top, 0) }
        }
        let toolbarHeight: Double = safeArea.bottom > 0 ? 49 : 44
        for (bar, height) in [(presentation.tabBar, 49), (presentation.toolbar, toolbarHeight)] {
            guard let bar else { continue }
            safeArea.bottom += (isShort ? 32 : isPad ? 50 : height) * point
            if bar == .opaque { (size.height, safeArea.bottom) = (size.height - safeArea.bottom, 0) }
        }
        size.height = max(0, size.height)

        // A scaled root of its own size has no host to hold it there, so its constraints may resize it.
        let ownPriority = scene.factor == 1 ? 1000 : Lowering.Priority.ownSize
        if let width = presentation.width {
            if width < size.width { (size.width, priorities.horizontal) = (width, ownPriority) }
            (safeArea.left, safeArea.right) = (0, 0)
        }
        if let height = presentation.height {
            (size.height, priorities.vertical) = (height, ownPriority)
            (safeArea.top, safeArea.bottom) = (0, 0)
        }
        if scene.records[0].flags.contains(.yieldsHeight) { priorities.vertical = Lowering.Priority.ownSize }
    }
}
