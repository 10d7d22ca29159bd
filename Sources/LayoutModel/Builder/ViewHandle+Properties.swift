import TextMetrics

extension ViewHandle {
    /// A content size in points, in place of the measured one. `nil` means none on that axis.
    public var intrinsicSize: AxisPair<Double?> {
        get {
            let size = record.intrinsic
            return AxisPair(
                horizontal: size.horizontal < 0 ? nil : size.horizontal,
                vertical: size.vertical < 0 ? nil : size.vertical)
        }
        nonmutating set {
            for axis in LayoutAxis.allCases {
                record.intrinsic[axis] = newValue[axis].map { $0 < 0 ? .nan : $0 } ?? ViewRecord.noIntrinsic
            }
        }
    }

    /// How hard the view resists growing past its content; 250 unless set.
    public var hugging: AxisPair<LayoutPriority> {
        get { Self.priorities(record.hugging) }
        nonmutating set { record.hugging = Self.values(newValue) }
    }

    /// How hard the view resists shrinking below its content; 750 unless set.
    public var resistance: AxisPair<LayoutPriority> {
        get { Self.priorities(record.resistance) }
        nonmutating set { record.resistance = Self.values(newValue) }
    }

    /// Whether it is hidden. A hidden view keeps its place, except in a stack.
    public var isHidden: Bool {
        get { record.flags.contains(.hidden) }
        nonmutating set { set(.hidden, newValue) }
    }

    /// Whether policies scale its content, frame, margins and own size constraints.
    public var isScaled: Bool {
        get { !record.flags.contains(.unscaled) }
        nonmutating set { set(.unscaled, !newValue) }
    }

    /// Whether it cuts off what sticks out of it.
    public var clipsToBounds: Bool {
        get { record.flags.contains(.clips) }
        nonmutating set { set(.clips, newValue) }
    }

    /// Whether checks report its ambiguous position or size.
    public var verifiesAmbiguity: Bool {
        get { record.flags.isDisjoint(with: .ignoresAmbiguity) }
        nonmutating set { set(.ignoresAmbiguity, !newValue) }
    }

    /// Its layout margins, with left standing for leading, or `nil` for the standard ones. A stack that
    /// has margins arranges its views inside them.
    public var layoutMargins: LayoutInsets? {
        get { details.margins }
        nonmutating set {
            details.margins = newValue
            details.stack.usesMargins = record.kind == .stack && newValue != nil
        }
    }

    /// Whether its margins are at least the part of its parent's that it overlaps.
    public var preservesSuperviewMargins: Bool {
        get { record.flags.contains(.preservesSuperviewMargins) }
        nonmutating set { set(.preservesSuperviewMargins, newValue) }
    }

    /// Whether its safe area is added to its margins.
    public var insetsMarginsFromSafeArea: Bool {
        get { !record.flags.contains(.marginsIgnoreSafeArea) }
        nonmutating set { set(.marginsIgnoreSafeArea, !newValue) }
    }

    /// The text of a label, button, text field or text view. Set it for several fonts or line spacing.
    public var text: StyledText? {
        get { details.text }
        nonmutating set { (details.text, details.storedSize) = (newValue, nil) }
    }

    /// How far a label's font may shrink to fit, from 0 to 1; 1 means not at all.
    public var minimumScale: Double {
        get { details.minimumScale }
        nonmutating set { details.minimumScale = newValue }
    }

    /// The padding of a button or a text view, or `nil` for the standard one.
    public var contentInsets: LayoutInsets? {
        get { details.contentInsets }
        nonmutating set { details.contentInsets = newValue }
    }

    /// A stack's axis.
    public var axis: LayoutAxis {
        get { details.stack.axis }
        nonmutating set { details.stack.axis = newValue }
    }

    /// A stack's gap between views, in points. UIKit's system spacing is 8.
    public var spacing: Double {
        get { details.stack.spacing }
        nonmutating set { details.stack.spacing = newValue }
    }

    /// In a stack, the gap after this view, in place of the stack's spacing.
    public var spacingAfter: Double? {
        get { details.spacingAfter }
        nonmutating set { details.spacingAfter = newValue }
    }

    /// How it looks in pictures.
    public var appearance: ViewAppearance {
        get { details.appearance }
        nonmutating set { details.appearance = newValue }
    }

    /// Places the view by its frame on the baseline, in its parent's coordinates, and not by constraints.
    public func place(at frame: LayoutRect, autoresizing mask: Autoresizing = []) {
        details.placement = FramePlacement(frame: frame, mask: mask)
    }

    /// Keeps the view, and the constraints that name it, to the given size classes.
    public func only(width: SizeClass? = nil, height: SizeClass? = nil) {
        draft.scene.changeRecords(of: Int(index)) {
            $0.sizeClasses = SizeClassSet(width: width, height: height)
        }
    }

    /// Sets properties of this view for the given size classes alone. The more specific variation wins.
    public func vary(
        width: SizeClass? = nil, height: SizeClass? = nil, _ change: @escaping (ViewHandle) -> Void
    ) {
        let sizeClasses = SizeClassSet(width: width, height: height)
        draft.deferred.append(
            (index, sizeClasses, { [unowned draft, index] in change(ViewHandle(draft: draft, index: index)) })
        )
    }

    private func set(_ flag: ViewFlags, _ isOn: Bool) {
        if isOn { record.flags.formUnion(flag) } else { record.flags.subtract(flag) }
    }

    private static func priorities(_ pair: AxisPair<Double>) -> AxisPair<LayoutPriority> {
        AxisPair(horizontal: LayoutPriority(pair.horizontal), vertical: LayoutPriority(pair.vertical))
    }

    private static func values(_ pair: AxisPair<LayoutPriority>) -> AxisPair<Double> {
        AxisPair(horizontal: pair.horizontal.value, vertical: pair.vertical.value)
    }
}
