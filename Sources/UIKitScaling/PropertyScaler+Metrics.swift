#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// The lengths that only uniform scaling multiplies.
extension PropertyScaler {
    func scaleMetrics(of view: UIView) {
        guard !view.hasFixedSize else { return }
        scaleMargins(of: view)
        scale(\.cornerRadius, of: view.layer, "cornerRadius")
        scale(\.borderWidth, of: view.layer, "borderWidth")
        switch view {
        case let stack as UIStackView:
            scaleSpacing(of: stack)
        case let button as UIButton:
            if button.configuration == nil {
                scaleContent(of: button)
            } else {
                scaleConfiguration(of: button)
            }
        case let label as UILabel:
            scale(\.preferredMaxLayoutWidth, of: label, "preferredMaxLayoutWidth")
        case let imageView as UIImageView:
            imageView.image = imageView.image.map { scaled($0, "image") }
        case let text as UITextView:
            text.textContainerInset = scaled(text.textContainerInset, "textContainerInset")
            scale(\.lineFragmentPadding, of: text.textContainer, "lineFragmentPadding")
        case let scroll as UIScrollView:
            scroll.contentInset = scaled(scroll.contentInset, "contentInset")
            if let table = scroll as? UITableView, table.rowHeight > 0 {
                scale(\.rowHeight, of: table, "rowHeight")
            }
        default:
            break
        }
    }

    /// Margins read back with the safe area and the superview's in them, so those are switched off to read.
    private func scaleMargins(of view: UIView) {
        let settings = (view.insetsLayoutMarginsFromSafeArea, view.preservesSuperviewLayoutMargins)
        (view.insetsLayoutMarginsFromSafeArea, view.preservesSuperviewLayoutMargins) = (false, false)
        let own = view.directionalLayoutMargins
        (view.insetsLayoutMarginsFromSafeArea, view.preservesSuperviewLayoutMargins) = settings
        let margins = scaled(own, "margins")
        guard margins != own else { return }
        (view.next as? UIViewController)?.viewRespectsSystemMinimumLayoutMargins = false
        view.directionalLayoutMargins = margins
    }

    private func scaleSpacing(of stack: UIStackView) {
        func gap(_ spacing: CGFloat, _ property: String) -> CGFloat {
            guard spacing != UIStackView.spacingUseDefault else { return spacing }
            let points = spacing == UIStackView.spacingUseSystem ? 8 : spacing
            let result = scaled(points, property)
            return result == points ? spacing : result
        }
        stack.spacing = gap(stack.spacing, "spacing")
        for view in stack.arrangedSubviews {
            let spacing = gap(stack.customSpacing(after: view), "spacing after \(ObjectIdentifier(view))")
            if spacing != stack.customSpacing(after: view) { stack.setCustomSpacing(spacing, after: view) }
        }
    }

    private func scaleContent(of button: UIButton) {
        let images = Self.buttonStates.map(button.image)
        for (state, image) in zip(Self.buttonStates, images) where state == .normal || image !== images[0] {
            if let image { button.setImage(scaled(image, "image \(state.rawValue)"), for: state) }
        }
        // With no insets and no image, UIKit pads a title by 6 points above and below.
        let isPadded = button.contentEdgeInsets == .zero && button.currentImage == nil
        let own = isPadded ? UIEdgeInsets(top: 6, left: 0, bottom: 6, right: 0) : button.contentEdgeInsets
        let insets = scaled(own, "contentEdgeInsets")
        if insets != own { button.contentEdgeInsets = insets }
    }

    private func scaleConfiguration(of button: UIButton) {
        guard var configuration = button.configuration else { return }
        configuration.contentInsets = scaled(configuration.contentInsets, "contentInsets")
        configuration.imagePadding = scaled(configuration.imagePadding, "imagePadding")
        configuration.image = configuration.image.map { scaled($0, "configured image") }
        button.configuration = configuration
    }
}
