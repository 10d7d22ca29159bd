import SourceSyntax

extension Declaration {
    /// Its keyword, then its attributes and modifiers, then its name and the rest.
    var text: String {
        switch self {
        case .type(let type): node(type.heading, braced(type.members.map(\.text)))
        case .function(let function): function.text
        case .property(let property): property.text
        case .enumCase(let declared):
            node(
                ["case", declared.name.text]
                    + declared.payload.map { node($0.map { "\($0):" }, $1.text, $2.map { "= " + $0.text }) }
                    + [declared.rawValue.map { "= " + $0.text }])
        case .alias(let name, let type): node("alias", name.text, type.text)
        }
    }
}

extension TypeDeclaration {
    /// All but its members.
    var heading: String {
        words([
            "\(kind)", words(attributes.map(\.text)), modifiers.text,
            path.map(\.text).joined(separator: ".") + angled(generics.map(\.text)),
            inherited.isEmpty ? nil : ": " + commas(inherited.map(\.text)),
            requirements.isEmpty ? nil : "where " + commas(requirements.map(\.text)),
        ])
    }
}

extension FunctionDeclaration {
    fileprivate var text: String {
        node(
            "func", words(attributes.map(\.text)), modifiers.text, name.text + angled(generics.map(\.text)),
            "(\(commas(parameters.map(\.text))))", result.map { "-> " + $0.text }, body?.text,
            setter?.text("set"))
    }
}

extension FunctionDeclaration.Parameter {
    fileprivate var text: String {
        words([
            words(attributes.map(\.text)), label?.text ?? "_", "\(name):", isInout ? "inout" : nil,
            isAutoclosure ? "auto" : nil, type.text + (isVariadic ? "..." : ""),
            defaultValue.map { "= " + $0.text },
        ])
    }
}

extension PropertyDeclaration {
    fileprivate var text: String {
        node(
            "property", words(attributes.map(\.text)), modifiers.text, name.text, type.map { ": " + $0.text },
            initialValue.map { "= " + $0.text }, accessors.get.map { node("get", $0.text) },
            accessors.set?.text("set"),
            accessors.willSet?.text("willSet"), accessors.didSet?.text("didSet"))
    }
}

extension Accessor {
    fileprivate func text(_ keyword: String) -> String { node(keyword, parameter.text, body.text) }
}

extension GenericParameter {
    fileprivate var text: String { name.text + (bound.map { ": " + $0.text } ?? "") }
}

extension Attribute {
    fileprivate var text: String { "@\(name)" + (arguments.isEmpty ? "" : node(arguments.map(\.text))) }
}

/// The word for each modifier, in the order of their bits.
let modifierWords = [
    "static", "private", "private(set)", "override", "lazy", "mutating", "convenience", "weak", "let",
    "unary",
    "unavailable",
]

extension Modifiers {
    fileprivate var text: String {
        words(modifierWords.enumerated().map { rawValue >> $0 & 1 == 1 ? $1 : nil })
    }
}

extension SwiftFile.Preview {
    var text: String { node(["#Preview"] + arguments.map(\.text)) }
}
