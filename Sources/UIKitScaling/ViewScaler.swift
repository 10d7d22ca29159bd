#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Scales what one view owns, apart from its constraints.
@MainActor
struct ViewScaler {
    let view: UIView
    let rule: ScalingRule
    let properties: PropertyScaler
    /// The factors for the view's fonts and lengths, which are 1 where the rule leaves those alone.
    let factors: ScaleFactors

    init(_ view: UIView, rule: ScalingRule) {
        self.view = view
        self.rule = rule
        properties = PropertyScaler(object: view, isStanding: rule.isStanding)
        if rule.excludes(view) {
            factors = .unscaled
        } else if rule.kind == .classic {
            factors =
                view is UILabel || view is UIButton ? ScaleFactors(fonts: rule.factors.fonts) : .unscaled
        } else {
            factors = rule.factors
        }
    }

    var sizeFactor: CGFloat { CGFloat(factors.sizes) }
    /// The factor for padding inside controls, insets and borders.
    var paddingFactor: CGFloat { rule.kind == .uniform || rule.kind == .design ? sizeFactor : 1 }
    /// The floors for frames and corners. Uniform scaling has them only for constraints and fonts.
    var shapeFloors: ScalingFloors { rule.kind == .factors || rule.kind == .design ? rule.floors : .zero }

    func scale() {
        scaleFonts()
        scaleMetrics()
    }

    private func scaleMetrics() {
        guard !view.isSystemControl else { return }
        if !view.isSystemPlaced { scaleMargins() }
        properties.scale(\.cornerRadius, of: view.layer, "cornerRadius") {
            CGFloat(shapeFloors.radius(Double($0), times: factors.sizes, isTappable: rule.isTarget(view)))
        }
        properties.scale(\.borderWidth, of: view.layer, "borderWidth") { $0 * paddingFactor }
        switch view {
        case let stack as UIStackView:
            scaleSpacing(of: stack)
        case let button as UIButton:
            scaleContent(of: button)
        case let label as UILabel:
            properties.scale(\.preferredMaxLayoutWidth, of: label, "preferredWidth") {
                $0 * CGFloat(factors.length(isWidth: true))
            }
        case let picture as UIImageView:
            scaleImage(\.image, of: picture, "image")
            scaleImage(\.highlightedImage, of: picture, "highlightedImage")
        case let text as UITextView:
            scaleInsets(\.textContainerInset, of: text)
            properties.scale(\.lineFragmentPadding, of: text.textContainer, "padding") { $0 * paddingFactor }
        case let scroll as UIScrollView:
            scaleInsets(\.contentInset, of: scroll)
            // Under a design, a row's height is its cell's to scale.
            if let table = scroll as? UITableView, table.rowHeight > 0, rule.kind != .design {
                properties.scale(\.rowHeight, of: table, "rowHeight") { $0 * paddingFactor }
            }
        default:
            break
        }
    }

    private func scaleImage(
        _ path: ReferenceWritableKeyPath<UIImageView, UIImage?>, of picture: UIImageView, _ property: String
    ) {
        guard let image = picture[keyPath: path] else { return }
        let scaled = properties.scaled(image, property) { _ in sizeFactor }
        if scaled !== image { picture[keyPath: path] = scaled }
    }

    private func scaleInsets<Owner>(_ path: ReferenceWritableKeyPath<Owner, UIEdgeInsets>, of owner: Owner) {
        let insets = properties.scaled(owner[keyPath: path], "insets", by: paddingFactor)
        if insets != owner[keyPath: path] { owner[keyPath: path] = insets }
    }

    private func scaleSpacing(of stack: UIStackView) {
        func gap(_ spacing: CGFloat, _ property: String, by factor: CGFloat) -> CGFloat {
            properties.scaled(spacing, property) {
                if factor == 1 || $0 == UIStackView.spacingUseDefault { return $0 }
                return ($0 == UIStackView.spacingUseSystem ? 8 : $0) * factor
            }
        }
        let spacing = gap(stack.spacing, "spacing", by: factors.gaps(along: stack.axis))
        if spacing != stack.spacing { stack.spacing = spacing }
        for member in stack.arrangedSubviews {
            // The uniform policy counts a custom spacing as part of the view before it.
            let owner = rule.kind == .uniform ? ViewScaler(member, rule: rule) : self
            let custom = stack.customSpacing(after: member)
            let scaled = gap(
                custom, "spacing after \(ObjectIdentifier(member))", by: owner.factors.gaps(along: stack.axis)
            )
            if scaled != custom { stack.setCustomSpacing(scaled, after: member) }
        }
    }
}
