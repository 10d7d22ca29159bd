import CodeEvaluator
import LayoutModel
import LayoutReports
import LayoutScaling
import ScalingFactors
import TextFiles

/// How a scene's plan gets to its views in the app.
extension InputScene {
    /// The app's call that reaches the root, in the most ordinary state that has one.
    var planCall: PlanUse.Call? { states.lazy.compactMap(\.run.planUse.call).first }

    /// The views at which another scene may start: each one's classes, and whether every plan stops there.
    var innerScenes: [String: (classes: [String], isApart: Bool)] {
        guard states.isEmpty else {
            let all = states.flatMap(\.run.planUse.inner).map {
                ($0.key, ($0.value.classes, $0.value.isApart))
            }
            return Dictionary(all) { first, _ in first }
        }
        return Dictionary(classes.inner.filter { $0.view != scene.id }.map { ($0.view, ([$0.name], false)) })
        { first, _ in first }
    }

    /// What the app's call does not get to. Where it has none of this kind, that is a call where `plan` says to put it.
    func reach(keepingDesign: Bool, finding plan: (_ className: String) -> ScalingPlan?) -> PlanReach {
        var reach = PlanReach()
        for use in states.map(\.run.planUse) {
            let own = use.call?.isStanding == keepingDesign ? use.call?.late : nil
            reach.late.merge(own ?? (keepingDesign ? use.lateInLayout : use.lateAfterLoading)) { first, _ in
                first
            }
        }
        // A call that is made once does not scale the font that a handler sets later.
        for (view, lines) in facts.code where !keepingDesign && scene.indexByIdentifier[view] != nil {
            if let line = lines.first(where: { $0.kind == .setsFont && !$0.isUnknown }) {
                reach.late[.font(of: view)] = line.place
            }
        }
        for (view, inner) in innerScenes {
            let own = inner.classes.compactMap(plan).first { inner.isApart || $0.design != nil }
            reach.inner[view] = own ?? (inner.isApart ? ScalingPlan() : nil)
        }
        return reach
    }
}

extension Inputs {
    /// Where a scene's plan is called. The evaluator knows best, and then the scene's file.
    func planSite(of input: InputScene) -> PlanSite {
        func located(_ name: String, at place: Place?) -> PlanSite.Class {
            PlanSite.Class(name, at: place?.relative)
        }
        var site = input.classes.site ?? PlanSite(guessingFrom: input.scene)
        guard let owner = input.states.first?.run.owner else {
            site.classes = site.classes.map { stated in
                located(stated.name, at: classes.first { $0.name == stated.name }?.place)
            }
            site.isPreview = input.scene.isFromCode
            return site
        }
        let (isFromNib, isRoot) = (!input.scene.isFromCode, owner.isRoot)
        // A plain controller's view may have a class, and the call still belongs to the controller.
        guard site.role != .controller || !isFromNib || !isRoot else { return site }
        site.role =
            switch owner.role {
            case .controller: .controller
            case .cell: .cell(isFromNib: isFromNib && isRoot)
            case .view: isRoot ? .view(isFromNib: isFromNib) : .loader
            case .keeper: .keeper(outlet: input.facts.outlets[input.scene.id])
            }
        site.classes = owner.classes.map(located)
        site.isPreview = !isFromNib && site.classes.first?.name != input.scene.id
        return site
    }
}

extension Place {
    /// As reports name it: from the current folder.
    var relative: Place { Place(file: file.map { FilePath($0).relative(to: .current) }, line: line) }
}
