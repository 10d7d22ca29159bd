import LayoutModel
import TextMetrics

/// The texts that a scene shows in one language, or in several that have the same.
package struct Translation: Sendable {
    /// A view's text, and its width on one line.
    package struct Wording: Sendable {
        package let source: ShownText
        package let width: Double
        /// Every title of a segmented control, of which `source` is the widest.
        var segments: [String] = []
    }

    package var languages: [String]
    package var isRightToLeft: Bool
    /// By view.
    package var texts: [Int: Wording]

    package var variation: Variation {
        Variation(
            .language,
            texts.sorted { $0.key < $1.key }.map { view, wording in
                wording.segments.isEmpty
                    ? .text(view: view, wording.source.text) : .segments(view: view, wording.segments)
            })
    }

    /// The text most likely to be behind a fault of some views: the widest of theirs, or else the widest of all.
    func culprit(among views: [Int]) -> (view: Int, text: ShownText)? {
        let own = texts.filter { views.contains($0.key) }
        return (own.isEmpty ? texts : own).max { ($0.value.width, $0.key) < ($1.value.width, $1.key) }
            .map { ($0.key, $0.value.source) }
    }

    /// For each view, the widest of its texts in any of these.
    package static func widest(of translations: [Translation], atLeast base: (Int) -> Double) -> Translation {
        var widest = Translation(
            languages: [], isRightToLeft: translations.contains(where: \.isRightToLeft), texts: [:])
        for (view, wording) in translations.flatMap(\.texts)
        where wording.width > widest.texts[view]?.width ?? base(view) {
            widest.texts[view] = wording
        }
        return widest
    }
}

extension AppScene {
    /// The texts that the app puts in place of the file's own, in its base language.
    package var baseTranslation: Translation {
        let texts = wordings(in: facts.baseTexts).filter { view, wording in
            wording.segments.isEmpty
                ? wording.source.text != text(of: view) : wording.segments != segments(of: view)
        }
        return Translation(languages: [], isRightToLeft: false, texts: texts)
    }

    /// What differs from the base language in each of some others. Languages that need the same layout share an
    /// entry, and one that changes nothing has none.
    package func translations(into languages: [String]) -> [Translation] {
        var translations: [Translation] = []
        var places: [[SceneEdit]: [Bool: Int]] = [:]
        for language in languages {
            let translation = Translation(
                languages: [language], isRightToLeft: Language.isRightToLeft(language),
                texts: wordings(in: facts.translations[language] ?? [:]))
            guard translation.isRightToLeft || !translation.texts.isEmpty else { continue }
            let changes = translation.variation.changes
            if let place = places[changes]?[translation.isRightToLeft] {
                translations[place].languages.append(language)
            } else {
                places[changes, default: [:]][translation.isRightToLeft] = translations.count
                translations.append(translation)
            }
        }
        return translations
    }

    /// For a scene that code built in a language: which of the texts that it looked up each view shows.
    func translation(into language: String, lookingUp texts: [ShownText]) -> Translation {
        let known = Dictionary(grouping: texts, by: \.text)
        let shown = scene.records.indices.compactMap { view in
            text(of: view).flatMap { known[$0] }.map { (scene.identifiers[view], $0) }
        }
        return Translation(
            languages: [language], isRightToLeft: Language.isRightToLeft(language),
            texts: wordings(in: Dictionary(shown) { first, _ in first }))
    }

    /// The scene with the texts of one language.
    package func translated(into language: String) -> LayoutScene { translated(scene, into: language) }

    /// A scaled copy of the scene with those texts, or with the base language's for nil.
    func translated(_ scaled: LayoutScene, into language: String?) -> LayoutScene {
        let base = baseTranslation.variation.applied(to: scaled)
        return language.flatMap { translations(into: [$0]).first }?.variation.applied(to: base) ?? base
    }

    /// The width of a text on one line, in a view's font.
    package func width(of text: String, in view: Int) -> Double {
        measurer.advances(of: text, in: scene[details: view].text?.runs.first?.font ?? .system(17)).reduce(
            0, +)
    }

    /// Of the texts that each view may show, the widest.
    private func wordings(in texts: [String: [ShownText]]) -> [Int: Translation.Wording] {
        var wordings: [Int: Translation.Wording] = [:]
        for (id, candidates) in texts {
            guard let view = scene.indexByIdentifier[id].map(Int.init),
                scene[details: view].text != nil || !segments(of: view).isEmpty
            else { continue }
            // Translators also translate placeholders, which the app never shows.
            if code([.setsData], on: view) != nil,
                code([.setsLocalizedText, .setsLiteralText], on: view) == nil
            {
                continue
            }
            // Crowdin's pseudo-language marks each text for its editor, and no user reads it.
            wordings[view] = candidates.filter { !$0.text.lowercased().hasPrefix("crwdns") }.map {
                Translation.Wording(source: $0, width: width(of: $0.text, in: view))
            }
            .max { $0.width < $1.width }
            wordings[view]?.segments = segments(of: view).enumerated().map { index, own in
                candidates.filter { $0.slot == .segment(index) }.map(\.text).max { $0.count < $1.count }
                    ?? own
            }
        }
        return wordings
    }

    private func segments(of view: Int) -> [String] { scene[details: view].segments }
}
