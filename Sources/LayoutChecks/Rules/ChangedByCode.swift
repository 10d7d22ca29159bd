import LayoutEngine
import LayoutModel

/// Doubts a fault whose own views or constraints may be changed, along its axis, by code that has not run: a handler, a
/// host, or Objective-C.
///
/// `badge.isHidden = count == 0` makes an overlap with `badge` a warning. It excuses no conflict, since a hidden view
/// keeps its constraints. A view that code hides, turns or slides still shows in its place at times, so in a translation or a stress case its fault
/// stays, with the reason.
enum ChangedByCode: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let app = shown.app
        guard !app.facts.code.isEmpty else { return }
        // Long text stands for whatever data code sets, and larger text has kept only the cuts that any data would have.
        // A row that is too low for its views stays so when code adds more.
        // One that can have only one height stays so when code changes that.
        let ofRows: Set<CodeFact.Kind> =
            app.scene.isFromCode ? [.addsSubviews, .setsStack, .setsConstant] : [.addsSubviews, .setsStack]
        let modelled: Set<CodeFact.Kind> =
            [.longText, .textSize].contains(shown.occasion)
            ? [.setsData] : shown.occasion == .cellSize ? ofRows : []
        let allowed = shown.isVaried ? modelled.union([.hides, .setsAlpha, .transforms]) : []
        try shown.doubt(&facts) { doubt(about: $0, in: shown, allowing: allowed) }
        for index in facts.indices where shown.isVaried && facts[index].doubt == nil {
            facts[index].doubt = doubt(about: facts[index], in: shown, allowing: modelled)
        }
    }

    private static func doubt(about fact: Fact, in shown: Case, allowing allowed: Set<CodeFact.Kind>)
        -> Doubt?
    {
        let (app, axis) = (shown.app, fact.axis(in: shown.layout.scene))
        for (id, kinds, deed) in suspects(of: fact, in: app) {
            guard
                let line = app.facts.code[id]?.first(where: {
                    kinds.contains($0.kind) && !allowed.contains($0.kind) && $0.acts(along: axis)
                })
            else { continue }
            return .code(deed, at: line.place)
        }
        return nil
    }

    /// A view or a constraint, the kinds of code on it that would matter, and what such code does.
    private typealias Suspect = (id: String, kinds: [CodeFact.Kind], deed: Doubt.Deed)

    /// What could change a fault, the most direct first.
    private static func suspects(of fact: Fact, in app: AppScene) -> [Suspect] {
        let (scene, views) = (app.scene, fact.views)
        func code(_ kinds: [CodeFact.Kind], on views: [Int], _ deed: (Int) -> Doubt.Deed) -> [Suspect] {
            views.map { (scene.identifiers[$0], kinds, deed($0)) }
        }
        let placing: [CodeFact.Kind] = [.setsFrame, .transforms, .constrains]
        let moved = code([.removes], on: views.flatMap(app.lineage), Doubt.Deed.moves)
        let sized = code(placing, on: [0], Doubt.Deed.sizes)
        // A root with a size of its own has it only until code gives it another.
        let presentation = scene.presentation
        let resized =
            fact.axis != .vertical
            ? (presentation.width == nil ? [] : sized)
            : presentation.height == nil || presentation.sizesItself
                ? [] : sized + code([.sizesItself, .setsRowHeight], on: [0]) { _ in .setsRowHeight }
        if case .conflict(let conflict) = fact.evidence {
            let restsOnRoot = conflict.members.contains { if case .rootLength = $0 { true } else { false } }
            let stacks = views.filter { scene.records[$0].kind == .stack }
            return fact.key.detail.map {
                ($0, [.setsConstant, .setsActive, .setsPriority], .changesConstraint($0))
            }
                + moved + code([.addsSubviews, .setsStack], on: stacks, Doubt.Deed.changesStack)
                + code(
                    [.setsFrame], on: views.filter { scene[details: $0].placement != nil }, Doubt.Deed.places)
                + (restsOnRoot ? sized : [])
        }
        switch fact.kind {
        case .truncated:
            return code(fact.cutsAnyText(in: scene) ? [] : [.setsData], on: views, Doubt.Deed.setsText)
                + code([.setsLines, .shrinksFont], on: views, Doubt.Deed.fitsText) + moved
                + code(placing, on: views, Doubt.Deed.sizes) + resized
        case .overlap:
            let holders = app.holders(ofOneOf: views)
            return code([.hides, .setsAlpha], on: holders, Doubt.Deed.hides) + moved
                + code(placing, on: holders, Doubt.Deed.places) + resized
        case .offscreen, .clipped, .vanished, .smallTarget, .unsafeArea:
            return code(
                [.offscreen, .clipped, .vanished].contains(fact.kind) ? [.hides] : [], on: [views[0]],
                Doubt.Deed.hides) + moved
                + code(placing, on: app.lineage(of: views[0]), Doubt.Deed.places) + resized
        case .ambiguity: return code([.constrains, .setsFrame], on: views, Doubt.Deed.places)
        default: return []
        }
    }
}
