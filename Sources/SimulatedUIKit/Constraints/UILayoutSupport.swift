import LayoutModel

/// The strip at the top or the bottom of a controller's view that lies outside its safe area.
@preconcurrency @MainActor
public protocol UILayoutSupport: AnyObject {
    /// The strip's height in points, as of the last layout.
    var length: CGFloat { get }
    /// The upper edge.
    var topAnchor: NSLayoutYAxisAnchor { get }
    /// The lower edge.
    var bottomAnchor: NSLayoutYAxisAnchor { get }
    /// The distance from the top edge to the bottom.
    var heightAnchor: NSLayoutDimension { get }
}

extension UIViewController {
    /// The strip above the view's safe area.
    public var topLayoutGuide: any UILayoutSupport { barGuide(.top) }
    /// The strip below the view's safe area.
    public var bottomLayoutGuide: any UILayoutSupport { barGuide(.bottom) }

    private func barGuide(_ role: StandardGuide) -> BarGuide { view.guide(.standard(role)) { BarGuide() } }
}

private final class BarGuide: UILayoutGuide, UILayoutSupport {
    var length: CGFloat {
        (role == .standard(.top) ? owner?.safeAreaInsets.top : owner?.safeAreaInsets.bottom) ?? 0
    }
}
