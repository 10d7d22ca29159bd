import AppProject
import CodeEvaluator
import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import ScalingFactors

/// Holds the plan that `check` is given to the one that the app's source applies.
struct ShippedPlans: Sendable {
    private typealias Complaint = (message: String, place: Place?, severity: Severity)

    private let file: PlanFile
    private let inputs: Inputs
    /// Some call of the whole app's plan. The components that have none of their own are reached by it.
    private let appCall: PlanUse.Call?
    private let hasCallers: Bool
    /// By each scene's path and id.
    private let audits = Memo<[String], LayoutAudit?>()

    init(_ file: PlanFile, in inputs: Inputs) {
        (self.file, self.inputs) = (file, inputs)
        appCall = inputs.allScenes.lazy.compactMap(\.planCall).first(where: \.isStanding)
        hasCallers = inputs.allScenes.contains { !$0.states.isEmpty && inputs.planSite(of: $0).needsOwnCall }
    }

    /// The check of one scene on each screen. Nil where the plan does not scale it, or the app has no Swift to tell by.
    func audit(of input: InputScene) -> LayoutAudit? {
        audits.value(for: [input.path.text, input.scene.id]) { makeAudit(of: input) }
    }

    private func makeAudit(of input: InputScene) -> LayoutAudit? {
        let site = inputs.planSite(of: input)
        guard let entry = file[input], entry.isScaled, !site.isPreview, input.scene.isOfApp,
            !input.states.isEmpty || inputs.classes.contains(where: \.isEvaluated)
        else { return nil }
        let (plan, policy) = (entry.plan, inputs.settings.policy(for: input))
        let missing = missingCall(in: input, at: site, for: entry)
        let shipped = site.needsOwnCall || !entry.keepsDesign ? input.planCall : appCall
        let (names, newName) = (
            site.identifiers.map { "#" + $0 } + site.classes.map(\.name), file.appName(of: input)
        )
        return LayoutAudit { layout, _ in
            let (device, isScaled) = (layout.device, layout.scene.factors != .unscaled)
            let complaint =
                (isScaled ? missing : nil)
                ?? shipped.flatMap {
                    Self.otherPlan(in: $0, than: plan, of: entry, knownAs: names, not: newName, on: device)
                }
                ?? (isScaled ? Self.undoing(of: policy, in: layout, besides: entry.setByCode) : nil)
            guard let complaint else { return [] }
            var finding = Finding(
                .unapplied, severity: complaint.severity, views: [ViewID(0)], in: layout,
                message: complaint.message)
            if let place = complaint.place { finding.place = place }
            return [finding]
        }
    }

    private func missingCall(in input: InputScene, at site: PlanSite, for entry: PlanEntry) -> Complaint? {
        let member = entry.keepsDesign ? ScalingPlan.appMember : entry.member ?? entry.memberNames.plain
        let lead =
            "No code applies the plan of \(input.scene.name.quoted), so the app is not scaled as checked."
        guard !entry.keepsDesign || site.needsOwnCall else {
            let line = PlanSite(role: .controller).line(applying: member)
            return appCall == nil && hasCallers
                ? (
                    "\(lead) Add \(line.statement) \(line.whereabouts) of the controller that shows it.", nil,
                    .error
                ) : nil
        }
        guard input.planCall == nil else {
            guard site.hasStaticHeight, entry.limits.design?.rootHeight != nil,
                inputs.apps.swiftFileCount(naming: "scaledHeight", near: input.path) == 0
            else { return nil }
            let line = PlanSite.rowHeightLine
            return (
                "No code scales the row of \(input.scene.name.quoted). Return \(line.statement) \(line.whereabouts) of its table's controller.",
                nil, .error
            )
        }
        let line = site.line(applying: member)
        guard let owner = line.owner else {
            // Whoever shows a scene with no class may apply its plan, which the generated file names as well.
            guard entry.keepsDesign || inputs.apps.swiftFileCount(naming: member, near: input.path) < 2 else {
                return nil
            }
            return ("\(lead) Give it a class that has \(line.statement) \(line.whereabouts).", nil, .error)
        }
        guard input.states.first?.run.owner != nil else {
            return (
                "Whether \(owner.name) applies the plan of \(input.scene.name.quoted) is unknown, since it is not in Swift.",
                nil, .note
            )
        }
        return ("\(lead) Add \(line.statement) \(line.whereabouts).", site.classes.first?.place, .error)
    }

    /// - Parameter name: What the plan of the whole app should know the scene by.
    private static func otherPlan(
        in call: PlanUse.Call, than plan: ScalingPlan, of entry: PlanEntry, knownAs names: [String],
        not name: String?, on device: Device
    ) -> Complaint? {
        let (scene, place) = (entry.name.quoted, call.place.relative)
        let member = entry.keepsDesign ? ScalingPlan.appMember : entry.member
        guard let given = call.plan else {
            guard let named = call.name, let member, named != member else { return nil }
            return (
                "This applies .\(named), and the plan of \(scene) is .\(member). Use that.", place, .error
            )
        }
        let own = (given.scenes.isEmpty ? given : given.scene(knownAs: names)) ?? ScalingPlan()
        let (checked, shipped) = (plan.factors(on: device), own.factors(on: device))
        guard checked != shipped || checked != .unscaled && !own.hasLimits(of: plan) else { return nil }
        if let name, name.hasPrefix("#"), !names.contains(name), !given.scenes.isEmpty {
            return (
                "The app's plan cannot tell \(scene) from other scenes. Set the Restoration ID of its root to \(String(name.dropFirst()).quoted).",
                nil, .error
            )
        }
        return (
            "This gives \(scene) another scaling than the one that is checked. Use .\(member ?? "plan"), and write the Swift file again with 'pantograph plan --swift'.",
            place, .error
        )
    }

    /// The first length that the plan relies on, that code sets after the call, and that moves a frame.
    private static func undoing(of policy: ScalingPolicy, in layout: SolvedLayout, besides known: [String])
        -> Complaint?
    {
        let unknown = policy.reach.late.filter { !known.contains($0.key.name) }.sorted {
            $0.key.name < $1.key.name
        }
        func moves(without settings: some Collection<PlanReach.Setting>) -> Bool {
            var relied = policy
            for setting in settings { relied.reach.late[setting] = nil }
            let frames =
                (try? layout.scene.scaled(by: relied, for: layout.device).solved(
                    on: layout.device, options: layout.options))
            guard let frames else { return false }
            return frames.frames.indices.contains { view in
                frames.frames[view].edgeDistance(to: layout.frames[view]) > 0.5
                    || frames.text(of: view)?.fit.fontSize != layout.text(of: view)?.fit.fontSize
            }
        }
        guard !unknown.isEmpty, moves(without: unknown.map(\.key)) else { return nil }
        let (setting, place) = unknown.prefix(20).first { moves(without: [$0.key]) } ?? unknown[0]
        let remedy = "Move the call of scale(plan:) after that, or run 'pantograph plan' again."
        guard let place else {
            return (
                "Code adds \(setting.name.quoted) after the plan is applied, so it is not scaled. \(remedy)",
                nil, .error
            )
        }
        return (
            "This sets \(setting.name.quoted) again after the plan has scaled it. \(remedy)", place.relative,
            .error
        )
    }
}

extension ScalingPlan {
    fileprivate func hasLimits(of other: ScalingPlan) -> Bool {
        (design, floors, unscaledViews, unscaledConstraints) == (
            other.design, other.floors, other.unscaledViews, other.unscaledConstraints
        )
    }
}
