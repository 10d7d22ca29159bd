import LayoutModel
import SourceSyntax

extension Intrinsics {
    /// `_lookUp(key, table, fallback)` is behind `NSLocalizedString` and its kin.
    static let lookups: [String: Intrinsic] = [
        "._lookUp": { call in
            let machine = call.machine
            if case .symbol(let symbol) = call[0] { return try machine.lookUp(symbol) }
            // A table that is unknown may be any.
            let table: TextLookup.Table =
                switch call[1] {
                case .text(let name) where !name.string.isEmpty && !name.hasSample: .named(name.string)
                case .unknown: .any
                default: .named("Localizable")
                }
            return try machine.lookUp(
                call.text(call[0]), in: table, fallback: try? call.text(call[2]),
                isPattern: machine.isTrue(call[3]))
        }
    ]
}

extension Machine {
    /// Holds a lookup until the run has shown whether the app looks at its result.
    private final class Request {
        var lookup: TextLookup

        init(_ lookup: TextLookup) { self.lookup = lookup }
    }

    /// - Parameter isPattern: Whether interpolations in the key are arguments, as they are for `String(localized:)`.
    fileprivate func lookUp(_ key: Text, in table: TextLookup.Table, fallback: Text?, isPattern: Bool) throws
        -> Value
    {
        let pattern = isPattern ? key.pattern : nil
        guard pattern != nil || !key.hasSample && key.wording == nil else { return .text(key) }
        let own = fallback.flatMap { $0.string.isEmpty || $0.wording != nil ? nil : $0.string }
        let lookup = TextLookup(
            key: pattern?.key ?? key.string, table: table, fallback: own,
            isPlain: table != .any && fallback?.wording == nil,
            origin: (site.file ?? file).path)
        guard let text = translate(lookup) else {
            // A key such as `home.title` has its text in a table that is not here. Any other is its own text.
            let isKey = !key.string.contains(" ") && key.string.dropLast().contains { "._".contains($0) }
            return .text(
                fallback.flatMap { $0.string.isEmpty ? nil : $0 }
                    ?? (isKey ? Text(SampleText.suiting(key.string), hasSample: true) : key))
        }
        guard let arguments = (pattern ?? (isPattern ? fallback?.pattern : nil))?.arguments else {
            return .text(text)
        }
        return try format(text.map { $0.replacing(String(TextLookup.argument), with: "%@") }, with: arguments)
    }

    /// The symbol that Xcode makes for a key of a string catalog, such as `.title` or `.Legal.terms(year)`.
    fileprivate func lookUp(_ symbol: Symbol) throws -> Value {
        var (names, arguments) = ([symbol.name], [Passed]())
        for step in symbol.steps {
            switch step {
            case .member(let name): names.append(name)
            case .call(let name, let given): (names, arguments) = (names + (name.map { [$0] } ?? []), given)
            }
        }
        let table = TextLookup.Table.symbol(
            names.count > 1 ? names[0].text : "Localizable", hasArguments: !arguments.isEmpty)
        let lookup = TextLookup(
            key: names[names.count - 1].text, table: table, isPlain: arguments.isEmpty, origin: file.path)
        guard let text = translate(lookup) else { throw Call.Unusable() }
        return arguments.isEmpty ? .text(text) : try format(text, with: arguments.map(\.value))
    }

    /// A key through a wrapper whose source is absent, if its name speaks of translation: `"key".localized`.
    func lookUp(_ key: Text, through wrapper: Name, _ arguments: [Passed]) -> Value? {
        guard wrapper.text.speaksOfTranslation, !key.hasSample,
            let text = translate(TextLookup(key: key.string, table: .any, origin: file.path))
        else { return nil }
        return arguments.isEmpty ? .text(text) : try? format(text, with: arguments.map(\.value))
    }

    /// The text behind `L10n.Home.title` or `R.string.main.title()`, where the generated source is absent.
    func lookUp(accessor path: String) -> Text? {
        let names = path.prefix { $0 != "(" }.split(separator: ".")
        guard let root = names.first, root.first?.isUppercase == true else { return nil }
        let isGenerated = root.speaksOfTranslation || root.hasSuffix("Strings")
        guard isGenerated || names.starts(with: ["R", "string"]) else { return nil }
        let key = names.dropFirst(isGenerated ? 1 : 3).joined(separator: ".")
        guard let text = translate(TextLookup(key: key, table: .generated, origin: file.path)) else {
            return nil
        }
        guard FormatString.filled(text.string).hasArguments else { return text }
        return Text.combining([text, Text("", hasSample: true)]) { FormatString.filled($0[0]).text }
    }

    private func translate(_ lookup: TextLookup) -> Text? {
        let (app, request) = (program.app, Request(lookup))
        // Whether a missing key shows is decided once, by the run in the base language.
        var own = lookup
        own.isPlain = false
        let forms = app.texts(for: own, in: environment.language)
        let shown = forms.filter { $0.shows(on: environment.device) }
        guard let longest = (shown.isEmpty ? forms : shown).max(by: { $0.text.count < $1.text.count }) else {
            return nil
        }
        let text = Text(longest.text) { app.texts(for: request.lookup, in: $0) }
        text.onComparison = { request.lookup.isPlain = false }
        return text
    }
}
