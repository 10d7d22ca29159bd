import LayoutModel

/// The size and the safe area that a screen, its bars and a sheet leave to a scene's root.
///
/// The sheets are from memory.
package struct RootGeometry: Sendable {
    package var size: LayoutSize
    package var safeArea: LayoutInsets
    /// How hard each side of `size` pulls.
    var priorities = AxisPair<Double>(horizontal: 1000, vertical: 1000)

    init(_ scene: LayoutScene, on device: Device, isRightToLeft: Bool = false) {
        size = device.size
        safeArea = device.safeArea
        if isRightToLeft, device.isFoldable {
            (safeArea.left, safeArea.right) = (safeArea.right, safeArea.left)
        }
        let presentation = scene.presentation
        makeRoom(for: presentation, on: device, point: scene.pointScale)
        addBars(of: presentation, on: device, point: scene.pointScale)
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
        if let stated = scene[details: 0].sizePriorities {
            for axis in LayoutAxis.allCases { priorities[axis] = min(priorities[axis], stated[axis]) }
        }
    }

    private static var formSheet: LayoutSize { LayoutSize(width: 540, height: 620) }
    private static var sheetGap: Double { 88 }
    private static var pageSheet: LayoutSize { LayoutSize(width: 704, height: .infinity) }

    /// The screen widths at which a scene's root stops growing.
    static func breakpoints(of scene: LayoutScene) -> [Double] {
        let (presentation, point) = (scene.presentation, scene.pointScale)
        let sheets = presentation.isSheet || presentation.isFormSheet ? [formSheet, pageSheet] : []
        return sheets.map { $0.width * point } + (presentation.width.map { [$0] } ?? [])
    }

    /// Notes all that a root's size and insets take from a screen, apart from its width and height themselves.
    static func note(_ decisions: Decisions, for scene: LayoutScene, on device: Device) {
        let (size, point) = (device.size, scene.pointScale)
        for trait in [device.margin, Double(device.sizeClasses.rawValue), device.isPhone ? 1 : 0] {
            decisions.chose(trait)
        }
        for width in breakpoints(of: scene) { decisions.compared(size.width, with: width) }
        decisions.compared(RootGeometry(scene, on: device).size.height)
        if scene.presentation.isFormSheet {
            decisions.compared(size.height - sheetGap * point, with: formSheet.height * point)
        }
        if scene.presentation.column != nil { decisions.compared(size.width, with: size.height) }
    }

    /// Narrows the screen to a sheet or to a split view's column. `point` is the length of a true point.
    private mutating func makeRoom(for presentation: Presentation, on device: Device, point: Double) {
        guard device.heightClass == .regular else { return }
        let isWide = device.widthClass == .regular
        if presentation.isSheet || presentation.isFormSheet {
            guard isWide else {
                size.height -= safeArea.top + (safeArea.bottom > 0 ? 10 : 20) * point
                safeArea.top = 0
                return
            }
            let most = presentation.isFormSheet ? Self.formSheet : Self.pageSheet
            size = LayoutSize(
                width: min(most.width * point, size.width),
                height: min(most.height * point, size.height - Self.sheetGap * point))
            safeArea = .zero
        } else if isWide, let column = presentation.column {
            // Upright, the primary column slides over the other.
            let primary = 320 * point
            size.width =
                column == .primary ? primary : size.width > size.height ? size.width - primary : size.width
            if column == .primary { (safeArea.left, safeArea.right) = (0, 0) }
        }
    }

    /// Has the root take a size that the caller chose, as nearly as its constraints allow.
    mutating func pull(towards target: LayoutSize, at priorities: AxisPair<Double>) {
        self.priorities = priorities
        for axis in LayoutAxis.allCases {
            // Far enough for any screen, and leaves room for views that are a multiple of the root.
            size[axis] = target[axis] > Limits.length ? 1e6 : target[axis] < 0 ? 0 : target[axis]
        }
    }
}
