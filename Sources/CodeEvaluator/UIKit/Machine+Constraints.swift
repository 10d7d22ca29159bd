import LayoutModel
import SourceSyntax
import TextMetrics

/// Making and changing constraints, for anchors, the Visual Format Language and SnapKit alike.
extension Machine {
    private static let attributes = Dictionary(
        uniqueKeysWithValues: LayoutAttribute.spellings.map { ($0.name, ($0.attribute, $0.guide)) })

    /// The anchor of a view or a guide for an attribute as UIKit spells it.
    func anchor(_ name: String?, of item: Value) throws -> Value? {
        guard let (attribute, implied) = name.flatMap({ Self.attributes[$0] }),
            let object = try resolved(item).object
        else { return nil }
        var record: AnchorRecord
        if let guide = object.payload as? Anchor {
            record = AnchorRecord(guide.record.view, attribute.onGuide, guide: guide.record.guide)
        } else if let state = object.view {
            record = AnchorRecord(
                try state.whole.map { try guide(for: object, in: $0) } ?? state.item, attribute,
                guide: state.whole == nil ? implied : .bounds)
        } else {
            return nil
        }
        if views.graph.isGuide(record.view) { record.guide = .bounds }
        return .object(Instance(program.builtIn("NSLayoutAnchor"), payload: Anchor(record)))
    }

    func instance(of id: ViewGraph.ConstraintID) -> Instance {
        let instance =
            views.constraints[id]
            ?? track(Instance(program.builtIn("NSLayoutConstraint"), payload: ConstraintState(id)))
        views.constraints[id] = instance
        return instance
    }

    /// An inactive constraint between two anchors. If one is unknown, so is the constraint, and the other's view is marked.
    func makeConstraint(
        _ first: Value, _ relation: LayoutRelation, _ second: Value?, multiplier: Value?, constant: Value?
    ) throws -> Value {
        let anchors = [first, second].map { ($0?.object?.payload as? Anchor)?.record }
        let factor = try multiplier.map(length) ?? 1
        guard let own = anchors[0], second == nil || anchors[1] != nil, let factor else {
            let missing = anchors[0] == nil ? first : factor == nil ? multiplier : second
            for case let anchor? in anchors {
                survey?.note(anchor, isFirst: anchor == anchors[0])
                guard anchor == anchors[0] || views.instances[anchor.view] !== survey?.root,
                    let view = views.instances[anchor.view]
                else { continue }
                noteUnknown(
                    .value(setting: "constraint", path: cause(in: missing ?? .void)), on: view,
                    as: .constrains, along: anchor.attribute.axis)
            }
            return unknown("a constraint", .named(program.builtIn("NSLayoutConstraint")))
        }
        let other = factor == 0 && own.attribute.isLength ? nil : anchors[1]
        var objection =
            other.map { own.attribute.objection(to: $0.attribute) }
            ?? (own.attribute.isLength ? nil : "a position cannot equal a number")
        if other != nil, factor == 0 { objection = "a position cannot have a multiplier of 0" }
        if let objection {
            noteUnknown(
                .misuse("UIKit refuses this constraint, since \(objection)."), on: views.instances[own.view],
                as: .constrains)
            return unknown("a constraint", .named(program.builtIn("NSLayoutConstraint")))
        }
        let made = try add(ConstraintRecord(own, relation, other, multiplier: other == nil ? 1 : factor))
        if let constant { try setConstant(constant, of: made) }
        return .object(made)
    }

    private func add(_ record: ConstraintRecord) throws -> Instance {
        var record = record
        record.location = location
        try chargeItem()
        return instance(of: views.graph.makeConstraint(record))
    }

    func setConstant(_ value: Value, of constraint: Instance) throws {
        guard let state = constraint.payload as? ConstraintState else { return }
        let (record, known) = (
            views.graph.record(of: state.id, in: environment.device.sizeClasses), try length(value)
        )
        if known != record.constant { touch(state, .setsConstant) }
        guard survey == nil else { return }
        watch(.constant(state.id))
        constraint.fields["constant"] = try coerce(value, to: .named(program.builtIn("CGFloat")))
        state.unknowns["constant"] =
            known != nil
            ? nil
            : effect(
                .value(setting: "constant", path: cause(in: value)), as: .setsConstant,
                along: record.first.attribute.axis)
        // An unknown constant keeps what a nib gave it. A new length gets a guess, which is better than none at all.
        let guess =
            record.second == nil && record.constant == 0 && record.relation == .equal
            ? Self.guess.length : record.constant
        if known ?? guess != record.constant { views.graph.setConstant(known ?? guess, of: state.id) }
    }

