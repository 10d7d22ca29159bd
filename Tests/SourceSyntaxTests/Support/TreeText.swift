import SourceSyntax

// The tree as compact text. A node is `(head parts…)`, a block is `{first; second}`, and a type is written as
// in Swift. Tests/Scripts/ParserComparison writes the toolchain's tree in the same form.

/// `(head parts…)`, without the parts that are missing or empty.
func node(_ parts: String?...) -> String { node(parts) }

func node(_ parts: [String?]) -> String { "(" + words(parts) + ")" }

func words(_ parts: [String?]) -> String {
    parts.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " ")
}

func braced(_ items: [String]) -> String { "{" + items.joined(separator: "; ") + "}" }

func commas(_ items: [String]) -> String { items.joined(separator: ", ") }

/// `<A, B>`, or nothing for no items.
func angled(_ items: [String]) -> String { items.isEmpty ? "" : "<\(commas(items))>" }

func numberText(_ value: Double, isInteger: Bool) -> String {
    isInteger ? Int(exactly: value).map(String.init) ?? "\(value)" : "\(value)"
}

extension Expression {
    var text: String {
        switch kind {
        case .number(let value, let isInteger): numberText(value, isInteger: isInteger)
        case .text(let segments):
            segments.count == 1 && segments[0].isLiteral
                ? segments[0].text : node(["text"] + segments.map(\.text))
        case .bool(let value): "\(value)"
        case .null: "nil"
        case .name(let name): name.text
        case .implicitMember(let name): ".\(name)"
        case .member(let base, let name): node(".", base.text, name.text)
        case .specialized(let base, let types): base.text + angled(types.map(\.text))
        case .call(let callee, let arguments): node(["call", callee.text] + arguments.map(\.text))
        case .index(let base, let arguments): node(["index", base.text] + arguments.map(\.text))
        case .unwrap(let value, let isForced): value.text + (isForced ? "!" : "?")
        case .chain(let value): node("chain", value.text)
        case .tuple(let elements): node(["tuple"] + elements.map(\.text))
        case .array(let elements): "[\(commas(elements.map(\.text)))]"
        case .dictionary(let pairs):
            pairs.isEmpty ? "[:]" : "[\(commas(pairs.map { "\($0.text): \($1.text)" }))]"
        case .closure(let closure): closure.text
        case .prefix(let name, let value): node("prefix", name.text, value.text)
        case .postfix(let name, let value): node("postfix", name.text, value.text)
        case .binary(let name, let left, let right): node(name.text, left.text, right.text)
        case .ternary(let condition, let first, let second):
            node("?:", condition.text, first.text, second.text)
        case .cast(let cast, let value, let type):
            node(cast == .test ? "is" : cast == .sure ? "as" : "as?", value.text, type.text)
        case .attempt(let value): node("try?", value.text)
        case .keyPath(let path): node("keypath", path.text)
        case .macro(let name, let arguments): node([name.text] + arguments.map(\.text))
        case .statement(let statement): node("value", statement.text)
        }
    }
}

extension Expression.Segment {
    fileprivate var isLiteral: Bool {
        if case .literal = self { true } else { false }
    }

    fileprivate var text: String {
        switch self {
        case .literal(let text): text.debugDescription
        case .interpolation(let arguments): "\\" + node(arguments.map(\.text))
        }
    }
}

extension Argument {
    /// A trailing closure has a `^` in front.
    var text: String { (isTrailing ? "^" : "") + (label.map { "\($0):" } ?? "") + value.text }
}

extension Closure {
    /// The number of its `$n` follows a slash.
    fileprivate var text: String {
        let signature = words([
            captures.isEmpty ? nil : "[\(commas(captures.map { "\($0) = \($1.text)" }))]",
            parameters.map { "(\(commas($0.map { $0.text + ($1.map { ": " + $0.text } ?? "") })))" },
            result.map { "-> " + $0.text },
        ])
        let code = body.text + (shorthandCount > 0 ? "/\(shorthandCount)" : "")
        return signature.isEmpty ? code : node("closure", signature, code)
    }
}

extension TypeSyntax {
    var text: String {
        switch self {
        case .named(let path, let arguments):
            path.map(\.text).joined(separator: ".") + angled(arguments.map(\.text))
        case .optional(let wrapped, let isImplicit): wrapped.text + (isImplicit ? "!" : "?")
        case .array(let element): "[\(element.text)]"
        case .dictionary(let key, let value): "[\(key.text): \(value.text)]"
        case .tuple(let types, let labels):
            "(\(commas(zip(labels, types).map { ($0.map { "\($0): " } ?? "") + $1.text })))"
        case .function(let parameters, let result): "((\(commas(parameters.map(\.text)))) -> \(result.text))"
        case .metatype(let instance): node("meta", instance.text)
        case .composition(let parts): node(["&"] + parts.map(\.text))
        }
    }
}

extension Pattern {
    /// A binding has a `%` in front, and an expression a `~`.
    var text: String {
        switch self {
        case .wildcard: "_"
        case .binding(let name): "%\(name)"
        case .tuple(let elements): node(["tuple"] + elements.map(\.text))
        case .enumCase(let name, let payload): node([".\(name)"] + payload.map(\.text))
        case .some(let wrapped): node("some", wrapped.text)
        case .cast(let pattern, let type): node("as", pattern.text, type.text)
        case .expression(let value): "~" + value.text
        }
    }
}

extension Block {
    var text: String { braced(statements.map(\.text)) }
}

extension Statement {
    var text: String {
        switch kind {
        case .expression(let value): value.text
        case .variable(let pattern, let type, let value):
            node("var", pattern.text, type.map { ": " + $0.text }, value.map { "= " + $0.text })
        case .declaration(let declaration): declaration.text
        case .if(let conditions, let body, let other):
            node("if", commas(conditions.map(\.text)), body.text, other?.text)
        case .guard(let conditions, let body): node("guard", commas(conditions.map(\.text)), body.text)
        case .switch(let subject, let cases): node(["switch", subject.text] + cases.map(\.text))
        case .for(let pattern, let sequence, let filter, let body, let label):
            node(
                "for", label.map { "\($0):" }, pattern.text, sequence.text, filter.map { "where " + $0.text },
                body.text)
        case .while(let conditions, let body, let label):
            node("while", label.map { "\($0):" }, commas(conditions.map(\.text)), body.text)
        case .repeat(let body, let condition, let label):
            node("repeat", label.map { "\($0):" }, body.text, condition.text)
        case .do(let body, let catches): node(["do", body.text] + catches.map(\.text))
        case .defer(let body): node("defer", body.text)
        case .return(let value): node("return", value?.text)
        case .throw(let value): node("throw", value.text)
        case .break(let label): node("break", label?.text)
        case .continue(let label): node("continue", label?.text)
        case .fallthrough: "(fallthrough)"
        case .labeled(let label, let statement): node("label", label.text, statement.text)
        case .unreadable: "(unreadable)"
        }
    }
}

extension Condition {
    fileprivate var text: String {
        switch self {
        case .expression(let value): value.text
        case .match(let pattern, let type, let value):
            node("match", pattern.text, type.map { ": " + $0.text }, value.text)
        case .available(let version, let isNegated):
            node(isNegated ? "unavailable" : "available", version.map(String.init))
        }
    }
}

extension SwitchCase {
    fileprivate var text: String {
        node("case", commas(patterns.map { words([$0.text, $1.map { "where " + $0.text }]) }), body.text)
    }
}
