import LayoutModel
import LayoutScaling
import ScalingFactors
import SourceSyntax

/// What `UIKitScaling` has changed, so that a second call starts from the design again.
struct ScalingLedger {
    var views: [ViewItem: (designed: ViewDescription, scaled: ViewDescription)] = [:]
    var constants: [ViewGraph.ConstraintID: (designed: Double, scaled: Double)] = [:]
}

extension Intrinsics {
    /// The calls of `UIKitScaling`. Each applies the policy that a seeded test holds equal to it.
    static let scaling: [String: Intrinsic] = [
        "UIView.scale": { try $0.scale(under: $0.policy(isUniform: false)) },
        "UIView.scaleUniformly": { try $0.scale(under: $0.policy(isUniform: true)) },
    ]
}

extension Call {
    /// Nil if an argument is unknown.
    fileprivate func policy(isUniform: Bool) throws -> ScalingPolicy? {
        guard !values.contains(where: \.isUnknown) else { return nil }
        let floors = try self[named: "floors"].flatMap(floors(in:))
        if let plan = self[named: "plan"] { return try self.plan(in: plan).map(ScalingPolicy.plan) }
        if let factors = self[named: "factors"] {
            return try self.factors(in: factors).map { .factors($0, floors: floors ?? ScalingFloors()) }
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

    private func floors(in value: Value) throws -> ScalingFloors? {
        try machine.lengths(["fontSize", "hairline", "tapTarget"], of: value, as: "ScalingFloors").map {
            ScalingFloors(fontSize: $0[0], hairline: $0[1], tapTarget: $0[2])
        }
    }

    private func factors(in value: Value) throws -> ScaleFactors? {
        try machine.lengths(
            ["horizontalGaps", "verticalGaps", "sizes", "fonts"], of: value, as: "ScaleFactors"
        )
        .map { ScaleFactors(horizontalGaps: $0[0], verticalGaps: $0[1], sizes: $0[2], fonts: $0[3]) }
    }

    private func plan(in value: Value) throws -> ScalingPlan? {
        guard value.instance != nil, let floors = try floors(in: machine.member("floors", of: value)) else {
            return nil
        }
        var plan = ScalingPlan(screens: [], floors: floors)
        for screen in try machine.elements(of: machine.member("screens", of: value)) {
            guard let size = try machine.lengths(["width", "height", "top"], of: screen, as: "Any"),
                let factors = try factors(in: machine.member("factors", of: screen))
            else { return nil }
            plan.screens.append(
                ScalingPlan.Screen(width: size[0], height: size[1], top: size[2], factors: factors))
        }
        func names(_ name: Name) throws -> Set<String> {
            Set(try machine.elements(of: machine.member(name, of: value)).map { try text($0).string })
        }
        (plan.unscaledViews, plan.unscaledConstraints) = (
            try names("unscaledViews"), try names("unscaledConstraints")
        )
        return plan
    }
}

extension ViewStore {
    /// Undoes an earlier call wherever code has changed nothing since.
    fileprivate func restoreDesign(under root: ViewItem) {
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