    func setPriority(_ value: Value, of state: ConstraintState) throws {
        let (record, known) = (
            views.graph.record(of: state.id, in: environment.device.sizeClasses), try priority(value)
        )
        if known != record.priority { touch(state, .setsPriority) }
        guard survey == nil else { return }
        state.unknowns["priority"] =
            known != nil
            ? nil
            : effect(
                .value(setting: "priority", path: cause(in: value)), as: .setsPriority,
                along: record.first.attribute.axis)
        if let known, known != record.priority { views.graph.setPriority(known, of: state.id) }
    }

    func priority(_ value: Value) throws -> Double? {
        try length(coerce(value, to: .named(program.builtIn("UILayoutPriority")))).map {
            min(max($0, 1), 1000)
        }
    }

    func setActive(_ value: Value, _ state: ConstraintState) throws {
        let (record, wasActive) = (
            views.graph.record(of: state.id, in: .all), views.graph.holder(of: state.id) != nil
        )
        if let survey {
            let isActive = value.isUnknown ? !wasActive : isTrue(value)
            if wasActive, !isActive { touch(state, .setsActive) }
            guard isActive, !wasActive else { return }
            // A view that holds the other is only measured from.
            for case let anchor? in [record.first, record.second] {
                survey.note(anchor, isFirst: anchor == record.first)
                guard anchor == record.first || !views.graph.holds(anchor.view, record.first.view),
                    let view = views.instances[anchor.view]
                else { continue }
                touch(view, .constrains, along: anchor.attribute.axis)
            }
            return
        }
        try charge(
            views.graph.lineage(of: record.first.view).count { _ in true }
                + (views.graph.holder(of: state.id).map { views.graph.constraints(heldBy: $0).count / 8 } ?? 0)
        )
        guard isTrue(value) else { return wasActive ? views.graph.deactivate(state.id) : () }
        guard !wasActive else { return }
        do throws(LayoutError) { try views.graph.activate(state.id) } catch {
            for case let anchor? in [record.first, record.second] {
                let cause = UnknownEffect.Cause.misuse(
                    "The two views of this constraint have no common ancestor, and UIKit would throw.")
                noteUnknown(
                    cause, on: views.instances[anchor.view], as: .constrains, along: anchor.attribute.axis)
            }
        }
    }

    private func touch(_ state: ConstraintState, _ kind: CodeFact.Kind) {
        survey?.constraintFacts[state.id, default: []].append(
            fact(kind, along: views.graph.record(of: state.id, in: .all).first.attribute.axis))
    }

    /// UIKit's standard gap between two anchors. Between baselines it comes from the fonts.
    func systemSpacing(from upper: Value?, to lower: Value) -> Double {
        let fonts = [lower, upper].map { value -> TextFont? in
            guard let anchor = value?.object?.payload as? Anchor, anchor.record.attribute.isBaseline,
                let view = anchor.view(in: views)
            else { return nil }
            return description(of: view).details.text?.runs.first?.font
        }
        if fonts.contains(where: { $0?.style != nil }) { inputs.insert(.textSize) }
        let sized = fonts.map { $0?.adjusted(to: environment.textSize) }
        return StackSettings.systemSpacing(
            toBaselineOf: sized[0], fromBaselineOf: sized[1], measurer: options.measurer)
    }

    func constraints(inVisualFormat format: String, options: Value, metrics: Value, views named: Value) throws
        -> Value
    {
        func pairs(_ value: Value) -> [(String, Value)] {
            guard case .dictionary(let pairs) = value else { return [] }
            return pairs.compactMap {
                if case .text(let key) = $0.key { (key.string, $0.value) } else { nil }
            }
        }
        try charge(format.utf8.count)
        let items = Dictionary(
            try pairs(named).compactMap { name, value in
                try resolved(value).object?.view.map { (name, $0.item) }
            }
        ) { $1 }
        let numbers = Dictionary(
            try pairs(metrics).compactMap { name, value in try length(value).map { (name, $0) } }
        ) { $1 }
        var reader = VisualFormat(
            metrics: numbers, view: { items[$0] }, viewNames: { items.keys.sorted() },
            parent: views.graph.parent(of:))
        let names = options.optionNames
        reader.direction =
            names.contains("directionLeftToRight")
            ? .leftToRight : names.contains("directionRightToLeft") ? .rightToLeft : .leadingToTrailing
        reader.spacesBaselines = names.contains("spacingBaselineToBaseline")
        reader.alignment = LayoutAttribute.allCases.filter {
            names.contains("alignAll" + $0.rawValue.withCapital)
        }
        let records: [ConstraintRecord]
        do throws(LayoutError) { records = try reader.constraints(format) } catch {
            let cause = UnknownEffect.Cause.misuse(
                "This visual format could not be worked out: \(error.message.prefix { $0 != "\n" })")
            for view in items.isEmpty ? [nil] : items.values.sorted().map({ views.instances[$0] }) {
                noteUnknown(cause, on: view, as: .constrains)
            }
            return .array([])
        }
        return .array(try records.map { .object(try add($0)) })
    }
}
