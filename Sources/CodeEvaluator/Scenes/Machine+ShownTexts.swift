import LayoutModel

extension Machine {
    /// Adds the texts that each view may show, in the base language and in some others.
    func addTexts(of stage: Stage, in languages: [String], to result: inout EvaluatedScene) {
        for (id, item) in zip(
            result.scene.identifiers, stage.root.view.map { views.graph.items(from: $0.item) } ?? [])
        {
            guard let state = views.instances[item]?.view else { continue }
            let isTitle = views.graph[item].description.record.kind == .button
            if let text = state.text, text.isData,
                views.graph[item].description.details.text?.string == text.string
            {
                result.sampled.insert(id)
            }
            var texts =
                (state.text.map { [($0, state.textPlace ?? Place(file: nil))] } ?? [])
                + (state.frameInputs.contains(.language) && result.scene.isPlacedByHand(id)
                    ? [] : state.otherTexts)
            // Code that only restyles a nib's own text leaves it to that nib's table.
            texts.removeAll {
                $0.0.string.isEmpty
                    || $0.0.wording == nil && $0.0.string.lowercased() == state.drawnText?.lowercased()
            }
            let real = texts.filter { !$0.0.isData }
            if state.hasLateSample, texts.count == 1 || !real.isEmpty {
                texts = real.isEmpty ? texts : Array(texts.dropFirst())
            }
            for (text, place) in texts {
                let kind: CodeFact.Kind =
                    text.isData ? .setsData : text.wording == nil ? .setsLiteralText : .setsLocalizedText
                result.code[id, default: []] += ([kind] + (text.mayBeData ? [.setsData] : [])).map {
                    CodeFact(kind: $0, file: place.file ?? "", line: place.line ?? 0)
                }
            }
            let slotted =
                real.map { ($0.0, $0.1, isTitle ? ShownText.Slot.title : .text) }
                + state.segments.enumerated().map { ($1, state.textPlace ?? Place(file: nil), .segment($0)) }
                .filter { !$0.0.isData }
            guard !slotted.isEmpty else { continue }
            if state.text != nil { result.retitled.insert(id) }
            func shown(in language: String?) -> [ShownText] {
                slotted.flatMap { text, place, slot in
                    text.forms(in: language).map { form in
                        var form = form
                        form.slot = slot
                        if form.file.isEmpty { (form.file, form.line) = (place.file ?? "", place.line) }
                        return form
                    }
                }.uniqued()
            }
            let base = shown(in: nil)
            result.baseTexts[id] = base
            for language in languages where slotted.contains(where: { $0.0.wording != nil }) {
                let own = shown(in: language)
                if own.map(\.text) != base.map(\.text) {
                    result.translations[language, default: [:]][id] = own
                }
            }
        }
    }
}

extension LayoutScene {
    /// Code that sets a frame from one text would set another for any other text.
    fileprivate func isPlacedByHand(_ id: String) -> Bool {
        indexByIdentifier[id].map { self[details: Int($0)].placement != nil } == true
    }
}
