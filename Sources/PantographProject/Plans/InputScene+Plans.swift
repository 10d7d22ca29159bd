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

    /// The views at which one scene's plan stops, each with its classes.
    var innerScenes: [String: [String]] {
        Dictionary(
            states.flatMap(\.run.planUse.inner).filter(\.value.isApart).map { ($0.key, $0.value.classes) }
        ) { first, _ in first }
    }

    /// The classes that it shows. A plan that keeps its design is checked with them, and so takes the place of theirs.
    var coveredClasses: Set<String> {
        let evaluated = states.flatMap(\.run.planUse.inner.values).compactMap {
            $0.classes.first ?? ($0.isController ? ScalingPlan.Design.plainController : nil)
        }
        return Set(evaluated + classes.inner.filter { $0.view != scene.id }.map(\.name))
    }

    /// What the app's call does not get to. Where it has none of this kind, that is a call where `plan` says to put it.
    func reach(keepingDesign: Bool, finding plan: (_ className: String) -> ScalingPlan? = { _ in nil })
        -> PlanReach
    {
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
        if !keepingDesign {
            reach.inner = innerScenes.mapValues { $0.compactMap(plan).first ?? ScalingPlan() }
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
