import LayoutModel
import SourceSyntax

/// One line of a SnapKit block, such as `make.top.leading.equalToSuperview().inset(8)`, or one side of it.
final class SnapDescription: LayoutPart {
    let item: Value
    let site: Site
    var attributes: [String] = []
    var relation: LayoutRelation?
    /// A view, a guide or some of their attributes; nil for the superview.
    var target: Value?
    var isForSuperview = false
    var constant = Value.real(0)
    var isInset = false
    var multiplier = Value.real(1)
    var priority: Value?
    var label: Value?
    /// What it has become, once it was asked for.
    var made: [(attribute: String, constraint: Instance)]?

    init(_ item: Value, at site: Site) { (self.item, self.site) = (item, site) }

    func view(in store: ViewStore) -> Instance? { item.object?.view == nil ? nil : item.object }

    /// The attributes behind each of SnapKit's names.
    static let names: [String: [String]] = Dictionary(
        uniqueKeysWithValues: LayoutAttribute.spellings.map { ($0.name, [$0.name]) }
    ).merging([
        "edges": ["left", "top", "right", "bottom"], "horizontalEdges": ["left", "right"],
        "verticalEdges": ["top", "bottom"],
        "directionalEdges": ["leading", "top", "trailing", "bottom"],
        "directionalHorizontalEdges": ["leading", "trailing"],
        "directionalVerticalEdges": ["top", "bottom"], "size": ["width", "height"],
        "center": ["centerX", "centerY"],
        "margins": ["leftMargin", "topMargin", "rightMargin", "bottomMargin"],
        "directionalMargins": ["leadingMargin", "topMargin", "trailingMargin", "bottomMargin"],
        "centerWithinMargins": ["centerXWithinMargins", "centerYWithinMargins"],
    ]) { $1 }
}

/// The lines of one block.
private final class SnapBlock {
    let item: Value
    var lines: [SnapDescription] = []

    init(_ item: Value) { self.item = item }
}

extension Intrinsics {
    static let snapKit: [String: Intrinsic] = [
        "ConstraintViewDSL._run": {
            try $0.machine.runSnapBlock(
                $0[1], on: $0.machine.member("_item", of: $0.receiver), mode: $0[0].caseName)
        },
        "ConstraintMakerEditable.equalTo": { try $0.relate(.equal) },
        "ConstraintMakerEditable.equalToSuperview": { try $0.relate(.equal) },
        "ConstraintMakerEditable.lessThanOrEqualTo": { try $0.relate(.lessThanOrEqual) },
        "ConstraintMakerEditable.lessThanOrEqualToSuperview": { try $0.relate(.lessThanOrEqual) },
        "ConstraintMakerEditable.greaterThanOrEqualTo": { try $0.relate(.greaterThanOrEqual) },
        "ConstraintMakerEditable.greaterThanOrEqualToSuperview": { try $0.relate(.greaterThanOrEqual) },
        "ConstraintMakerEditable.offset": { call in
            try call.editing { ($0.constant, $0.isInset) = (call[0], false) }
        },
        "ConstraintMakerEditable.inset": { call in
            try call.editing { ($0.constant, $0.isInset) = (call[0], true) }
        },
        "ConstraintMakerEditable.multipliedBy": { call in try call.editing { $0.multiplier = call[0] } },
        "ConstraintMakerEditable.priority": { call in try call.editing { $0.priority = call[0] } },
        "ConstraintMakerEditable.labeled": { call in try call.editing { $0.label = call[0] } },
        "ConstraintMakerEditable.constraint": {
            .object(Instance($0.machine.program.builtIn("Constraint"), payload: try $0.line))
        },
        "Constraint.layoutConstraints": {
            .array(try $0.machine.constraints(of: $0.line).map { .object($0.constraint) })
        },
        "Constraint.update": { call in
            let (machine, line) = (call.machine, try call.line)
            let made = try machine.constraints(of: line)
            (line.constant, line.isInset) = (call[0], call[named: "inset"] != nil)
            for (attribute, constraint) in made {
                try machine.setConstant(machine.constant(of: line, for: attribute), of: constraint)
            }
            return call.receiver
        },
    ]

    static var snapAttributes: [String: Intrinsic] {
        var all: [String: Intrinsic] = [:]
        for (name, attributes) in SnapDescription.names {
            all["ConstraintAttributes.\(name)"] = { call in
                let (machine, object) = (call.machine, try call.object)
                if let line = object.payload as? SnapDescription {
                    line.attributes = (line.attributes + attributes).uniqued()
                    return call.receiver
                }
                let block = object.payload as? SnapBlock
                let line = SnapDescription(block?.item ?? object.fields["_item"] ?? .void, at: machine.site)
                line.attributes = attributes
                block?.lines.append(line)
                return .object(Instance(machine.program.builtIn("ConstraintMakerEditable"), payload: line))
            }
        }
        return all
    }
}

extension Call {
    fileprivate var line: SnapDescription {
        get throws { try need(receiver.object?.payload as? SnapDescription) }
    }

    fileprivate func editing(_ change: (SnapDescription) throws -> Void) throws -> Value {
        try change(line)
        return receiver
    }

