import SwiftSyntax

extension Reference {
    func text(_ type: TypeSyntax) -> String {
        switch type.as(TypeSyntaxEnum.self) {
        case .identifierType, .memberType:
            path(of: type).joined(separator: ".") + angled(lastArguments(of: type))
        case .optionalType(let inner): text(inner.wrappedType) + "?"
        case .implicitlyUnwrappedOptionalType(let inner): text(inner.wrappedType) + "!"
        case .arrayType(let inner): "[\(text(inner.element))]"
        case .dictionaryType(let inner): "[\(text(inner.key)): \(text(inner.value))]"
        case .tupleType(let tuple) where tuple.elements.count == 1:
            commas(tuple.elements.map { text($0.type) })
        case .tupleType(let tuple):
            "(\(commas(tuple.elements.map { ($0.firstName?.label.map { $0 + ": " } ?? "") + text($0.type) })))"
        case .functionType(let function):
            "((\(commas(function.parameters.map { text($0.type) }))) -> \(text(function.returnClause.type)))"
        case .metatypeType(let inner): node("meta", text(inner.baseType))
        case .compositionType(let inner): node(["&"] + inner.elements.map { text($0.type) })
        case .attributedType(let inner): text(inner.baseType)
        case .someOrAnyType(let inner): text(inner.constraint)
        case .packElementType(let inner): text(inner.pack)
        case .packExpansionType(let inner): text(inner.repetitionPattern)
        case .suppressedType(let inner): "~" + text(inner.type)
        case .classRestrictionType: "AnyObject"
        default: unknown(type)
        }
    }

    /// A type where a value is expected, which our tree has as the expression that it looks like.
    func expressionText(_ type: TypeSyntax) -> String {
        switch type.as(TypeSyntaxEnum.self) {
        case .attributedType(let inner): return expressionText(inner.baseType)
        case .someOrAnyType(let inner): return expressionText(inner.constraint)
        case .memberType(let inner):
            return node(".", expressionText(inner.baseType), inner.name.name)
                + angled(types(inner.genericArgumentClause))
        case .metatypeType(let inner):
            return node(".", expressionText(inner.baseType), inner.metatypeSpecifier.text)
        case .optionalType(let inner): return node("chain", expressionText(inner.wrappedType) + "?")
        case .compositionType(let inner):
            let parts = inner.elements.map { expressionText($0.type) }
            return parts.dropFirst().reduce(parts[0]) { node("&", $0, $1) }
        case .functionType(let function):
            let parameters = function.parameters.map { expressionText($0.type) }
            let left = parameters.count == 1 ? parameters[0] : node(["tuple"] + parameters)
            return node("->", left, expressionText(function.returnClause.type))
        default: return text(type)
        }
    }

    func types(_ clause: GenericArgumentClauseSyntax?) -> [String] {
        clause?.arguments.map { $0.argument.as(TypeSyntax.self).map(text) ?? $0.argument.trimmedDescription }
            ?? []
    }

    func result(_ clause: ReturnClauseSyntax?) -> String? { clause.map { "-> " + text($0.type) } }

    func path(of type: TypeSyntax) -> [String] {
        switch type.as(TypeSyntaxEnum.self) {
        case .identifierType(let inner): [inner.name.name]
        case .memberType(let inner): path(of: inner.baseType) + [inner.name.name]
        case .arrayType: ["Array"]
        case .dictionaryType: ["Dictionary"]
        case .optionalType: ["Optional"]
        default: [text(type)]
        }
    }

    private func lastArguments(of type: TypeSyntax) -> [String] {
        guard let member = type.as(MemberTypeSyntax.self) else {
            return types(type.as(IdentifierTypeSyntax.self)?.genericArgumentClause)
        }
        return member.genericArgumentClause.map(types) ?? lastArguments(of: member.baseType)
    }

    // MARK: Patterns

    func pattern(_ syntax: PatternSyntax, binds: Bool = false) -> String {
        switch syntax.as(PatternSyntaxEnum.self) {
        case .wildcardPattern: return "_"
        case .identifierPattern(let inner): return "%" + inner.identifier.name
        case .valueBindingPattern(let inner): return pattern(inner.pattern, binds: true)
        case .isTypePattern(let inner): return node("as", "_", text(inner.type))
        case .expressionPattern(let inner): return pattern(inner.expression, binds: binds)
        case .tuplePattern(let tuple):
            return grouped(tuple.elements.map { pattern($0.pattern, binds: binds) })
        default: return unknown(syntax)
        }
    }

    private func pattern(_ value: ExprSyntax, binds: Bool) -> String {
        switch value.as(ExprSyntaxEnum.self) {
        case .discardAssignmentExpr: return "_"
        case .patternExpr(let inner): return pattern(inner.pattern, binds: binds)
        case .declReferenceExpr(let inner) where binds: return "%" + inner.baseName.name
        case .optionalChainingExpr(let inner): return node("some", pattern(inner.expression, binds: binds))
        case .asExpr(let cast): return node("as", pattern(cast.expression, binds: binds), text(cast.type))
        case .tupleExpr(let tuple):
            return grouped(tuple.elements.map { pattern($0.expression, binds: binds) })
        case .functionCallExpr(let call):
            guard let callee = call.calledExpression.as(MemberAccessExprSyntax.self) else { break }
            let payload = call.arguments.map { pattern($0.expression, binds: binds) }
            let owner =
                callee.base?.as(MemberAccessExprSyntax.self)?.declName
                ?? callee.base?.as(DeclReferenceExprSyntax.self)
            let isOfValue =
                owner?.baseName.name.first?.isLowercase
                ?? (callee.base?.is(GenericSpecializationExprSyntax.self) == false)
            if isOfValue, payload.allSatisfy({ $0.hasPrefix("~") }) { break }
            return node(["." + callee.declName.baseName.name] + payload)
        default: break
        }
        return "~" + text(value)
    }

    private func grouped(_ elements: [String]) -> String {
        elements.count == 1 ? elements[0] : node(["tuple"] + elements)
    }
}
