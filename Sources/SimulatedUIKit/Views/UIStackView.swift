import LayoutModel

/// Lays its arranged subviews out in a row or a column.
open class UIStackView: UIView {
    /// How the stack shares out its length.
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    /// How the stack lines up its views across its axis.
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        /// The same as `leading`, for a row.
        public static var top: Alignment { .leading }
        /// The same as `trailing`, for a row.
        public static var bottom: Alignment { .trailing }
    }

    /// As a custom spacing, hands the gap back to `spacing`.
    public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    /// As a spacing, stands for the standard gap of 8 points.
    public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

    public override init(frame: CGRect) {
        super.init(frame: frame)
        margins.own = .zero
    }

    /// Makes a row of the views, in order.
    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    /// Ignores the coder, and starts from the defaults.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        margins.own = .zero
    }

    /// Whether the views form a row or a column.
    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { LayoutPass.invalidate() } }
    /// Decides the views' lengths and gaps along the axis.
    open var distribution: Distribution = .fill { didSet { LayoutPass.invalidate() } }
    /// Decides the views' places and sizes across the axis.
    open var alignment: Alignment = .fill { didSet { LayoutPass.invalidate() } }
    /// The points between visible neighbours; the least gap where the distribution spreads them.
    open var spacing: CGFloat = 0 { didSet { LayoutPass.invalidate() } }
    /// Whether the views keep inside the stack's margins, which start at zero.
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { LayoutPass.invalidate() } }
    /// Whether a column measures its gaps between baselines, and not between edges.
    open var isBaselineRelativeArrangement: Bool = false { didSet { LayoutPass.invalidate() } }

    /// The views that the stack places, in order, hidden ones included.
    open var arrangedSubviews: [UIView] { arranged }

    /// Puts a view last, as a subview that no longer translates its mask.
    open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }

    /// Puts a view at an index. One out of range is reported, and the nearest end is used.
    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        if !(0...arranged.count).contains(stackIndex) {
            Misuse.report(
                "\(mention) has no place \(stackIndex) for an arranged subview. Use 0 to \(arranged.count).",
                on: [self])
        }
        arrange(view, at: stackIndex)
    }

    /// Stops placing a view, which stays a subview.
    open func removeArrangedSubview(_ view: UIView) {
        arranged.removeAll { $0 === view }
        customSpacings[ObjectIdentifier(view)] = nil
        LayoutPass.invalidate()
    }

    /// Replaces `spacing` after one view. It is ignored unless that view is already in the stack.
    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arrangedSubview.parent === self else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
        LayoutPass.invalidate()
    }

    /// The gap that was set after a view, or else `spacingUseDefault`.
    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    /// The custom spacing after a view, in points, if it has one.
    func gap(after view: UIView) -> Double? { customSpacings[ObjectIdentifier(view)].map(Self.points) }

    override func describe(in description: inout ViewDescription) {
        var settings = StackSettings()
        settings.axis = LayoutAxis(axis)
        settings.spacing = Self.points(spacing)
        settings.distribution = StackDistribution.allCases[distribution.rawValue]
        settings.alignment =
            switch alignment {
            case .fill: .fill
            case .leading: .leading
            case .firstBaseline: .firstBaseline
            case .center: .center
            case .trailing: .trailing
            case .lastBaseline: .lastBaseline
            }
        settings.usesMargins = isLayoutMarginsRelativeArrangement
        settings.isBaselineRelative = isBaselineRelativeArrangement
        description.record.kind = .stack
        description.details.stack = settings
    }

    private static func points(_ spacing: CGFloat) -> Double {
        StackSettings.points(forSpacing: spacing)
    }

    private func arrange(_ view: UIView, at index: Int) {
        if view.parent === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        guard view.parent === self else { return }
        arranged.insert(view, at: min(max(0, index), arranged.count))
        view.translatesAutoresizingMaskIntoConstraints = false
    }
}
