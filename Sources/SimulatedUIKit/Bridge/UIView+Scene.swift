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
        let draft = HierarchyCopy(of: self, isNamed: true).draft
        if isOnScreen, frame == screen.bounds {
            draft.scene.presentation = topView.bars
        } else {
            (draft.scene.presentation.width, draft.scene.presentation.height) = (frame.width, frame.height)
            if margins.safeArea != .zero { draft[details: 0].additionalSafeArea = margins.safeArea }
        }
        return try draft.finish()
    }

    /// Whether the constraints leave this view's position or size open.
    public var hasAmbiguousLayout: Bool {
        let top = topView
        LayoutPass.updateConstraints(from: top)
        let copy = HierarchyCopy(of: top, isNamed: false)
        let open = Misuse.logging { try copy.solved().freedoms() } ?? []
        return open.joined().contains {
            Int32($0.attribute.view) == copy.indices[ObjectIdentifier(self)]
                && ![.contentWidth, .contentHeight].contains($0.attribute.part)
        }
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
            let copy = HierarchyCopy(of: self, isNamed: false)
            let scene = try copy.draft.finish()
            let size = try fit(scene)
            let wrapping = subtree.filter(\.cycle.dependsOnWidth)
            guard !wrapping.isEmpty else { return size }
            // The engine cannot wrap an overridden size, so ask again at the widths that it found.
            let layout = try scene.solved(
                size: size, priority: 1000, safeArea: .zero, on: screen.device, options: screen.options)
            for view in wrapping {
                view.cycle.trialWidth = copy.indices[ObjectIdentifier(view)].map {
                    CGFloat(layout.frames[Int($0)].width)
                }
            }
            defer { for view in wrapping { view.cycle.trialWidth = nil } }
            return try fit(HierarchyCopy(of: self, isNamed: false).draft.finish())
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
