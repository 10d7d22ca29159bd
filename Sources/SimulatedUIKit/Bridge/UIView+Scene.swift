import LayoutEngine
import LayoutModel

extension UIView {
    /// Lays the view out, and returns it and everything in it as a scene designed for the current screen.
    ///
    /// A window or a controller's view that fills the screen fills any other; any other view keeps its size.
    /// A view's id is its accessibility or restoration identifier, else the name of the property that holds it
    /// in a controller or a view, else its class.
    ///
    /// - Throws: A `LayoutError` for the first thing that UIKit would have thrown on, or a value out of range.
    public func layoutScene() throws(LayoutError) -> LayoutScene {
        layoutIfNeeded()
        if let fault = subtree.lazy.compactMap(\.fault).first { throw fault }
        var graph = try HierarchyCopy(of: self, isNamed: true).graph
        if isOnScreen, frame == screen.bounds {
            graph.blank.presentation = topView.bars
        } else {
            (graph.blank.presentation.width, graph.blank.presentation.height) = (frame.width, frame.height)
            if margins.safeArea != .zero {
                graph[0].description.details.additionalSafeArea = margins.safeArea
            }
        }
        return try graph.scene(from: 0)
    }

    /// Whether the constraints leave this view's position or size open.
    public var hasAmbiguousLayout: Bool {
        let top = topView
        LayoutPass.updateConstraints(from: top)
        let isOpen = Misuse.logging {
            let copy = try HierarchyCopy(of: top, isNamed: false)
            let index = copy.sceneObjects.firstIndex { $0 === self }
            return try copy.solved().freedoms().joined().contains {
                $0.attribute.view == index && ![.contentWidth, .contentHeight].contains($0.attribute.part)
            }
        }
        return isOpen ?? false
    }

    /// The target that asks for the smallest size.
    public static let layoutFittingCompressedSize: CGSize = .zero
    /// The target that asks for the largest size, up to 10,000 points a side.
    public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    func fittingSize(_ target: CGSize, _ priorities: AxisPair<UILayoutPriority>) -> CGSize {
        func bounded(_ length: CGFloat) -> Double { length > 0 ? length : 0 }
        func fit(_ scene: LayoutScene) throws -> LayoutSize {
            try scene.fittingSize(
                LayoutSize(width: bounded(target.width), height: bounded(target.height)),
                horizontal: LayoutPriority(priorities.horizontal.modelled),
                vertical: LayoutPriority(priorities.vertical.modelled), options: screen.options)
        }
        LayoutPass.updateConstraints(from: self)
        let size = Misuse.logging {
            let copy = try HierarchyCopy(of: self, isNamed: false)
            let scene = try copy.scene()
            let size = try fit(scene)
            let wrapping = subtree.filter(\.cycle.dependsOnWidth)
            guard !wrapping.isEmpty else { return size }
            // The engine cannot wrap an overridden size, so ask again at the widths that it found.
            let layout = try scene.solved(
                size: size, priority: 1000, safeArea: .zero, on: screen.device, options: screen.options)
            for case (let view as UIView, let frame) in zip(copy.sceneObjects, layout.frames)
            where view.cycle.dependsOnWidth {
                view.cycle.trialWidth = CGFloat(frame.width)
            }
            defer { for view in wrapping { view.cycle.trialWidth = nil } }
            return try fit(HierarchyCopy(of: self, isNamed: false).scene())
        }
        return size.map { CGSize(width: $0.width, height: $0.height) } ?? frame.size
    }
}

extension UIViewController {
    /// Loads the view, has it appear, and returns its `layoutScene()`.
    ///
    /// - Throws: A `LayoutError` for the first thing that UIKit would have thrown on, or a value out of range.
    public func layoutScene() throws(LayoutError) -> LayoutScene {
        appear()
        return try view.layoutScene()
    }
}
