import LayoutModel

extension UIView {
    public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .firstBaseline) }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .lastBaseline) }
    public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
    public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }

    public var layoutGuides: [UILayoutGuide] { guides }
    public var safeAreaLayoutGuide: UILayoutGuide { guide(.builtIn(.safeArea)) }
    public var layoutMarginsGuide: UILayoutGuide { guide(.builtIn(.margins)) }
    /// The margins, but at most 672 points wide: UIKit's limit at the default text size.
    public var readableContentGuide: UILayoutGuide { guide(.readable) }
    /// The strip below the safe area, as when no keyboard is shown.
    public var keyboardLayoutGuide: UILayoutGuide { guide(.keyboard) }

    public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owner !== self else { return }
        layoutGuide.owner?.removeLayoutGuide(layoutGuide)
        guides.append(layoutGuide)
        layoutGuide.owner = self
        LayoutPass.invalidate()
    }

    public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owner === self else { return }
        for view in lineage { view.dropConstraints { $0.object === layoutGuide } }
        guides.removeAll { $0 === layoutGuide }
        layoutGuide.owner = nil
        LayoutPass.invalidate()
    }

    public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        hugging[LayoutAxis(axis)]
    }

    public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        hugging[LayoutAxis(axis)] = priority
        LayoutPass.invalidate()
    }

    public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        resistance[LayoutAxis(axis)]
    }

    public func setContentCompressionResistancePriority(
        _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
    ) {
        resistance[LayoutAxis(axis)] = priority
        LayoutPass.invalidate()
    }

    /// The active constraints on that axis that name this view itself.
    public func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        lineage.flatMap(\.held).filter { constraint in
            constraint.items.contains {
                $0.object === self && $0.attribute.modelled?.attribute.axis == LayoutAxis(axis)
            }
        }
    }

    /// Has a content view fill this one. Constraints, unlike a mask, also let the content size it.
    func pin(_ content: UIView) {
        content.frame = bounds
        content.accessibilityIdentifier = "contentView"
        content.translatesAutoresizingMaskIntoConstraints = false
        adopt(content, at: 0)
        content.tie([.left, .right, .top, .bottom], to: self)
    }

    /// Activates constraints of the simulator's own, which have no line in the user's code.
    func tie(_ edges: [NSLayoutConstraint.Attribute], to item: AnyObject) {
        for edge in edges {
            let sides = [self, item].map { LayoutItem(object: $0, attribute: edge) }
            NSLayoutConstraint(sides[0], .equal, sides[1], constant: 0, at: (nil, 0)).isActive = true
        }
    }

    /// One of UIKit's own guides, made on first use.
    func guide(_ role: UILayoutGuide.Role) -> UILayoutGuide {
        if let guide = guides.first(where: { $0.role == role }) { return guide }
        let guide = UILayoutGuide()
        guide.role = role
        addLayoutGuide(guide)
        return guide
    }
}
