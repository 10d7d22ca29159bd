#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension NSLayoutConstraint {
    /// False for the constraints that UIKit derives from content sizes, masks, stacks and guides.
    var isAuthored: Bool {
        let className = String(describing: type(of: self))
        return !["NSContentSize", "NSAutoresizingMask", "_"].contains(where: className.hasPrefix)
            && !["UISV-", "UIView-", "UIViewSafeArea", "UIScrollView-", "_UI"].contains(
                where: (identifier ?? "").hasPrefix)
    }

    /// The axis of the gap that the constant measures, or `nil` if it is a width or a height.
    var gapAxis: Axis? {
        let lengths: [Attribute] = [.width, .height, .notAnAttribute]
        let across: [Attribute] = [
            .left, .right, .leading, .trailing, .centerX,
            .leftMargin, .rightMargin, .leadingMargin, .trailingMargin, .centerXWithinMargins,
        ]
        if lengths.contains(firstAttribute) { return nil }
        return across.contains(firstAttribute) ? .horizontal : .vertical
    }

    /// The view that the first item is, or whose safe area, margins, content or frame it is.
    var sizedView: UIView? {
        guard let guide = firstItem as? UILayoutGuide else { return firstItem as? UIView }
        guard let owner = guide.owningView else { return nil }
        var builtIn = [owner.safeAreaLayoutGuide, owner.layoutMarginsGuide]
        if let scroll = owner as? UIScrollView {
            builtIn += [scroll.contentLayoutGuide, scroll.frameLayoutGuide]
        }
        return builtIn.contains(guide) ? owner : nil
    }

    /// The views that the items are, or that own them.
    var itemViews: [UIView] {
        [firstItem, secondItem].compactMap { $0 as? UIView ?? ($0 as? UILayoutGuide)?.owningView }
    }
}
