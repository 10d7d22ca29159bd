import LayoutEngine
import LayoutModel

/// Doubts a fault that changes in a trial layout of something that code does elsewhere in the scene.
///
/// The trials give 8 pt more and less to a constant that code sets, leave out a constraint that it switches, hide a
/// stack's view that it hides, and shorten the text of a view that gets data. A fault that then goes, or changes by over
/// half a point, rests on that line.
enum MovesWithCode: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let screen = shown.screen
        guard shown.isDrawn || shown.occasion == .design, !screen.review.probes.isEmpty else { return }
        try shown.doubt(&facts) { fact throws(LayoutError) in
            guard
                let real = shown.isDrawn ? (fact.kind.isAboutRoom ? screen.shownFact(like: fact) : nil) : fact
            else { return nil }
            for (index, probe) in screen.review.probes.enumerated() {
                let trial = try screen.survey(ofProbe: index)
                guard trial.frames != screen.shown.frames || !probe.variation.views.isEmpty else { continue }
                let regressions =
                    shown.isDrawn
                    ? Regressions(of: trial, against: screen.review.baseline) : Regressions(allOf: trial)
                let after = regressions.facts().first { $0.key.isSameFault(as: real.key) }
                // A trial may itself be a conflict, which then hides everything else.
                if after == nil,
                    trial.layout.solution.conflicts.count > screen.shown.layout.solution.conflicts.count
                {
                    continue
                }
                if after == nil || abs((after?.amount ?? 0) - (real.amount ?? 0)) > 0.5 { return probe.doubt }
            }
            return nil
        }
    }

    /// A small version of what one line of code may do to the layout.
    struct Probe {
        let variation: Variation
        let doubt: Doubt
    }

    static func probes(of app: AppScene) -> [Probe] {
        guard !app.facts.code.isEmpty else { return [] }
        var probes: [Probe] = []
        func add(_ line: CodeFact?, _ deed: Doubt.Deed, _ changes: SceneEdit...) {
            guard let line else { return }
            probes += changes.map {
                Probe(variation: Variation(.screen, [$0]), doubt: .code(deed, at: line.place))
            }
        }
        for index in app.scene.constraintRecords.indices {
            add(
                app.code([.setsConstant], onConstraint: index), .setsConstant(index),
                .addToConstant(constraint: index, 8), .addToConstant(constraint: index, -8))
            add(
                app.code([.setsActive, .setsPriority], onConstraint: index), .switches(index),
                .remove(constraint: index))
        }
        for view in app.scene.records.indices {
            if app.isArranged(view) {
                add(app.code([.hides, .removes], on: view), .hidesOrRemoves(view), .hide(view: view))
            }
            if app.text(of: view) != nil {
                add(app.code([.setsData], on: view), .setsText(view), .text(view: view, "1"))
            }
        }
        return probes
    }
}