    /// A number, a size, a point or insets are a constant. Anything else is what the view is tied to.
    fileprivate func relate(_ relation: LayoutRelation) throws -> Value {
        try editing { line in
            (line.relation, line.isForSuperview) = (relation, member.name.text.hasSuffix("Superview"))
            guard var target = values.first, !target.isNull else { return }
            if case .function = target,
                let parent = line.view(in: machine.views).flatMap(machine.views.parent)
            {
                target = try machine.call(target, [Passed(nil, .object(parent))])
            }
            let isLength = line.attributes.allSatisfy { $0 == "width" || $0 == "height" }
            if try machine.resolved(target).object != nil || target.isUnknown && !isLength {
                line.target = target
            } else {
                line.constant = target
            }
        }
    }
}

extension Machine {
    /// Runs a block, and then makes, remakes, updates or only prepares its constraints.
    fileprivate func runSnapBlock(_ body: Value, on item: Value, mode: String?) throws -> Value {
        let (block, view) = (SnapBlock(item), item.object)
        if let view, view.view?.whole == nil, view.type.isView {
            try write(.bool(false), to: "translatesAutoresizingMaskIntoConstraints", of: .object(view))
        }
        let earlier = try (view?.view?.snaps ?? []).flatMap(constraints(of:)).map(\.constraint)
        try charge(earlier.count)
        if mode == "remake" {
            for constraint in earlier { try write(.bool(false), to: "isActive", of: .object(constraint)) }
            if survey == nil { view?.view?.snaps = [] }
        }
        try call(body, [Passed(nil, .object(Instance(program.builtIn("ConstraintMaker"), payload: block)))])
        let start = site
        defer { site = start }
        for line in block.lines where mode != "prepare" {
            site = line.site
            for (attribute, constraint) in try constraints(of: line) {
                if mode == "update",
                    let twin = try earlier.first(where: {
                        try charge()
                        return areTwins($0, constraint)
                    })
                {
                    try setConstant(constant(of: line, for: attribute), of: twin)
                } else {
                    try write(.bool(true), to: "isActive", of: .object(constraint))
                }
            }
            if survey == nil, mode != "update" || earlier.isEmpty { view?.view?.snaps.append(line) }
        }
        return .array(block.lines.map { .object(Instance(program.builtIn("Constraint"), payload: $0)) })
    }

    private func areTwins(_ one: Instance, _ other: Instance) -> Bool {
        let records = [one, other].compactMap {
            ($0.payload as? ConstraintState).map { views.graph.record(of: $0.id, in: .all) }
        }
        guard records.count == 2 else { return false }
        return (
            records[0].first, records[0].second, records[0].relation, records[0].multiplier,
            records[0].priority
        )
            == (
                records[1].first, records[1].second, records[1].relation, records[1].multiplier,
                records[1].priority
            )
    }

    fileprivate func constraints(of line: SnapDescription) throws -> [(
        attribute: String, constraint: Instance
    )] {
        if let made = line.made { return made }
        guard let relation = line.relation else { return [] }
        let start = site
        site = line.site
        defer { site = start }
        line.made = try line.attributes.compactMap { attribute in
            let first = try anchor(attribute, of: line.item) ?? line.item
            var second: Value?
            if line.target != nil || !(attribute == "width" || attribute == "height") || line.isForSuperview {
                guard let other = try secondAnchor(of: line, for: attribute) else {
                    // The view that is being checked has no superview here. Its host would place it.
                    if let anchor = first.object?.payload as? Anchor {
                        survey?.note(anchor.record, isFirst: true)
                    }
                    return nil
                }
                second = other
            }
            guard
                let made = try makeConstraint(
                    first, relation, second, multiplier: line.multiplier,
                    constant: constant(of: line, for: attribute)
                ).object,
                let state = made.payload as? ConstraintState
            else { return nil }
            if let priority = line.priority { try setPriority(priority, of: state) }
            if let label = line.label, line.attributes.count == 1 {
                try write(label, to: "identifier", of: .object(made))
            }
            return (attribute, made)
        }
        return line.made ?? []
    }

    private func secondAnchor(of line: SnapDescription, for attribute: String) throws -> Value? {
        guard let target = line.target else {
            let parent = line.item.object.flatMap { views.parent(of: $0) ?? $0.view?.whole }
            return try parent.flatMap { try anchor(attribute, of: .object($0)) }
        }
        guard let side = target.object?.payload as? SnapDescription else {
            return try anchor(attribute, of: target) ?? target
        }
        // Edges and margins pair up in order. Otherwise the first of the other side's attributes serves for all.
        let place =
            side.attributes.count == line.attributes.count ? line.attributes.firstIndex(of: attribute) : 0
        let name =
            side.attributes.contains(attribute) && line.attributes.count > 1
            ? attribute : side.attributes[place ?? 0]
        return try anchor(name, of: side.item) ?? side.item
    }

    /// The part of a line's number, size, point or insets that one attribute takes.
    fileprivate func constant(of line: SnapDescription, for attribute: String) throws -> Value {
        var value = line.constant
        if case .symbol(let symbol) = value { value = try numberNamed(by: symbol) ?? value }
        guard value.instance != nil || line.isInset else { return value }
        return try call(
            program.globals(named: "_snapConstant", from: Interfaces.file), on: nil,
            [Passed(nil, value), Passed(nil, .string(attribute))]) ?? value
    }
}
