import AppProject
import CodeEvaluator
import LayoutModel

/// Works out the texts that one layout file's own table, its runtime attributes and Objective-C give it in each language.
struct Translator: Sendable {
    private let layout: LayoutOutline
    private let library: TableLibrary
    private let ownTable: TableFamily?
    private let finder: KeyFinder
    private let baseLanguage: String?
    /// The languages that make up the base language, in the order that they are tried.
    private let baseChain: [String]
    /// Whether the app's own code answers every lookup, and so may fall back on the base language.
    private let replacesLookups: Bool

    init(
        _ layout: LayoutOutline, library: TableLibrary, targets: [Target], baseLanguage stated: String?,
        replacesLookups: Bool
    ) {
        self.replacesLookups = replacesLookups
        self.layout = layout
        self.library = library

        ownTable = library.family(ofLayoutAt: layout.path)
        (baseLanguage, baseChain) = library.base(stated: stated, own: ownTable)
        finder = KeyFinder(library: library, targets: targets, baseChain: baseChain)
    }

    /// Fills in the languages and texts. An assignment whose key no table has counts as data.
    func add(_ assigned: [TextAssignment], languages wanted: Set<String>?, to facts: inout LayoutFacts) {
        let attributes = layout.keyAttributes.map {
            let lookup = TextLookup(key: $0.key, table: $0.isSure ? .any : .unsure, origin: layout.path)
            return TextAssignment(
                id: $0.id, slot: $0.slot, phrase: Phrase(.lookup(lookup)), file: layout.path, line: $0.line)
        }
        var found: [TextLookup: KeySource] = [:]
        for lookup in (assigned + attributes).compactMap(\.phrase.lookup).uniqued() {
            found[lookup] = finder.source(of: lookup)
        }
        let sources = found
        let isResolved = { (text: TextAssignment) in text.phrase.lookup.map { sources[$0] != nil } ?? true }
        for text in assigned {
            let kind: CodeFact.Kind =
                !isResolved(text)
                ? .setsData : text.phrase.lookup == nil ? .setsLiteralText : .setsLocalizedText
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
                    !$0.value.elementsEqual(base[$0.key] ?? []) { $0.looks(like: $1) }
                }
        }
        facts.baseTexts = base
        facts.translations = Dictionary(
            uniqueKeysWithValues: zip(facts.languages, translated).filter { !$1.isEmpty })
    }

    /// The texts by view. What is assigned replaces what the file's own table says for the same slot.
    private func texts(
        in chain: [String], own: [String], assignments: [TextAssignment], sources: [TextLookup: KeySource]
    ) -> [String: [ShownText]] {
        var texts: [String: [ShownText]] = [:]
        let strict = replacesLookups ? [] : Array(own.prefix { !baseChain.contains($0) })
        for assignment in assignments {
            for text in assignment.texts(in: chain, strict: strict, sources: sources)
            where texts[assignment.id]?.contains(where: { $0.looks(like: text) })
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
                guard let entry = ownTable.entry(for: key, in: own), entry.forms != [TextForm(key)] else {
                    continue
                }
                var shown = ShownText(
                    text: "", slot: slot, key: key, file: entry.path, line: ownTable.line(of: entry))
                for form in entry.forms {
                    form.fill(&shown)
                    texts[id, default: []].append(shown)
                }
            }
        }
        return texts
    }
}

extension ShownText {
    /// Whether two put the same words in the same place on the same screens.
    fileprivate func looks(like other: ShownText) -> Bool {
        (text, slot, isForPad, widths) == (other.text, other.slot, other.isForPad, other.widths)
    }
}
