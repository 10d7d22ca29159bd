import LayoutEngine
import LayoutModel
import LinearConstraints

extension UIView {
    /// Lays the view out, and returns it and everything in it as a scene designed for the current screen.
    ///
    /// A window or a controller's view that fills the screen fills any other; any other view keeps its size.
    /// A view's id is its `accessibilityIdentifier`, else the name of the property that holds it in a
    /// controller or a view, else its class.
    ///
    /// - Throws: A `LayoutError` for the first thing that UIKit would have thrown on, or a value out of range.
    public func layoutScene() throws(LayoutError) -> LayoutScene {
        layoutIfNeeded()
        if let fault = subtree.lazy.compactMap(\.fault).first { throw fault }
        let draft = Snapshot(of: self, isNamed: true).draft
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
        let snapshot = Snapshot(of: top, isNamed: false)
        let open = Misuse.logging { try snapshot.solved().solution.ambiguities() } ?? []
        return open.contains { $0.variable.index / 4 == snapshot.indices[ObjectIdentifier(self)] }
    }

    public static let layoutFittingCompressedSize: CGSize = .zero
    public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    func fittingSize(_ target: CGSize, _ priorities: AxisPair<UILayoutPriority>) -> CGSize {
        func bounded(_ length: CGFloat) -> Double { length > 0 ? min(length, Limits.length) : 0 }
        LayoutPass.updateConstraints(from: self)
        let size = Misuse.logging {
            try Snapshot(of: self, isNamed: false).draft.finish().fittingSize(
                LayoutSize(width: bounded(target.width), height: bounded(target.height)),
                horizontal: LayoutPriority(priorities.horizontal.modelled),
                vertical: LayoutPriority(priorities.vertical.modelled), options: screen.options)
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
