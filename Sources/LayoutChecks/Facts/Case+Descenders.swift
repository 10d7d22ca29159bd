import LayoutEngine
import LayoutModel

extension Case {
    /// The labels that are too low for the data that they get, though their placeholder has no letter that shows it.
    func lostDescenders() throws(LayoutError) -> [Fact] {
        let scene = layout.scene
        guard scene.isOfApp else { return [] }
        let low = scene.records.indices.filter { view in
            guard scene.records[view].kind == .label, scene[details: view].lines == 1,
                let text = scene[details: view].text
            else { return false }
            return layout.frames[view].height < text.runs.first?.font.size ?? 0
                && text.string.count(where: \.isLetter) > 3
                && app.isReplaced(view)
        }
        guard !low.isEmpty else { return [] }
        return Regressions(allOf: try trial(low.map { .text(view: $0, "Jg") })).facts().compactMap { fact in
            guard fact.cutsAnyText(in: scene), low.contains(fact.views[0]),
                layout.text(of: fact.views[0])?.fit.shortage.height ?? 0 < 1
            else { return nil }
            var fact = fact
            fact.doubt = .placeholder(fact.views[0])
            return fact
        }
    }
}
