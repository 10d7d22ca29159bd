/// Language codes, as `.lproj` folders and string catalogs spell them.
package enum Language {
    /// The folder of what no language translates.
    package static let base = "Base"

    private static let oldNames = [
        "english": "en", "german": "de", "french": "fr", "spanish": "es", "italian": "it", "dutch": "nl",
        "japanese": "ja", "base": base,
    ]

    /// One spelling for each language: `pt_br` becomes `pt-BR`, and `English` becomes `en`.
    package static func normalized(_ code: String) -> String {
        if let known = oldNames[code.lowercased()] { return known }
        return code.lowercased().split { $0 == "-" || $0 == "_" }.enumerated().map { place, part in
            let capitals = place == 0 ? 0 : part.count == 4 ? 1 : part.count
            return part.prefix(capitals).uppercased() + part.dropFirst(capitals)
        }.joined(separator: "-")
    }

    /// Whether iOS lays an app out from right to left in a language.
    package static func isRightToLeft(_ code: String) -> Bool {
        let parts = code.split(separator: "-")
        if let script = parts.dropFirst().first(where: { $0.count == 4 }) {
            return ["Arab", "Aran", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"].contains(script)
        }
        return ["ar", "he", "iw", "fa", "ur", "ps", "sd", "ug", "yi", "ckb", "dv", "ks", "syr"].contains(
            parts.first ?? "")
    }

    /// A language and the wider ones that stand in for it: `en-GB`, then `en`.
    package static func widening(_ code: String) -> [String] {
        let parts = code.split(separator: "-")
        return parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
    }
}
