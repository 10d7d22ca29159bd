import AppProject
import LayoutModel

/// Works out the texts of one layout file in each language.
struct Translator: Sendable {
    private let layout: LayoutOutline
    private let library: TableLibrary
    private let ownTable: TableFamily?
    private let finder: KeyFinder
    private let baseLanguage: String?
    /// The languages that make up the base language, in the order that they are tried.
    private let baseChain: [String]

    init(_ layout: LayoutOutline, library: TableLibrary, targets: [Target], baseLanguage stated: String?) {
        self.layout = layout
        self.library = library

        ownTable = library.family(ofLayoutAt: layout.path)
        (baseLanguage, baseChain) = library.base(stated: stated, own: ownTable)
        finder = KeyFinder(library: library, targets: targets, baseChain: baseChain)
    }

    /// Fills in the languages and texts. An assignment whose key no table has counts as data.
    func add(_ assigned: [TextAssignment], languages wanted: Set<String>?, to facts: inout LayoutFacts) {
        let attributes = layout.keyAttributes.map {
            let lookup = Phrase.Lookup(key: $0.key, table: $0.isSure ? .any : .unsure, origin: layout.path)
            return TextAssignment(
                id: $0.id, slot: $0.slot, phrase: Phrase(.lookup(lookup)), file: layout.path, line: $0.line)
        }
        var found: [Phrase.Lookup: KeySource] = [:]
        for lookup in (assigned + attributes).flatMap(\.phrase.lookups).uniqued() {
            found[lookup] = finder.source(of: lookup)
        }
        let sources = found
        let isResolved = { (text: TextAssignment) in text.phrase.lookups.allSatisfy { sources[$0] != nil } }
        for text in assigned {
            let kind: CodeFact.Kind =
                !isResolved(text)
                ? .setsData : text.phrase.lookups.isEmpty ? .setsLiteralText : .setsLocalizedText
            facts.code[text.id, default: []].append(CodeFact(kind: kind, file: text.file, line: text.line))
        }
        let resolved = (assigned + attributes).filter(isResolved)

        let used = [ownTable] + sources.values.map(\.family)
        let languages = used.reduce(library.languages) { $0.union($1?.languages ?? []) }
        facts.baseLanguage = baseLanguage
        facts.languages = languages.subtracting([baseChain[0], Language.base]).sorted()
            .filter { wanted?.contains($0) != false }

        let base = texts(in: baseChain, own: baseChain, assignments: resolved, sources: sources)
        let translated = facts.languages.parallelMap { language in
            let own = Language.widening(language)
            return texts(in: own + baseChain, own: own, assignments: resolved, sources: sources)
                .filter {
                    !$0.value.elementsEqual(base[$0.key] ?? []) { ($0.text, $0.slot) == ($1.text, $1.slot) }
                }
        }
        facts.baseTexts = base
        facts.translations = Dictionary(
            uniqueKeysWithValues: zip(facts.languages, translated).filter { !$1.isEmpty })
    }

    /// The texts by view. What is assigned replaces what the file's own table says for the same slot.
    private func texts(
        in chain: [String], own: [String], assignments: [TextAssignment], sources: [Phrase.Lookup: KeySource]
    ) -> [String: [ShownText]] {
        var texts: [String: [ShownText]] = [:]
        for assignment in assignments {
            for text in assignment.texts(in: chain, sources: sources)
            where texts[assignment.id]?.contains(where: { ($0.text, $0.slot) == (text.text, text.slot) })
                != true
            {
                texts[assignment.id, default: []].append(text)
            }
        }
        guard let ownTable else { return texts }
        for (id, element) in layout.objects {
            for (property, slot) in element.translatedProperties
            where texts[id]?.contains(where: { $0.slot == slot }) != true {
                let key = id + "." + property
                guard let (forms, path) = ownTable.texts(for: key, in: own), forms != [key] else { continue }
                texts[id, default: []] += forms.map { ShownText(text: $0, slot: slot, key: key, file: path) }
            }
        }
        return texts
    }

}
