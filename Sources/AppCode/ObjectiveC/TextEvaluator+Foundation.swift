import AppProject
import CodeEvaluator

extension TextEvaluator {
    private static let casings: [String: Phrase.Casing] = [
        "uppercaseString": .upper, "localizedUppercaseString": .upper, "lowercaseString": .lower,
        "localizedLowercaseString": .lower, "capitalizedString": .capitalized,
        "localizedCapitalizedString": .capitalized,
    ]

    /// The value of one of Foundation's ways to make a text, or nil if the call is none of them.
    mutating func foundationValue(of call: Call, in scope: Scope) -> TextValue? {
        let first = call.arguments.first?.value
        func place(_ number: Int) -> Range<Int>? { call.arguments.dropFirst(number).first?.value }
        switch call.name {
        case "NSLocalizedString",

            "localizedStringForKey":
            return lookup(
                first, table: call.argument("table"), fallback: call.argument("value"), in: scope
            )
        case "NSLocalizedStringFromTable", "NSLocalizedStringFromTableInBundle":
            return lookup(first, table: place(1), fallback: nil, in: scope)
        case "NSLocalizedStringWithDefaultValue":
            return lookup(first, table: place(1), fallback: place(3), in: scope)
        case "localizedStringWithFormat", "stringWithFormat", "initWithFormat":
            return first.map { value(of: $0, in: scope).map { $0.isFormat = true } }
        case "initWithString": return first.map { value(of: $0, in: scope) }
        default:
            guard let casing = Self.casings[call.name], let receiver = call.receiver else { return nil }
            return value(of: receiver, in: scope).map { $0.casing = casing }
        }
    }

    private mutating func lookup(
        _ key: Range<Int>?, table: Range<Int>?, fallback: Range<Int>?,
        in scope: Scope
    )
        -> TextValue
    {
        guard let key else { return .unknown }
        let names = table.map { value(of: $0, in: scope) } ?? .nothing
        let name = names.literal.flatMap { $0.isEmpty ? nil : $0 } ?? TableLibrary.defaultName
        let isKnown = !names.isOpen && names.phrases.count <= 1
        let fallback = fallback.map { value(of: $0, in: scope) } ?? .nothing
        return value(of: key, in: scope).lookedUp(
            table: isKnown ? .named(name) : .any, fallback: fallback.phrases.first?.literal,
            isPlain: isKnown && !fallback.isOpen && fallback.lookupsOnly.phrases.isEmpty,
            origin: scope.file.path)
    }
}
