import LayoutEngine
import LayoutModel

/// Something with coordinates of its own.
@preconcurrency @MainActor
public protocol UICoordinateSpace: AnyObject {
    var bounds: CGRect { get }
}

/// Where a view is, and what its autoresizing mask starts from.
struct ViewGeometry {
    var frame = CGRect.zero
    var boundsOrigin = CGPoint.zero
    /// The frame as last set by hand, and the superview's size at that time.
    var basis: (frame: CGRect, parentSize: CGSize)?
    /// Whether a window or a controller's view keeps to the screen. A size of its own ends that.
    var followsScreen = false
    /// True while the engine's frame is being assigned, which is no change by hand.
    var isBeingPlaced = false
}

extension UIView {
    /// A point of this view in another's coordinates; `nil` means the screen's.
    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        let (own, other) = (originInTopView, view?.originInTopView ?? .zero)
        return CGPoint(x: point.x + (own.x - other.x), y: point.y + (own.y - other.y))
    }

    /// A point of another view in this one's coordinates. Transforms are ignored.
    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        let shift = convert(CGPoint.zero, to: view)
        return CGPoint(x: point.x - shift.x, y: point.y - shift.y)
    }

    /// A rectangle of this view in another's coordinates. Its size never changes.
    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }

    /// A rectangle of another view in this one's coordinates. Its size never changes.
    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }

    /// The rectangle that constraints see: the frame, inset by `alignmentRectInsets`.
    public func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

    /// The inverse of `alignmentRect(forFrame:)`.
    public func frame(forAlignmentRect rect: CGRect) -> CGRect {
        rect.inset(by: UIEdgeInsets(LayoutInsets(alignmentRectInsets).scaled(by: -1)))
    }

    /// The simulated screen, or else the last one that the view was on.
    var screen: UIScreen { UIScreen.simulated ?? lastScreen }

    /// The frame and the mask, as the engine takes them.
    var placement: FramePlacement {
        let mask = parent?.autoresizesSubviews == true ? autoresizingMask : []
        guard !mask.isEmpty, let basis = geometry.basis else {
            return FramePlacement(frame: LayoutRect(frame))
        }
        return FramePlacement(
            frame: LayoutRect(basis.frame), mask: Autoresizing(rawValue: UInt8(mask.rawValue & 0x3F)),
            parentSize: LayoutSize(basis.parentSize))
    }

    func rebaseAutoresizing() {
        geometry.basis = parent.map { (geometry.frame, $0.geometry.frame.size) }
        LayoutPass.invalidate()
    }

    /// Sets the frame by hand.
    func move(to frame: CGRect) {
        guard frame != geometry.frame else { return }
        let isResized = frame.size != geometry.frame.size
        geometry.frame = frame
        geometry.followsScreen = (controller != nil || self is UIWindow) && frame == screen.bounds
        rebaseAutoresizing()
        guard isResized else { return }
        cycle.needsLayout = true
        autoresizeSubviews()
    }

    func resizeAroundCenter(to size: CGSize) {
        guard !geometry.isBeingPlaced else { return geometry.frame.size = size }
        let frame = geometry.frame
        guard size != frame.size else { return }
        let origin = CGPoint(x: frame.midX - size.width / 2, y: frame.midY - size.height / 2)
        move(to: CGRect(origin: origin, size: size))
    }

    /// Takes the engine's frame. A new size goes through `bounds`, whose observers expect it.
    func place(at frame: CGRect) {
        guard frame != geometry.frame else { return }
        parent?.cycle.needsLayout = true
        geometry.frame.origin = frame.origin
        guard frame.size != geometry.frame.size else { return }
        cycle.needsLayout = true
        geometry.isBeingPlaced = true
        bounds = CGRect(origin: geometry.boundsOrigin, size: frame.size)
        geometry.isBeingPlaced = false
    }

    /// Masks act at once, without waiting for a layout, so the engine solves just the views that have one.
    private func autoresizeSubviews() {
        func followers(of view: UIView) -> [UIView] {
            view.children.filter {
                $0.translatesAutoresizingMaskIntoConstraints && !$0.placement.mask.isEmpty
            }
        }
        var pending = followers(of: self).map { (view: $0, parent: Int32(0)) }
        guard !pending.isEmpty else { return }
        let draft = SceneDraft(name: typeName, baseline: screen.device, file: nil)
        draft.addView("0", ViewRecord(kind: .view, parent: -1))
        var views: [UIView] = []
        while let (view, parent) = pending.popLast() {
            views.append(view)
            var details = ViewDetails()
            details.placement = view.placement
            let index = draft.addView(
                "\(views.count)", ViewRecord(kind: .view, parent: parent), details: details)
            pending += followers(of: view).map { ($0, index) }
        }
        Misuse.logging {
            let layout = try draft.finish().solved(
                size: LayoutSize(geometry.frame.size), priority: 1000, safeArea: .zero, on: screen.device,
                options: screen.options)
            for (view, frame) in zip(views, layout.exactFrames.dropFirst()) { view.place(at: CGRect(frame)) }
        }
    }

    private var originInTopView: CGPoint {
        lineage.reduce(into: CGPoint.zero) { origin, view in
            origin.x += view.geometry.frame.minX - view.geometry.boundsOrigin.x
            origin.y += view.geometry.frame.minY - view.geometry.boundsOrigin.y
        }
    }
}
