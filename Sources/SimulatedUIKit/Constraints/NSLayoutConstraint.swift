import LayoutModel

/// `first relation multiplier * second + constant`.
///
/// Where UIKit would throw, the constraint stays inactive, the reason goes to standard error, and taking a
/// scene of its views throws it.
@preconcurrency @MainActor
open class NSLayoutConstraint: Hashable {
    private(set) var first = LayoutItem(attribute: .notAnAttribute)
    private(set) var second: LayoutItem?
    private(set) var source: SourceLine = (nil, 0)
    weak var holder: UIView?
    /// Where `UIKitScaling` keeps its opt-out, so that a scene carries it.
    package var followsScaling = true

    /// How the first side compares with the second.
    public private(set) var relation: Relation = .equal
    /// The factor on the second side. To change it, make another constraint.
    public private(set) var multiplier: CGFloat = 1
    /// The points added to the second side. A change moves frames at the next layout.
    open var constant: CGFloat = 0 { didSet { if constant != oldValue { holder?.setNeedsLayout() } } }
    /// A higher one wins over any number of lower ones. It may change while the constraint is active.
    open var priority: UILayoutPriority = .required {
        didSet { if priority != oldValue { holder?.setNeedsLayout() } }
    }
    /// The constraint's name in a scene.
    open var identifier: String?
    /// Only stored: there are no archives.
    open var shouldBeArchived: Bool = false

    /// The view or guide on the left of the relation, which the constraint does not keep alive.
    public var firstItem: AnyObject? { first.object }
    /// The edge or length of `firstItem`.
    public var firstAttribute: Attribute { first.attribute }
    /// The view or guide on the right of the relation; `nil` for a fixed length.
    public var secondItem: AnyObject? { second?.object }
    /// The edge or length of `secondItem`; `notAnAttribute` for a fixed length.
    public var secondAttribute: Attribute { second?.attribute ?? .notAnAttribute }

    /// Makes a constraint with no items, to be replaced before use.
    public init() {}

    deinit { AssociatedObjects.release(for: ObjectIdentifier(self)) }

    /// Makes an inactive constraint. Its items and attributes are checked when it is activated.
    public convenience init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat, file: String = #filePath,
        line: Int = #line
    ) {
        let second = view2.flatMap(Self.unwrapped).map { LayoutItem(object: Self.item($0), attribute: attr2) }
        self.init(
            LayoutItem(object: Self.item(view1), attribute: attr1), relation,
            attr2 == .notAnAttribute ? nil : second, multiplier: multiplier, constant: c, at: (file, line))
    }

    /// No designated initializer is internal, so that a subclass in another module inherits them all.
    convenience init(
        _ first: LayoutItem, _ relation: Relation, _ second: LayoutItem?, multiplier: CGFloat = 1,
        constant: CGFloat, at source: SourceLine
    ) {
        self.init()
        self.first = first
        self.relation = relation
        self.second = second
        self.multiplier = multiplier
        self.constant = constant
        self.source = source
    }

    /// Activating installs the constraint on the nearest view that holds both of its items.
    open var isActive: Bool {
        get { holder != nil }
        set {
            guard newValue != (holder != nil) else { return }
            if newValue { install(on: nil) } else { uninstall() }
        }
    }

    /// Turns on `isActive` for each, in order.
    open class func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }

    /// Turns off `isActive` for each.
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    /// True only for one and the same object.
    public nonisolated static func == (left: NSLayoutConstraint, right: NSLayoutConstraint) -> Bool {
        left === right
    }

    /// Hashes the object's identity.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    /// The constraint as an equation.
    open var description: String {
        var right = Double(constant).pointsText
        if let second {
            let scaled = second.text + (multiplier == 1 ? "" : " * \(Double(multiplier).text(decimals: 3))")
            right = constant == 0 ? scaled : "\(scaled) + \(right)"
        }
        return "\(first.text) \(relation.modelled.symbol) \(right)"
    }

    var items: [LayoutItem] { second.map { [first, $0] } ?? [first] }

    /// Installs the constraint on a view, or on the nearest common ancestor of its items.
    func install(on view: UIView?) {
        if let objection { return refuse(objection, on: view) }
        guard let own = first.view, let other = (second ?? first).view,
            let common = own.commonAncestor(with: other)
        else {
            return refuse(
                "its items have no common ancestor. Add both to one hierarchy before activating it", on: view)
        }
        if let view, !common.isDescendant(of: view) {
            return refuse(
                "\(view.mention) does not hold both of its items. Set isActive in place of adding it",
                on: view)
        }
        uninstall()
        holder = view ?? common
        holder?.held.append(self)
        holder?.setNeedsLayout()
    }

    /// The view or guide inside a value. An optional one arrives as `Any` from an outlet-style property.
    static func item(_ value: Any) -> AnyObject? {
        unwrapped(value).flatMap { $0 as? UIView ?? $0 as? UILayoutGuide }
    }

    nonisolated static func unwrapped(_ value: Any) -> Any? {
        if type(of: value) is AnyClass { return value }
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value
    }

    private func uninstall() {
        guard let holder else { return }
        if let index = holder.held.lastIndex(of: self) { holder.held.remove(at: index) }
        holder.setNeedsLayout()
        self.holder = nil
    }

    /// Why UIKit refuses these items and attributes.
    private var objection: String? {
        guard items.allSatisfy({ $0.object != nil }) else {
            return "an item is gone, or is no view or layout guide. Use views that something holds"
        }
        guard let own = first.attribute.modelled?.attribute else {
            return "its first attribute is notAnAttribute. Name an edge or a length"
        }
        guard let other = second?.attribute.modelled?.attribute else {
            return own.isLength ? nil : "a position cannot equal a bare number. Tie it to another view's edge"
        }
        if let objection = own.objection(to: other) { return "\(objection). Use attributes of one kind" }
        return !own.isLength && multiplier == 0
            ? "a position cannot have a multiplier of 0. Tie it to the superview's edge" : nil
    }

    private func refuse(_ reason: String, on view: UIView?) {
        Misuse.report(
            "The constraint '\(description)' cannot be activated: \(reason).",
            on: items.compactMap(\.view) + (view.map { [$0] } ?? []), at: source)
    }
}
