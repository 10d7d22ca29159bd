extension StringProtocol {
    /// Whether it holds one of some words of lower-case ASCII, in any case. It is asked too often for Foundation's search.
    func speaks(of words: [String]) -> Bool {
        let own = utf8.map { $0 &- 65 < 26 ? $0 + 32 : $0 }
        return words.contains { word in
            own.indices.contains { own[$0] == word.utf8.first && own[$0...].starts(with: word.utf8) }
        }
    }

    var speaksOfTranslation: Bool { speaks(of: ["locali", "l10n", "i18n"]) }
}
