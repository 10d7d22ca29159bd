import LayoutModel
import LayoutScaling
import ScalingFactors
import SourceSyntax

/// What `UIKitScaling` has changed, so that a second call starts from the design again.
struct ScalingLedger {
    var views: [ViewItem: (designed: ViewDescription, scaled: ViewDescription)] = [:]
    var constants: [ViewGraph.ConstraintID: (designed: Double, scaled: Double)] = [:]
    /// The last policy that each view was given, which may scale its own size as well.
    var policies: [ViewItem: ScalingPolicy] = [:]
}

extension Intrinsics {
    /// The calls of `UIKitScaling`. Each applies the policy that a seeded test holds equal to it.
    static let scaling: [String: Intrinsic] = [
        "UIView.scale": { call in
            try call.notePlan()
            guard try !call.isCoveredByHost() else { return .void }
            return try call.scale(under: call.policy(isUniform: false))
        },
        "UIView.scaleUniformly": { try $0.scale(under: $0.policy(isUniform: true)) },
    ]
}

extension Call {
    /// Nil if an argument is unknown.
    fileprivate func policy(isUniform: Bool) throws -> ScalingPolicy? {
        guard !values.contains(where: \.isUnknown) else { return nil }
        let floors = try self[named: "floors"].flatMap(machine.floors(in:))
        if let value = self[named: "plan"] { return try machine.plan(in: value).map(policy(for:)) }
        if let factors = self[named: "factors"] {
            return try machine.factors(in: factors).map { .factors($0, floors: floors ?? ScalingFloors()) }
        }
        let (small, medium) = (try machine.real(self[named: "kFor5"]), try machine.real(self[named: "kFor8"]))
        var policy =
            isUniform
            ? ScalingPolicy.uniform(maxFactor: try real(0), kFor5: small, kFor8: medium)
            : .classic(kFor5: small, kFor8: medium)
        policy.floors = floors ?? policy.floors
        return policy
    }

    fileprivate func scale(under policy: ScalingPolicy?) throws -> Value {
        let (store, view, device) = (machine.views, try view, machine.environment.device)
        guard store.appliesScaling, machine.survey == nil else { return .void }
        machine.inputs.insert(.screen)
        store.restoreDesign(under: try state.item)
        var design = try machine.scene(of: view)
        if let size = try self[named: "baseline"].flatMap({
            try machine.lengths(["width", "height"], of: $0, as: "ScalingBaseline")
        }) {
            design?.baseline = Device(width: size[0], height: size[1])
        }
        store.scaling.policies[try state.item] = policy
        guard let policy, let scaled = try? design?.scaled(by: policy, for: device) else {
            machine.noteUnknown(
                .value(
                    setting: "scaling",
                    path: values.map { machine.cause(in: $0) }.first { $0 != "…" } ?? "its arguments"),
                on: view)
            return .void
        }
        store.take(scaled.resolved(for: device.sizeClasses), under: try state.item, on: device)
        return .void
    }

    /// A plan stops where another scene starts. An app's plan has one for each of those that it knows.
    private func policy(for plan: ScalingPlan) throws -> ScalingPolicy {
        let (root, isOfApp) = (try view, !plan.scenes.isEmpty)
        guard machine.views.appliesScaling, machine.survey == nil, let scene = try machine.scene(of: root)
        else { return .none }
        let own =
            isOfApp
            ? plan.scene(knownAs: machine.identifiers(of: root) + root.classNames) ?? ScalingPlan() : plan
        var reach = PlanReach()
        for (id, inner) in machine.innerScenes(of: root, in: scene)
        where own.design?.covers(inner.classes, isController: inner.isController) != true {
            reach.inner[id] =
                plan.scene(knownAs: inner.classes) ?? (inner.isApart ? inner.plan ?? ScalingPlan() : nil)
        }
        if own.design != nil { reach.late = machine.views.standingLate(under: try state.item, in: scene) }
        return .plan(own, reaching: reach)
    }

    /// Whether the scene around the view has been checked with it, and has scaled it already.
    fileprivate func isCoveredByHost() throws -> Bool {
        let (store, view) = (machine.views, try view)
        return sequence(first: view, next: store.parent(of:)).dropFirst().contains { host in
            host.view.flatMap { store.scaling.policies[$0.item]?.plan?.design }?
                .covers(view.classNames, isController: view.view?.controller != nil) == true
        }
    }

    /// Records a call of `scale(plan:)`, or one that takes a plan's place.
    fileprivate func notePlan() throws {
        let given = self[named: "plan"]
        var name: String?
        if case .symbol(let symbol)? = given { name = symbol.name.text }
        if case .unknown(let unknown)? = given {
            name = unknown.path.split(separator: ".").last.map(String.init)
        }
        let plan = try given == nil ? ScalingPlan() : given.flatMap(machine.plan(in:))
        let call = PlanUse.Call(place: machine.site.place, plan: plan, name: name)
        guard let survey = machine.survey else { return machine.views.note(call, on: try state.item) }
        // The scene's own methods that never ran do not count. A host's, such as a table's data source, do.
        if !survey.subjects.isEmpty, try view === survey.root { survey.planCall = call }
    }
}

extension ViewStore {
    /// Undoes an earlier call wherever code has changed nothing since.
    fileprivate func restoreDesign(under root: ViewItem) {
        if scaling.policies[root] != nil { graph.blank.metricScale = 1 }
        for item in graph.items(from: root) {
            if let (designed, scaled) = scaling.views[item], graph[item].description.looksLike(scaled) {
                graph[item].description = designed
            }
        }
        for id in graph.constraints(from: root) {
            if let (designed, scaled) = scaling.constants[id],
                graph.record(of: id, in: .all).constant == scaled
            {
                graph.setConstant(designed, of: id)
            }
        }
    }

    /// Writes the lengths of a scaled scene back, so that later code sees them and may undo them.
    fileprivate func take(_ scene: LayoutScene, under root: ViewItem, on device: Device) {
        let ids = graph.constraints(from: root)
        for (id, record) in zip(ids, scene.constraintRecords.suffix(ids.count))
        where record.sizeClasses.contains(device.sizeClasses) {
            scaling.constants[id] = (graph.record(of: id, in: device.sizeClasses).constant, record.constant)
            graph.setConstant(record.constant, of: id)
        }
        for (index, item) in graph.items(from: root).enumerated() {
            let designed = graph[item].description
            var scaled = designed
            (scaled.record.intrinsic, scaled.details) = (
                scene.records[index].intrinsic, scene[details: index]
            )
            if index == 0 { scaled.details.placement = designed.details.placement }
            (graph[item].description, graph[item].variants) = (scaled, [])
            scaling.views[item] = (designed, scaled)
        }
        graph.blank.metricScale = scene.metricScale
    }
}
