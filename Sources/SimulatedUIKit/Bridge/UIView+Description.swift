import LayoutEngine
import LayoutModel

extension ViewDescription {
    mutating func setIntrinsic(_ size: CGSize) {
        for axis in LayoutAxis.allCases { setIntrinsic(LayoutSize(size)[axis], along: axis) }
    }

    /// Notes what is assumed of an image, and whether an app can scale it.
    mutating func qualify(for image: UIImage?) {
        if image?.isSymbolImage == true { record.flags.insert(.fixedContent) }
        if let caveat = image?.caveat { estimate(caveat) }
    }
}

extension UIView {
    /// The kind and the content, without what a subclass overrides.
    var content: ViewDescription {
        var description = ViewDescription()
        describe(in: &description)
        return description
    }

    /// The engine's intrinsic size for some content, with text wrapped to `width` if that is given.
    func measured(_ content: ViewDescription, width: CGFloat? = nil) -> (
        size: CGSize, alignmentInsets: UIEdgeInsets
    ) {
        let none = CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
        guard content.record.kind != .view else { return (none, .zero) }
        let found = Misuse.logging {
            try content.content(
                named: typeName, wrappedTo: width.map { Double($0) }, on: screen.device,
                options: screen.options)
        }
        guard let (size, insets) = found else { return (none, .zero) }
        return (CGSize(width: size.horizontal ?? -1, height: size.vertical ?? -1), UIEdgeInsets(insets))
    }

    /// Everything about the view but its place in the hierarchy.
    var fullDescription: ViewDescription {
        var description = content
        if isSubclassed { describeOverrides(in: &description) }
        for axis in LayoutAxis.allCases {
            description.record.hugging[axis] = hugging[axis].modelled
            description.record.resistance[axis] = resistance[axis].modelled
        }
        let flags: [(ViewFlags, Bool)] = [
            (.hidden, isHidden && !(self is UIWindow)), (.unscaled, !followsScaling), (.clips, clipsToBounds),
            (.systemPlaced, isSystemPlaced),
            (.preservesSuperviewMargins, preservesSuperviewLayoutMargins),
            (.systemLeadingMargin, hasSystemMargins),
            (.systemTrailingMargin, hasSystemTrailingMargin),
            (.marginsIgnoreSafeArea, !insetsLayoutMarginsFromSafeArea),
            (.absoluteMargins, margins.own != nil && !margins.isDirectional),
        ]
        for (flag, isOn) in flags where isOn { description.record.flags.formUnion(flag) }
        description.details.margins = margins.own
        description.details.hasCellMargins = margins.followsTable
        description.details.direction = forcedDirection
        description.details.spacingAfter = (parent as? UIStackView)?.gap(after: self)
        description.translatesAutoresizingMask = translatesAutoresizingMaskIntoConstraints
        if translatesAutoresizingMaskIntoConstraints { description.details.placement = placement }
        if let added = controller?.additionalSafeAreaInsets, added != .zero {
            description.details.additionalSafeArea = LayoutInsets(added)
        }
        describeAppearance(&description.details.appearance)
        if transform != .identity { description.notes.append("its transform is ignored") }
        return description
    }

    /// Where a subclass reports another size than the content's, that size stands.
    private func describeOverrides(in description: inout ViewDescription) {
        let measured = measured(description)
        let reported = intrinsicContentSize
        if reported != measured.size { description.record.flags.insert(.fixedContent) }
        if reported.width != measured.size.width {
            description.setIntrinsic(reported.width, along: .horizontal)
        }
        if reported.height != measured.size.height {
            // An override that builds on a wrapping label's size must see it at the solved width.
            let label = (self as? UILabel).flatMap { $0.numberOfLines == 1 ? nil : $0 }
            label?.wrappingWidth = cycle.trialWidth ?? frame.width
            description.setIntrinsic((label?.intrinsicContentSize ?? reported).height, along: .vertical)
            label?.wrappingWidth = 0
            cycle.dependsOnWidth = label != nil
        }
        let insets = alignmentRectInsets
        guard insets != measured.alignmentInsets else { return }
        description.details.alignmentInsets = LayoutInsets(insets)
        if !(self is UIImageView || self is UIButton) { description.record.flags.insert(.fixedContent) }
    }

    private func describeAppearance(_ appearance: inout ViewAppearance) {
        appearance.background =
            backgroundColor?.modelled ?? layer.backgroundColor?.modelled ?? appearance.background
        appearance.alpha = min(1, max(0, alpha * CGFloat(layer.opacity)))
        if layer.cornerRadius > 0 { appearance.cornerRadius = min(layer.cornerRadius, Limits.length) }
        if layer.borderWidth > 0 {
            appearance.borderWidth = layer.borderWidth
            appearance.borderColor = layer.borderColor?.modelled
        }
    }
}
