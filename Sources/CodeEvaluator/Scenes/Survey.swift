import LayoutModel

/// What code that has not run may do to a scene: event handlers, kept closures, and the code of other classes.
///
/// It runs after the scene has been made. Every variable is then unknown, and a branch on one is taken both ways. What a
/// line would change is noted with its axis, and a line that changes nothing is not.
final class Survey {
    /// The scene's root.
    let root: Instance
    /// The objects that stand in for any other of their classes, while the code of other classes runs.
    var subjects: [Instance] = []
    var viewFacts: [ViewItem: [CodeFact]] = [:]
    var constraintFacts: [ViewGraph.ConstraintID: [CodeFact]] = [:]
    /// The size that a host gives the root by its frame.
    var rootSize: LayoutSize?
    /// Whether a host places the root by constraints, and the attributes that it ties.
    var isRootConstrained = false
    private(set) var rootAttributes: Set<LayoutAttribute> = []
    /// A host's call of `scale(plan:)` on the root.
    var planCall: PlanUse.Call?
    /// What the branches of the running function have returned so far.
    var results: [Value] = []

    init(root: Instance) { self.root = root }

    func standIn(for type: TypeInfo) -> Value? {
        subjects.first { $0.type === type && type.isApps }.map(Value.object)
    }

    /// A variable of an object may hold anything by the time that a handler runs.
    func blurring(_ value: Value, of member: Member, in instance: Instance) -> Value {
        guard instance.type.kind == .class, !member.modifiers.contains(.isConstant),
            !member.modifiers.contains(.isLazy), !member.context.isBuiltIn,
            value.looksLikeData || value.isNumber && !member.isPrivate
        else { return value }
        var shape = member.shape
        if shape.isAny, case .enumCase(let own, _) = value, let type = own.owner { shape = .named(type) }
        return .unknown(Unknown(member.name.text, shape))
    }

    func keep(_ flow: Flow) { if case .returned(let value) = flow { results.append(value) } }

    /// A function's result, with what its other branches gave.
    func merge(_ last: Value) -> Value { (results + [last]).reduce(.void, Self.either) }

    func takeResults() -> Value {
        defer { results = [] }
        return merge(.void)
    }

    /// What a local variable holds after an assignment, which may be one of several branches'.
    func assigning(_ new: Value, over old: Value) -> Value {
        if case .text(let text) = old, text.string.isEmpty { return new }
        if case .text = new, case .text = old { return Self.either(old, new) }
        return Self.either(new, old)
    }

    /// A value that may be either of two. Texts keep both. Numbers and flags that differ are unknown.
    static func either(_ one: Value, _ other: Value) -> Value {
        switch (one, other) {
        case (.void, _), (.null, _): if case .void = other { one } else { other }
        case (.text(let one), .text(let other)): .text(one.or(other))
        case (.text(let text), .unknown), (.unknown, .text(let text)):
            .text(text.or(Text("", hasSample: true)))
        case (.bool(let one, _), .bool(let other, _)) where one != other: .unknown(Unknown("a condition"))
        // An alpha that is never 0 hides nothing, whichever it is.
        case (.number(let first), .number(let second)) where first.value != second.value:
            .unknown(Unknown("a number").marked(isPositive: min(first.value, second.value) > 0))
        case (_, .unknown): other
        default: one
        }
    }

    func note(_ anchor: AnchorRecord, isFirst: Bool) {
        if isFirst, anchor.view == root.view?.item { rootAttributes.insert(anchor.attribute) }
    }

    /// Notes what a table's `rowHeight`, or its delegate, says of the root's height.
    func noteRowHeight(_ value: Value, at place: Place) {
        guard root.type.inherits("UITableViewCell"), let item = root.view?.item else { return }
        var isAutomatic = value.caseName == "automaticDimension"
        if case .number(let number) = value {
            // A row of no height is hidden, and says nothing of the height that it shows at.
            guard !(0..<1).contains(number.value) else { return }
            isAutomatic = number.value < 0
        }
        // What `super` gives is the storyboard's own height.
        if case .unknown(let unknown) = value, unknown.path.hasPrefix("tableView(") { return }
        viewFacts[item, default: []].append(
            CodeFact(
                kind: isAutomatic ? .sizesItself : .setsRowHeight, file: place.file ?? "",
                line: place.line ?? 0, along: .vertical))
    }
}

extension Unknown {
    fileprivate func marked(isPositive: Bool) -> Unknown {
        self.isPositive = isPositive
        return self
    }
}
