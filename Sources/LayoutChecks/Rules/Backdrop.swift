import LayoutModel

/// Drops a fault of an image that the design uses as a backdrop: one on which text or a control lies.
///
/// A map behind a title may run off the screen, and the next label may come to lie on it too.
enum Backdrop: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        let design = shown.screen.review.baseline
        // Code may have built other views for this case.
        guard design.frames.count == shown.layout.frames.count else { return }
        facts.removeAll { fact in
            guard [.overlap, .offscreen, .clipped, .unsafeArea].contains(fact.kind),
                let image = design.scene.counterpart(of: fact.views[0]),
                design.scene.records[image].kind == .image
            else { return false }
            return design.frames.indices.dropFirst(image + 1).contains {
                design.isSolid[$0] && design.scene.records[$0].kind.isForeground
                    && design.isLayer($0, on: image)
                    && design.frames[$0].width * design.frames[$0].height < design.frames[image].width
                        * design.frames[image].height / 2
            }
        }
    }
}
