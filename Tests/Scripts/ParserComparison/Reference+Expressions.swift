import SwiftParser
import SwiftSyntax

extension Reference {
    func text(_ value: ExprSyntax) -> String {
        let (text, isChain) = link(value)
        return isChain ? node("chain", text) : text
    }

    func macro(_ expansion: any FreestandingMacroExpansionSyntax) -> String {
        node(
            ["#" + expansion.macroName.text] + arguments(expansion.arguments)
                + trailing(expansion.trailingClosure, expansion.additionalTrailingClosures))
    }

    func arguments(_ list: LabeledExprListSyntax) -> [String] {
        list.map { ($0.label?.label.map { $0 + ":" } ?? "") + text($0.expression) }
    }

    private func trailing(_ first: ClosureExprSyntax?, _ others: MultipleTrailingClosureElementListSyntax)
        -> [String]
    {
        guard let first else { return [] }
        return ["^" + closure(first)]
            + others.map { "^" + ($0.label.label.map { $0 + ":" } ?? "") + closure($0.closure) }
    }

    /// The text of a part of a postfix expression, and whether it has a `?` so far.
    private func link(_ value: ExprSyntax) -> (text: String, isChain: Bool) {
        func suffixed(_ base: ExprSyntax, _ write: (String) -> String) -> (String, Bool) {
            let (text, isChain) = link(base)
            return (write(text), isChain)
        }
        switch value.as(ExprSyntaxEnum.self) {
        case .memberAccessExpr(let access):
            let name = access.declName.baseName.name
            return access.base.map { suffixed($0) { node(".", $0, name) } } ?? ("." + name, false)
        case .functionCallExpr(let call):
            let all =
                arguments(call.arguments) + trailing(call.trailingClosure, call.additionalTrailingClosures)
            return suffixed(call.calledExpression) { node(["call", $0] + all) }
        case .subscriptCallExpr(let call):
            let all =
                arguments(call.arguments) + trailing(call.trailingClosure, call.additionalTrailingClosures)
            return suffixed(call.calledExpression) { node(["index", $0] + all) }
        case .genericSpecializationExpr(let inner):
            return suffixed(inner.expression) { $0 + angled(types(inner.genericArgumentClause)) }
        case .optionalChainingExpr(let inner): return (link(inner.expression).text + "?", true)
        case .forceUnwrapExpr(let inner): return suffixed(inner.expression) { $0 + "!" }
        case .postfixOperatorExpr(let inner):
            return suffixed(inner.expression) { node("postfix", inner.operator.text, $0) }
        default:
            return (branching(value).map { node("value", $0) } ?? operation(value) ?? primary(value), false)
        }
    }

    private func operation(_ value: ExprSyntax) -> String? {
        switch value.as(ExprSyntaxEnum.self) {
        case .infixOperatorExpr(let inner):
            let name = inner.operator.is(ArrowExprSyntax.self) ? "->" : inner.operator.trimmedDescription
            return node(name, text(inner.leftOperand), text(inner.rightOperand))
        case .prefixOperatorExpr(let inner):
            return node("prefix", inner.operator.text, text(inner.expression))
        case .inOutExpr(let inner): return node("prefix", "&", text(inner.expression))
        case .ternaryExpr(let inner):
            return node("?:", text(inner.condition), text(inner.thenExpression), text(inner.elseExpression))
        case .isExpr(let cast): return node("is", text(cast.expression), text(cast.type))
        case .asExpr(let cast):
            return node(
                cast.questionOrExclamationMark?.text == "?" ? "as?" : "as", text(cast.expression),
                text(cast.type))
        case .tryExpr(let inner):
            let covered = text(inner.expression)
            return inner.questionOrExclamationMark?.text == "?" ? node("try?", covered) : covered
        case .awaitExpr, .unsafeExpr, .consumeExpr, .copyExpr, .packElementExpr, .packExpansionExpr:
            return value.children(viewMode: .sourceAccurate).lazy.compactMap { $0.as(ExprSyntax.self) }.first
                .map(text)
        default: return nil
        }
    }

