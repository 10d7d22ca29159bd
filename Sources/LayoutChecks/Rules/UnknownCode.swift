import LayoutModel

/// Doubts a fault on which something acts that the evaluator did not understand, along the fault's axis.
///
/// In a storyboard or a xib, that has to act on the fault's own views or those around them. Where code builds the whole
/// scene, any unknown on the axis may move them. A conflict holds whatever else is added, so only its own members count.
enum UnknownCode: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let (app, scene) = (shown.app, shown.app.scene)
        let unknowns = app.facts.code.mapValues { $0.filter(\.isUnknown) }.filter { !$1.isEmpty }

        // A conflict that needs a constant, or the frame of a view, that was made up says nothing.
        facts.removeAll { fact in
            guard scene.isFromCode, case .conflict(let conflict) = fact.evidence else { return false }
            return fact.key.detail.contains { unknowns[$0]?.contains { $0.kind == .setsConstant } == true }
                || fact.views.contains {
                    scene.records[$0].kind == .view && scene.records[$0].flags.contains(.estimatedSize)
                        && conflict.members.contains(.frame(view: $0))
                }
        }
        guard !unknowns.isEmpty else { return }
        try shown.doubt(&facts) { fact in
            var keys = [scene.id] + fact.views.flatMap(app.lineage).map { scene.identifiers[$0] }
            if fact.kind == .conflict {
                keys += fact.key.detail
            } else if scene.isFromCode {
                keys += unknowns.keys.sorted()
            }
            // A font that is unknown has a trial of its own.
            let line = keys.lazy.flatMap { unknowns[$0] ?? [] }.first {
                $0.kind != .setsFont && ($0.kind != .constrains || fact.kind != .conflict)
                    && $0.acts(along: fact.axis(in: shown.layout.scene))
            }
            return line.map { .code(.isUnknown, at: $0.place) }
        }
    }
}
