import LayoutModel

/// Drops an ambiguity that nobody could see, or that only a host could settle, in a scene that code builds.
///
/// A hidden spinner with no position is none, and nor is the place of an empty spacer. A component that has no host here
/// was given its height, so whatever shares that height out is left alone.
enum UnseenAmbiguity: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        let (scene, survey) = (shown.app.scene, shown.screen.shown)
        guard survey.frames.count == shown.layout.frames.count else { return }
        facts.removeAll { fact in
            guard case .ambiguity(let freedom) = fact.evidence,
                scene.isFromCode || scene.isFromInterfaceBuilder && !shown.isInNib(fact.views[0])
            else { return false }
            let moved = survey.frames.indices.filter {
                survey.isSolid[$0] && !survey.isEmptyImage($0)
                    && scene.viewsUpward(from: $0).contains(where: fact.views.contains)
            }
            let isGiven =
                scene.isComponent && !scene.presentation.sizesItself
                && freedom.attribute.part.axis == .vertical
            return moved.isEmpty || isGiven || !survey.isShown[fact.views[0]]
        }
    }
}

extension Survey {
    fileprivate func isEmptyImage(_ view: Int) -> Bool {
        scene.records[view].kind == .image && scene[details: view].appearance.fill == nil
            && layout.intrinsicLength(of: view, along: .horizontal) ?? 0 <= 0
    }
}

extension Case {
    fileprivate func isInNib(_ view: Int) -> Bool { app.scene.records[view].location.file == 0 }
}
