import LayoutModel

extension LayoutScene {
    /// What the checker is given for a scene in memory: with what its app says, and the translations of some options.
    ///
    /// - Throws: A `LayoutError` if a translation is for no view with text, or the options ask for a language that is not there.
    package func source(for options: VerificationOptions) throws(LayoutError) -> SceneSource {
        var facts = appFacts ?? LayoutFacts()
        for id in options.translations.values.flatMap(\.keys) { facts.forgetData(of: id) }
        for (name, texts) in options.translations.sorted(by: { $0.key < $1.key }) {
            let language = Language.normalized(name)
            guard !language.isEmpty, language != Language.base else {
                throw LayoutError(
                    .usage,
                    "\(name.quoted) is no language to translate into. Give a code such as 'de' or 'pt-BR'.")
            }
            facts.languages = (facts.languages + [language]).uniqued().sorted()
            for (id, text) in texts.sorted(by: { $0.key < $1.key }) {
                try requireText(in: view(id).index)
                var shown = ShownText(text: text, slot: .text, file: file ?? "")
                shown.isGiven = true
                facts.translations[language, default: [:]][id] = [shown]
            }
        }
        let known = [Language.base, facts.baseLanguage].compactMap { $0 } + facts.languages
        if !facts.languages.isEmpty,
            let missing = options.languages?.first(where: { !known.contains(Language.normalized($0)) })
        {
            throw LayoutError(
                .usage,
                "\(name.quoted) has no translation \(missing.quoted). "
                    + Spelling.advice(for: missing, among: known),
                file: file)
        }
        return SceneSource(self, facts: facts)
    }
}
