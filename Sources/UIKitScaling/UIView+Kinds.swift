#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension UIView {
    /// Whether UIKit draws it at one size.
    var isSystemControl: Bool {
        self is UISwitch || self is UISlider || self is UISegmentedControl || self is UIProgressView
            || self is UIActivityIndicatorView || self is UIStepper || self is UIPageControl
            || self is UIDatePicker || self is UIPickerView || self is UISearchBar || self is UIToolbar
            || self is UINavigationBar || self is UITabBar
    }

    /// Whether a finger has to hit it.
    var isTappable: Bool {
        self is UIButton || self is UITextField || self is UISwitch || self is UISlider
            || self is UISegmentedControl || self is UIStepper
    }

    /// Whether the views inside are the system's, so that scaling must not enter.
    var isSealed: Bool {
        #if os(iOS)
            // By name, so that an app need not link WebKit and MapKit.
            let classes = ["WKWebView", "MKMapView", "UIRefreshControl", "UIListContentView"]
            if classes.compactMap(NSClassFromString).contains(where: { isKind(of: $0) }) { return true }
        #endif
        return isSystemControl || self is UITextField || self is UITextView
    }

    /// Whether UIKit sets its frame and margins: a cell, a header, a content view or a cell's built-in label.
    var isSystemPlaced: Bool {
        #if os(iOS)
            if self is UICollectionReusableView || typeName == "UITableViewLabel" { return true }
        #endif
        return self is UITableViewCell || self is UICollectionViewCell || self is UITableViewHeaderFooterView
            || superview?.builtInContentView === self
    }

    /// The subviews that are the app's own, or that hold such views.
    var authoredSubviews: [UIView] {
        let parts: [UIView?] = (self as? UIButton).map { [$0.titleLabel, $0.imageView] } ?? []
        return subviews.filter {
            $0 === builtInContentView || !(parts.contains($0) || $0.typeName.hasPrefix("_"))
        }
    }

    /// Those, and all inside them.
    var authoredDescendants: [UIView] {
        Array(Self.walk(from: [self]) { $0.isSealed ? [] : $0.authoredSubviews }.dropFirst())
    }

    /// Some views and their descendants, parents first.
    static func walk(from tops: [UIView], children: (UIView) -> [UIView]) -> [UIView] {
        var (views, pending) = ([UIView](), tops)
        while let view = pending.popLast() {
            views.append(view)
            pending += children(view)
        }
        return views
    }

    /// Where UIKit has an app put its views. The class of such a view can be private.
    private var builtInContentView: UIView? {
        switch self {
        case let cell as UITableViewCell: cell.contentView
        case let cell as UICollectionViewCell: cell.contentView
        case let header as UITableViewHeaderFooterView: header.contentView
        case let effect as UIVisualEffectView: effect.contentView
        default: nil
        }
    }

    private var typeName: String { String(describing: type(of: self)) }
}
