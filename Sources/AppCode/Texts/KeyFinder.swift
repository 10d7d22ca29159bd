import AppProject
import CodeEvaluator
import LayoutModel

/// Where a lookup leads: a key, and its table if the app has one.
struct KeySource: Sendable {
    let family: TableFamily?
    let key: String

    /// What a lookup gives, from the first of some languages that has the key. Specifiers are left as they are.
    /// - Parameter strict: The first of those languages, whose tables end a plain lookup even if they lack its key.
    func texts(for lookup: TextLookup, in languages: [String], strict: [String]) -> [ShownText] {
        var (shown, forms) = (
            ShownText(text: "", slot: .text, key: key, file: ""), [TextForm(lookup.fallback ?? key)]
        )
        if let family, let entry = family.entry(for: key, in: languages) {
            let lacking = lookup.isPlain ? family.file(hiding: entry, in: strict) : nil
            (shown.key, shown.file, shown.line) = (
                entry.key, lacking ?? entry.path, lacking == nil ? family.line(of: entry) : nil
            )
            // A table that only repeats the key has not translated it.
            if lacking == nil, entry.forms != [TextForm(entry.key)] || lookup.fallback == nil {
                forms = entry.forms
            }
        }
        return forms.map { form in
            form.fill(&shown)
            return shown
        }
    }
}

/// Chooses the table that answers a lookup.
struct KeyFinder: Sendable {
    let library: TableLibrary
    /// The targets that hold or show the layout file.
    let targets: [Target]
    /// The languages that make up the base language.
    let baseChain: [String]

    /// The likeliest table that has a key in the base language.
    func source(of lookup: TextLookup) -> KeySource? {
        let name: String? = if case .named(let name) = lookup.table { name } else { nil }
        let families = library.families(named: name, near: lookup.origin, in: targets)
        for family in families {
            if let key = key(of: lookup, in: family) { return KeySource(family: family, key: key) }
        }
        // An app whose keys are its base texts needs no table for them. `home.title` is not such a key.
        let isIdentifier = !lookup.key.contains(" ") && lookup.key.dropLast(3).contains { "._".contains($0) }
        guard name != nil || lookup.table == .any, lookup.fallback != nil || !isIdentifier
        else { return nil }
        return KeySource(family: families.first, key: lookup.key)
    }

    private func key(of lookup: TextLookup, in family: TableFamily) -> String? {
        switch lookup.table {
        case .named, .any, .unsure: return family.entry(for: lookup.key, in: baseChain)?.key
        case .generated: return family.keys(forAccessor: lookup.key, in: baseChain).first
        case .symbol(let table, let hasArguments):
            let keys =
                family.isCatalog(named: table) ? family.keys(forAccessor: lookup.key, in: baseChain) : []
            return keys.first { key in
                let forms = family.entry(for: key, in: baseChain)?.forms ?? []
                return forms.contains { FormatString.filled($0.text).hasArguments } == hasArguments
            } ?? keys.first
        }
    }
}
