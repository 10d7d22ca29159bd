#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension ViewScaler {
    /// The states for which a button may have a title or an image of its own.
    static var buttonStates: [UIControl.State] {
        [.normal, .highlighted, .disabled, .selected, [.selected, .highlighted], [.selected, .disabled]]
    }

    /// Scales a button's images and its padding.
    func scaleContent(of button: UIButton) {
        let images = Self.buttonStates.map { button.image(for: $0) }
        for (state, image) in zip(Self.buttonStates, images) where state == .normal || image !== images[0] {
            guard let image, image !== button.configuration?.image else { continue }
            let scaled = properties.scaled(image, "image \(state.rawValue)", by: imageFactor)
            if scaled !== image { button.setImage(scaled, for: state) }
        }
        guard var configuration = button.configuration else {
            scaleInsetsOfParts(of: button)
            return scalePadding(of: button)
        }
        let (old, changes) = (configuration.contentInsets, Ledger.shared.changeCount)
        let insets = scaledPadding(
            UIEdgeInsets(top: old.top, left: old.leading, bottom: old.bottom, right: old.trailing), of: button
        )
        let new = NSDirectionalEdgeInsets(
            top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
        if new != old { configuration.contentInsets = new }
        configuration.imagePadding = properties.scaled(configuration.imagePadding, "imagePadding") {
            $0 * paddingFactor
        }
        configuration.image = configuration.image.map { properties.scaled($0, "image", by: imageFactor) }
        if Ledger.shared.changeCount != changes { button.configuration = configuration }
    }

    /// Under a design, an image that makes its button easy to hit goes on doing so.
    private func imageFactor(forSide side: CGFloat) -> CGFloat {
        guard rule.kind == .design, side > 0 else { return sizeFactor }
        return CGFloat(rule.floors.length(Double(side), times: factors.sizes, isTappable: true)) / side
    }

    /// Under a design, the insets make up for the height that the title loses, if the button needs that to be hit.
    ///
    /// - Parameter standard: The padding above and below that UIKit gives a button with no insets.
    private func scaledPadding(_ insets: UIEdgeInsets, of button: UIButton, standard: CGFloat? = nil)
        -> UIEdgeInsets
    {
        let stated =
            properties.designed(insets.top, "padding.top")
            + properties.designed(insets.bottom, "padding.bottom")
        var extra: CGFloat = 0
        if rule.kind == .design, stated > 0, let font = designedFontSize(of: button).map({ Double($0) }) {
            let scaled = font * rule.floors.fontFactor(factors.fonts, smallest: font)
            extra = CGFloat(
                rule.floors.extraPadding(
                    font: (font, scaled), padding: (Double(stated), Double(stated * paddingFactor))))
        }
        return UIEdgeInsets(
            top: properties.scaled(insets.top, "padding.top") { (standard ?? $0) * paddingFactor + extra },
            left: properties.scaled(insets.left, "padding.left") { $0 * paddingFactor },
            bottom: properties.scaled(insets.bottom, "padding.bottom") {
                (standard ?? $0) * paddingFactor + extra
            },
            right: properties.scaled(insets.right, "padding.right") { $0 * paddingFactor })
    }

    /// The insets of the title and of the image, which often offset one another.
    private func scaleInsetsOfParts(of button: any EdgeInsetButton) {
        let title = properties.scaled(button.titleEdgeInsets, "titleEdgeInsets", by: paddingFactor)
        if title != button.titleEdgeInsets { button.titleEdgeInsets = title }
        let image = properties.scaled(button.imageEdgeInsets, "imageEdgeInsets", by: paddingFactor)
        if image != button.imageEdgeInsets { button.imageEdgeInsets = image }
    }

    /// With no insets and no image, a button pads its title by 6 points above and below, and is at least 30
    /// wide. Insets end both, so a constraint then keeps the width.
    private func scalePadding(of button: UIButton) {
        let padded: any EdgeInsetButton = button
        let old = padded.contentEdgeInsets
        let designed = [(old.top, "top"), (old.left, "left"), (old.bottom, "bottom"), (old.right, "right")]
        let replacesStandard =
            paddingFactor != 1 && button.currentImage == nil
            && designed.allSatisfy { properties.designed($0, "padding." + $1) == 0 }
        let leastWidth = Ledger.shared[button].leastWidth
        // A subclass may report a smaller size of its own.
        let needsLeastWidth =
            replacesStandard && (leastWidth?.isActive == true || button.intrinsicContentSize.width >= 30)
        let insets = scaledPadding(old, of: button, standard: replacesStandard ? 6 : nil)
        if insets != old { padded.contentEdgeInsets = insets }
        guard needsLeastWidth != (leastWidth?.isActive == true) else { return }
        leastWidth?.isActive = false
        guard needsLeastWidth else { return }
        let width = button.widthAnchor.constraint(greaterThanOrEqualToConstant: 30).excludedFromScaling()
        let resistance = button.contentCompressionResistancePriority(for: .horizontal).rawValue
        width.priority = UILayoutPriority(min(max(resistance, 1), 999))
        width.identifier = "UIKitScaling least width"
        width.isActive = true
        Ledger.shared[button].leastWidth = width
    }
}

/// Reaches the edge insets with no deprecation warning. A button with no configuration has no other padding.
@MainActor
private protocol EdgeInsetButton: AnyObject {
    var contentEdgeInsets: UIEdgeInsets { get set }
    var titleEdgeInsets: UIEdgeInsets { get set }
    var imageEdgeInsets: UIEdgeInsets { get set }
}

extension UIButton: EdgeInsetButton {}
