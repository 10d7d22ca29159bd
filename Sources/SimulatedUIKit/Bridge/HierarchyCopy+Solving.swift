import LayoutEngine
import LayoutModel
import LinearConstraints

extension HierarchyCopy {
    /// Lays out a copy of a top view. One that does not translate its frame only leans towards it.
    func solved() throws(LayoutError) -> SolvedLayout {
        let screen = root.screen
        var graph = graph
        graph.blank.presentation = root.bars
        let scene = try graph.scene(from: 0)
        let frame = root.geometry.followsScreen ? screen.bounds : root.frame
        var safeArea = LayoutInsets.zero
        if root.isOnScreen {
            let gaps = LayoutInsets(
                top: frame.minY, left: frame.minX, bottom: screen.bounds.maxY - frame.maxY,
                right: screen.bounds.maxX - frame.maxX)
            safeArea = scene.rootSafeArea(on: screen.device).merged(with: gaps) { max(0, min($0, $0 - $1)) }
        }
        guard frame.width <= Limits.length, frame.height <= Limits.length else {
            throw LayoutError("The frame of \(root.mention) is out of range. Use finite lengths up to 1e9.")
        }
        let isFixed = root.translatesAutoresizingMaskIntoConstraints || root.geometry.followsScreen
        return try scene.solved(
            size: LayoutSize(frame.size), priority: isFixed ? 1000 : 1, safeArea: safeArea, on: screen.device,
            options: screen.options)
    }

    /// Hands each view its frame. One that was placed by hand is not rounded, as in UIKit.
    func apply(_ layout: SolvedLayout) {
        let insets = layout.insets()
        for (index, object) in sceneObjects.enumerated() {
            guard let view = object as? UIView else {
                (object as? UILayoutGuide)?.solvedFrame = CGRect(layout.exactFrames[index])
                continue
            }
            let width = view.geometry.frame.width
            if index == 0 {
                let isExact = view.translatesAutoresizingMaskIntoConstraints && !view.geometry.followsScreen
                let size = CGRect(layout.frames[0]).size
                if !isExact { view.place(at: CGRect(origin: view.geometry.frame.origin, size: size)) }
            } else if let placement = layout.scene[details: index].placement {
                if !placement.mask.isEmpty { view.place(at: CGRect(layout.exactFrames[index])) }
            } else {
                view.place(at: CGRect(layout.frames[index]))
            }
            if view.cycle.dependsOnWidth, view.geometry.frame.width != width { LayoutPass.invalidate() }
            view.inherit(safeArea: insets.safeAreas[index], margins: insets.margins[index])
            if let scroll = view as? UIScrollView { applyContentSize(layout, to: scroll, at: index) }
        }
    }

    func logConflicts() throws(LayoutError) {
        for constraint in try solved().brokenConstraints {
            Misuse.log(
                LayoutError(
                    "Not all required constraints of \(graph.blank.name.quoted) can hold on "
                        + "\(root.screen.device.id), so this one was broken: \(constraint.oneLine())"))
        }
    }

    private func applyContentSize(_ layout: SolvedLayout, to scroll: UIScrollView, at index: Int) {
        func length(_ axis: LayoutAxis) -> Double {
            layout.contentLength(of: index, along: axis)?.roundedToPixel(scale: layout.device.scale)
                ?? LayoutSize(scroll.contentSize)[axis]
        }
        var size = CGSize(width: length(.horizontal), height: length(.vertical))
        if scroll is UITextView {
            let own = scroll.geometry.frame.size
            size = CGSize(width: own.width, height: scroll.contentSize(fitting: own).height)
        }
        if size != scroll.contentSize { scroll.contentSize = size }
    }
}

extension UIView {
    /// Whether the screen's safe area reaches the view when it is a top view.
    var isOnScreen: Bool { controller != nil || self is UIWindow }

    /// The bars of the navigation and tab controllers that fill a top view.
    var bars: Presentation {
        var presentation = Presentation()
        var next = (self as? UIWindow)?.rootViewController ?? controller
        while let container = next { next = container.addBars(to: &presentation) }
        return presentation
    }
}