    private func primary(_ value: ExprSyntax) -> String {
        switch value.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let reference):
            let name = reference.baseName.name
            if name.hasPrefix("$"), let number = Int(name.dropFirst()) {
                shorthandCount = max(shorthandCount, number + 1)
            }
            return name
        case .superExpr, .discardAssignmentExpr, .nilLiteralExpr, .booleanLiteralExpr:
            return value.trimmedDescription
        case .integerLiteralExpr(let literal):
            let number =
                literal.representedLiteralValue.map(Double.init)
                ?? Double(literal.literal.text.filter { $0 != "_" })
            return numberText(number ?? .nan, isInteger: true)
        case .floatLiteralExpr(let literal):
            return numberText(literal.representedLiteralValue ?? .nan, isInteger: false)
        case .stringLiteralExpr(let literal): return string(literal)
        case .regexLiteralExpr: return node("#regex")
        case .tupleExpr(let tuple):
            let elements = arguments(tuple.elements)
            return elements.count == 1 && tuple.elements.first?.label == nil
                ? elements[0] : node(["tuple"] + elements)
        case .arrayExpr(let array): return "[\(commas(array.elements.map { text($0.expression) }))]"
        case .dictionaryExpr(let dictionary):
            guard case .elements(let pairs) = dictionary.content else { return "[:]" }
            return "[\(commas(pairs.map { text($0.key) + ": " + text($0.value) }))]"
        case .closureExpr(let inner): return closure(inner)
        case .keyPathExpr(let path): return keyPath(path)
        case .macroExpansionExpr(let expansion): return macro(expansion)
        case .typeExpr(let inner): return expressionText(inner.type)
        default: return unknown(value)
        }
    }

    private func string(_ literal: StringLiteralExprSyntax) -> String {
        var (parts, stretch): ([String], [StringLiteralSegmentListSyntax.Element]) = ([], [])
        func stretchText() -> String {
            literal.with(\.segments, StringLiteralSegmentListSyntax(stretch)).representedLiteralValue
                ?? unknown(literal)
        }
        for segment in literal.segments {
            guard case .expressionSegment(let interpolation) = segment else {
                stretch.append(segment)
                continue
            }
            parts += [stretchText().debugDescription, "\\" + node(arguments(interpolation.expressions))]
            stretch = []
        }
        let last = stretchText().debugDescription
        return parts.isEmpty ? last : node(["text"] + (parts + [last]).filter { $0 != "\"\"" })
    }

    private func keyPath(_ path: KeyPathExprSyntax) -> String {
        var components = path.components.map(\.component)[...]
        // The toolchain leaves it to type checking that `Inner` in `\Outer.Inner.name` is part of the root.
        while path.root != nil, components.dropFirst().first?.is(KeyPathPropertyComponentSyntax.self) == true,
            components.first?.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName.text.first?
                .isUppercase == true
        {
            components.removeFirst()
        }
        var (value, isChain) = ("$0", false)
        for component in components {
            if let property = component.as(KeyPathPropertyComponentSyntax.self) {
                value = node(".", value, property.declName.baseName.name)
            } else if let index = component.as(KeyPathSubscriptComponentSyntax.self) {
                value = node(["index", value] + arguments(index.arguments))
            } else {
                value += component.trimmedDescription
                isChain = isChain || component.trimmedDescription == "?"
            }
        }
        return node("keypath", isChain ? node("chain", value) : value)
    }

    private func closure(_ closure: ClosureExprSyntax) -> String {
        let captures = (closure.signature?.capture?.items ?? []).compactMap { capture in
            assigned(capture.initializer).map { capture.name.name + " " + $0 }
        }
        let parameters: [String]? =
            switch closure.signature?.parameterClause {
            case .simpleInput(let list): list.map(\.name.name)
            case .parameterClause(let clause):
                clause.parameters.map {
                    ($0.secondName ?? $0.firstName).name + ($0.type.map { ": " + text($0) } ?? "")
                }
            case nil: nil
            @unknown default: [unknown(closure)]
            }
        let signature = words([
            captures.isEmpty ? nil : "[\(commas(captures))]", parameters.map { "(\(commas($0)))" },
            result(closure.signature?.returnClause),
        ])
        let outerCount = shorthandCount
        shorthandCount = 0
        defer { shorthandCount = outerCount }
        let body = block(closure.statements)
        let code = body + (shorthandCount > 0 ? "/\(shorthandCount)" : "")
        return signature.isEmpty ? code : node("closure", signature, code)
    }
}
