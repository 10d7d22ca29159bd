import AppProject
import LayoutModel

/// Where a lookup leads: a key, and its table if the app has one.
struct KeySource: Sendable {
    let family: TableFamily?
    let key: String
}

/// Chooses the table that answers a lookup.
struct KeyFinder: Sendable {
    let library: TableLibrary
    /// The targets that hold or show the layout file.
    let targets: [Target]
    /// The languages that make up the base language.
    let baseChain: [String]

    /// The likeliest table that has a key in the base language.
    func source(of lookup: Phrase.Lookup) -> KeySource? {
        let name: String? = if case .named(let name) = lookup.table { name } else { nil }
        let families = library.families(named: name, near: lookup.origin, in: targets)
        // `String(localized:)` turns each interpolation into a specifier.
        let pieces = lookup.key.split(separator: Token.interpolation, omittingEmptySubsequences: false)
        let keys = ["%@", "%lld"].map { pieces.joined(separator: $0) }.uniqued()
        for family in families {
            let key =
                lookup.table == .generated
                ? family.key(forAccessor: lookup.key, in: baseChain)
                : keys.first { family.texts(for: $0, in: baseChain) != nil }
            if let key { return KeySource(family: family, key: key) }
        }
        // An app whose keys are its base texts needs no table for them. `home.title` is not such a key.
        let isIdentifier = !lookup.key.contains(" ") && lookup.key.dropLast(3).contains { "._".contains($0) }
        guard lookup.table != .generated, lookup.table != .unsure, lookup.fallback != nil || !isIdentifier
        else { return nil }
        return KeySource(family: families.first, key: keys[0])
    }
}
