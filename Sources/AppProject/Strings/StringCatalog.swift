import LayoutModel

/// An `.xcstrings` file, which holds every language of a table.
struct StringCatalog: Decodable {
    struct Entry: Decodable {
        var localizations: [String: Localization]?
    }

    /// A text, or the variants of one by plural or by device.
    struct Localization: Decodable {
        struct Unit: Decodable {
            var value: String?
        }

        enum CodingKeys: CodingKey { case stringUnit, variations, substitutions }

        private static let otherDevices: Set = ["mac", "applewatch", "appletv", "applevision"]

        /// Every text that it can give.
        let forms: [String]

        init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            var formats = try [container.decodeIfPresent(Unit.self, forKey: .stringUnit)?.value].compactMap {
                $0
            }
            // Real catalogs nest a plural in a device, and no deeper.
            guard container.contains(.variations) || container.contains(.substitutions),
                decoder.codingPath.count < 16
            else {
                forms = formats
                return
            }
            let variations = try container.decodeIfPresent([String: [String: Self]].self, forKey: .variations)
            for (_, variants) in (variations ?? [:]).sorted(by: { $0.key < $1.key }) {
                formats += variants.filter { !Self.otherDevices.contains($0.key) }.sorted { $0.key < $1.key }
                    .flatMap(\.value.forms)
            }
            let variables = try
                (container.decodeIfPresent([String: Self].self, forKey: .substitutions) ?? [:])
                .mapValues { $0.forms.map { $0.replacing("%arg", with: "%d") } }
            forms = formats.flatMap { FormatString.expanding($0, variables: variables) }
        }
    }

    var sourceLanguage: String?
    var strings: [String: Entry]?

    /// By language, then by key. A key with no text in the source language is its own.
    var forms: [String: [String: [String]]] {
        var forms: [String: [String: [String]]] = [:]
        var spellings: [String: String] = [:]
        let source = sourceLanguage.map(Language.normalized)
        for (key, entry) in strings ?? [:] {
            if let source { forms[source, default: [:]][key] = [key] }
            for (code, localization) in (entry.localizations ?? [:]).sorted(by: { $0.key < $1.key }) {
                let language = spellings[code] ?? Language.normalized(code)
                spellings[code] = language
                forms[language, default: [:]][key] = localization.forms
            }
        }
        return forms
    }
}
