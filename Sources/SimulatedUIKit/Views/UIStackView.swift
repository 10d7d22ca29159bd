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

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

    public override init(frame: CGRect) {
        super.init(frame: frame)
        margins.own = .zero
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        margins.own = .zero
    }

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { LayoutPass.invalidate() } }
    open var distribution: Distribution = .fill { didSet { LayoutPass.invalidate() } }
    open var alignment: Alignment = .fill { didSet { LayoutPass.invalidate() } }
    open var spacing: CGFloat = 0 { didSet { LayoutPass.invalidate() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { LayoutPass.invalidate() } }
    open var isBaselineRelativeArrangement: Bool = false { didSet { LayoutPass.invalidate() } }

    open var arrangedSubviews: [UIView] { arranged }

    open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        if !(0...arranged.count).contains(stackIndex) {
            Misuse.report(
                "\(mention) has no place \(stackIndex) for an arranged subview. Use 0 to \(arranged.count).",
                on: [self])
        }
        arrange(view, at: stackIndex)
    }

    open func removeArrangedSubview(_ view: UIView) {
        arranged.removeAll { $0 === view }
        customSpacings[ObjectIdentifier(view)] = nil
        LayoutPass.invalidate()
    }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arrangedSubview.parent === self else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
        LayoutPass.invalidate()
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    /// The arranged views as the scene lists them. A row that reads against the screen is turned round.
    var arrangement: [(view: UIView, spacingAfter: Double?)] {
        var members = arranged.map {
            (view: $0, spacingAfter: customSpacings[ObjectIdentifier($0)].map(Self.points))
        }
        guard axis == .horizontal, isTurned else { return members }
        var gapBefore: Double?
        for index in members.indices where !members[index].view.isHidden {
            swap(&members[index].spacingAfter, &gapBefore)
        }
        return members.reversed()
    }

    override func describe(in description: inout ViewDescription) {
        var settings = StackSettings()
        settings.axis = LayoutAxis(axis)
        settings.spacing = Self.points(spacing)
        settings.distribution = StackDistribution.allCases[distribution.rawValue]
        let swaps = axis == .vertical && isTurned
        settings.alignment =
            switch alignment {
            case .fill: .fill
            case .leading: swaps ? .trailing : .leading
            case .firstBaseline: .firstBaseline
            case .center: .center
            case .trailing: swaps ? .leading : .trailing
            case .lastBaseline: .lastBaseline
            }
        settings.usesMargins = isLayoutMarginsRelativeArrangement
        settings.isBaselineRelative = isBaselineRelativeArrangement
        description.record.kind = .stack
        description.details.stack = settings
    }

    private var isTurned: Bool { isRightToLeft != screen.options.isRightToLeft }

    private static func points(_ spacing: CGFloat) -> Double {
        spacing == spacingUseSystem ? StackSettings.systemSpacing : spacing == spacingUseDefault ? 0 : spacing
    }

    private func arrange(_ view: UIView, at index: Int) {
        if view.parent === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        guard view.parent === self else { return }
        arranged.insert(view, at: min(max(0, index), arranged.count))
        view.translatesAutoresizingMaskIntoConstraints = false
    }
}
