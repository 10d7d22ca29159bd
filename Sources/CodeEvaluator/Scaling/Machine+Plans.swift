import ScalingFactors
import SourceSyntax

/// Reading the values of `UIKitScaling`'s types. Each is nil if a part of it is unknown.
extension Machine {
    /// A plan that an app declares as a static constant. A whole app's has hundreds of scenes, so all runs share one reading.
    func sharedPlan(_ member: Member, reading evaluate: () throws -> Value) throws -> Value {
        let key = ObjectIdentifier(member)
        if program.plans[key] == nil {
            let before = inputs
            inputs = []
            defer { inputs.formUnion(before) }
            let value = try outsideLimit(evaluate)
            // One that is made from the screen's size is another on each screen.
            guard let plan = try outsideLimit({ try plan(in: value) }), inputs.isEmpty else { return value }
            program.plans[key] = plan
        }
        return .record(track(Instance(program.builtIn("ScalingPlan"), payload: program.plans[key])))
    }

    func floors(in value: Value) throws -> ScalingFloors? {
        try lengths(["fontSize", "hairline", "tapTarget"], of: value, as: "ScalingFloors").map {
            ScalingFloors(fontSize: $0[0], hairline: $0[1], tapTarget: $0[2])
        }
    }

    func factors(in value: Value) throws -> ScaleFactors? {
        let parts = ScaleFactors.Part.allCases
        return try lengths(parts.map { Name($0.rawValue) }, of: value, as: "ScaleFactors").map { numbers in
            zip(parts, numbers).reduce(into: ScaleFactors()) { $0[$1.0] = $1.1 }
        }
    }

    func plan(in value: Value) throws -> ScalingPlan? {
        if let shared = value.instance?.payload as? ScalingPlan { return shared }
        guard value.instance != nil, let floors = try floors(in: member("floors", of: value)) else {
            return nil
        }
        if case .dictionary(let pairs) = try member("scenes", of: value), !pairs.isEmpty {
            var scenes: [String: ScalingPlan] = [:]
            for (key, scene) in pairs {
                guard case .text(let name) = key, let plan = try plan(in: scene) else { return nil }
                scenes[name.string] = plan
            }
            return ScalingPlan(scenes: scenes)
        }
        var plan = ScalingPlan(floors: floors)
        for screen in try elements(of: member("screens", of: value)) {
            guard let size = try lengths(["width", "height", "top"], of: screen, as: "Any"),
                let factors = try factors(in: member("factors", of: screen))
            else { return nil }
            plan.screens.append(
                ScalingPlan.Screen(width: size[0], height: size[1], top: size[2], factors: factors))
        }
        func names(_ name: Name, of value: Value) throws -> Set<String> {
            Set(
                try elements(of: member(name, of: value)).compactMap {
                    if case .text(let text) = $0 { text.string } else { nil }
                })
        }
        (plan.unscaledViews, plan.unscaledConstraints) = (
            try names("unscaledViews", of: value), try names("unscaledConstraints", of: value)
        )
        let design = try member("design", of: value)
        guard !design.isNull else { return plan }
        guard let width = try length(member("width", of: design)) else { return nil }
        func side(_ name: Name) throws -> Double? {
            let side = try member(name, of: design)
            return side.isNull ? nil : try length(side)
        }
        plan.design = try ScalingPlan.Design(
            width: width, turns: isTrue(member("turns", of: design)),
            guardsControls: isTrue(member("guardsControls", of: design)),
            shrinksText: isTrue(member("shrinksText", of: design)), covers: names("covers", of: design),
            rootWidth: side("rootWidth"),
            rootHeight: side("rootHeight"))
        return plan
    }
}
