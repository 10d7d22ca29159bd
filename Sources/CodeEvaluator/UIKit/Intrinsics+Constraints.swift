import LayoutModel
import SourceSyntax

/// An attribute of a view or a guide. In a guide that every view has, only its view and its rectangle count.
struct Anchor: LayoutPart {
    let record: AnchorRecord

    init(_ record: AnchorRecord) { self.record = record }

    func view(in store: ViewStore) -> Instance? { store.instances[record.view] }
}

/// One of the graph's constraints.
final class ConstraintState: LayoutPart {
    let id: ViewGraph.ConstraintID
    /// By the setting that is unknown.
    var unknowns: [String: UnknownEffect] = [:]

    init(_ id: ViewGraph.ConstraintID) { self.id = id }

    func view(in store: ViewStore) -> Instance? {
        store.instances[store.graph.record(of: id, in: .all).first.view]
    }
}

extension Intrinsics {
    static let constraints: [String: Intrinsic] = [
        "NSLayoutAnchor.constraint": { call in
            // The label spells the relation, and whether the gap is the system's.
            let label = call.member.function?.parameters.first?.label?.text ?? ""
            let relation: LayoutRelation =
                label.hasPrefix("greater")
                ? .greaterThanOrEqual : label.hasPrefix("less") ? .lessThanOrEqual : .equal
            let (machine, other) = (call.machine, call[named: "anchor"])
            guard label.contains("SystemSpacing") else {
                return try machine.makeConstraint(
                    call.receiver, relation, other, multiplier: call[named: "multiplier"],
                    constant: call[named: "constant"])
            }
            let gap = try machine.apply(
                "*", call[1], .real(machine.systemSpacing(from: other, to: call.receiver)))
            return try machine.makeConstraint(call.receiver, relation, other, multiplier: nil, constant: gap)
        },
        "NSLayoutConstraint.init": { call in
            let machine = call.machine
            let relations: [String?: LayoutRelation] = [
                "equal": .equal, "lessThanOrEqual": .lessThanOrEqual,
                "greaterThanOrEqual": .greaterThanOrEqual,
            ]
            let first =
                try relations[call[2].caseName] == nil
                ? call[2] : machine.anchor(call[1].caseName, of: call[0]) ?? call[0]
            let second = call[3].isNull ? nil : try machine.anchor(call[4].caseName, of: call[3]) ?? call[3]
            return try machine.makeConstraint(
                first, relations[call[2].caseName] ?? .equal, second, multiplier: call[5], constant: call[6])
        },
        "NSLayoutConstraint.constraints": {
            try $0.machine.constraints(
                inVisualFormat: $0.text($0[0]).string, options: $0[1], metrics: $0[2], views: $0[3])
        },
        "NSLayoutConstraint.isActive": { call in
            call.machine.survey == nil
                ? .bool(call.machine.views.graph.holder(of: try call.constraint.id) != nil)
                : .unknown(Unknown("isActive"))
        },
        "NSLayoutConstraint.isActive=": { call in
            try call.machine.setActive(call[0], call.constraint)
            return .void
        },
        "NSLayoutConstraint.constant": { try $0.object.fields["constant"] ?? .real($0.record.constant) },
        "NSLayoutConstraint.constant=": { call in
            try call.machine.setConstant(call[0], of: call.object)
            return .void
        },
        "NSLayoutConstraint.priority": { .real(try $0.record.priority) },
        "NSLayoutConstraint.priority=": { call in
            try call.machine.setPriority(call[0], of: call.constraint)
            return .void
        },
        "NSLayoutConstraint.multiplier": { .real(try $0.record.multiplier) },
        "NSLayoutConstraint.identifier": { try $0.object.fields["identifier"] ?? .null },
        "NSLayoutConstraint.identifier=": { call in
            try call.object.fields["identifier"] = call[0]
            // One from a nib keeps its id there, by which `fix` finds it.
            let id = try call.constraint.id
            if case .text(let name) = call[0], !name.hasSample, call.machine.views.graph[nameOf: id] == nil {
                call.machine.views.graph[nameOf: id] = name.string
            }
            return .void
        },
        "NSLayoutConstraint.isExcludedFromScaling=": { call in
            call.machine.views.graph.setScaled(!call.machine.isTrue(call[0]), of: try call.constraint.id)
            return .void
        },
        "NSLayoutConstraint.relation": { call in
            let relation = try call.record.relation
            return call.machine.symbol(
                relation == .equal
                    ? "equal" : relation == .lessThanOrEqual ? "lessThanOrEqual" : "greaterThanOrEqual",
                of: call.member.shape)
        },
        "NSLayoutConstraint.firstItem": { try $0.item(of: $0.record.first) },
        "NSLayoutConstraint.secondItem": { try $0.item(of: $0.record.second) },
        "NSLayoutConstraint.firstAttribute": { try $0.attribute(of: $0.record.first) },
        "NSLayoutConstraint.secondAttribute": { try $0.attribute(of: $0.record.second) },
        "UIView.constraints": { call in
            .array(
                try call.machine.each(call.machine.views.graph.constraints(heldBy: call.state.item)) {
                    .object(call.machine.instance(of: $0))
                })
        },
    ]

    static var anchors: [String: Intrinsic] {
        var all: [String: Intrinsic] = [:]
        for name in LayoutAttribute.allCases.map(\.rawValue) {
            all["LayoutItem.\(name)Anchor"] = { try $0.need($0.machine.anchor(name, of: $0.receiver)) }
        }
        return all
    }
}

extension Call {
    var constraint: ConstraintState { get throws { try need(receiver.object?.payload as? ConstraintState) } }

    fileprivate var record: ConstraintRecord {
        get throws {
            machine.views.graph.record(of: try constraint.id, in: machine.environment.device.sizeClasses)
        }
    }

    fileprivate func item(of anchor: AnchorRecord?) -> Value {
        anchor.flatMap { machine.views.instances[$0.view] }.map(Value.object) ?? .null
    }

    fileprivate func attribute(of anchor: AnchorRecord?) -> Value {
        let spelling = LayoutAttribute.spellings.first {
            $0.attribute == anchor?.attribute && ($0.guide == .margins) == (anchor?.guide == .margins)
        }
        return machine.symbol(
            spelling?.name ?? anchor?.attribute.rawValue ?? "notAnAttribute", of: member.shape)
    }
}
