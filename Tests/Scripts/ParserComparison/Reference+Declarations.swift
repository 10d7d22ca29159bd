import SwiftSyntax

extension Reference {
    /// One text for each thing that a declaration declares.
    func texts(_ declaration: DeclSyntax, isPrivate: Bool) -> [String] {
        if let group = declaration.asProtocol(DeclGroupSyntax.self) {
            let members = group.memberBlock.members.flatMap {
                texts($0.decl, isPrivate: group.isPrivateExtension)
            }
            return [node(heading(group, isPrivate: isPrivate), braced(members))]
        }
        switch declaration.as(DeclSyntaxEnum.self) {
        case .functionDecl(let inner):
            let isOperator = inner.name.tokenKind != .identifier(inner.name.text)
            let signature = signature(inner.signature.parameterClause, inner.signature.returnClause) { _ in
                !isOperator
            }
            return [
                function(inner, inner.name.name, signature, code: inner.body.map(block), isPrivate: isPrivate)
            ]
        case .initializerDecl(let inner):
            let signature = signature(inner.signature.parameterClause, nil) { _ in true }
            return [function(inner, "init", signature, code: inner.body.map(block), isPrivate: isPrivate)]
        case .subscriptDecl(let inner):
            let signature = signature(inner.parameterClause, inner.returnClause) { $0.secondName != nil }
            let (getter, others) = accessors(inner.accessorBlock)
            return [
                function(inner, "subscript", signature, code: words([getter, others]), isPrivate: isPrivate)
            ]
        case .variableDecl(let inner):
            return inner.typedBindings.flatMap { properties($0, type: $1, of: inner, isPrivate: isPrivate) }
        case .enumCaseDecl(let inner):
            return inner.elements.map { element in
                let payload = element.parameterClause?.parameters.map {
                    node($0.firstName?.label.map { $0 + ":" }, text($0.type), assigned($0.defaultValue))
                }
                return node(["case", element.name.name] + (payload ?? []) + [assigned(element.rawValue)])
            }
        case .typeAliasDecl(let inner): return [node("alias", inner.name.name, text(inner.initializer.value))]
        case .associatedTypeDecl(let inner):
            return inner.initializer.map { [node("alias", inner.name.name, text($0.value))] } ?? []
        default: return []
        }
    }

    func heading(_ group: any DeclGroupSyntax, isPrivate: Bool) -> String {
        let primary = group.as(ProtocolDeclSyntax.self)?.primaryAssociatedTypeClause?.primaryAssociatedTypes
        let generics = Syntax(group).asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause?
            .parameters.map {
                $0.name.name + ($0.inheritedType.map { ": " + text($0) } ?? "")
            }
        let requirements = requirements(group.genericWhereClause).map { ($0.last ?? "") + ": " + $1 }
        return words([
            group.is(ActorDeclSyntax.self) ? "class" : group.introducer.text,
            head(group.attributes, group.modifiers, adding: isPrivate ? ["private"] : []),
            path(of: group).joined(separator: ".") + angled(generics ?? primary?.map(\.name.name) ?? []),
            group.inheritanceClause.map { ": " + commas($0.inheritedTypes.map { text($0.type) }) },
            requirements.isEmpty ? nil : "where " + commas(requirements),
        ])
    }

    func path(of group: any DeclGroupSyntax) -> [String] {
        group.as(ExtensionDeclSyntax.self).map { path(of: $0.extendedType) }
            ?? [Syntax(group).asProtocol(NamedDeclSyntax.self)?.name.name ?? ""]
    }

    func properties(
        _ binding: PatternBindingSyntax, type: TypeSyntax?, of variables: VariableDeclSyntax, isPrivate: Bool
    ) -> [String] {
        let head = head(
            variables.attributes, variables.modifiers,
            adding: [variables.bindingSpecifier.text, isPrivate ? "private" : ""])
        let (getter, others) = accessors(binding.accessorBlock)
        func texts(_ pattern: PatternSyntax, type: TypeSyntax?, value: ExprSyntax?) -> [String] {
            if let name = pattern.as(IdentifierPatternSyntax.self)?.identifier.name {
                let code = words([getter.map { node("get", $0) }, others])
                return [
                    node(
                        "property", head, name, type.map { ": " + text($0) }, value.map { "= " + text($0) },
                        code)
                ]
            }
            return (pattern.as(TuplePatternSyntax.self)?.elements ?? []).enumerated().flatMap {
                position, element in
                let written = value?.as(TupleExprSyntax.self)?.elements.dropFirst(position).first?.expression
                let member = value.map {
                    ExprSyntax(MemberAccessExprSyntax(base: $0, name: .integerLiteral("\(position)")))
                }
                let type = type?.as(TupleTypeSyntax.self)?.elements.dropFirst(position).first?.type
                return texts(element.pattern, type: type, value: written ?? member)
            }
        }
        return texts(binding.pattern, type: type, value: binding.initializer?.value)
    }

    private func function(
        _ declaration: some WithAttributesSyntax & WithModifiersSyntax & WithGenericParametersSyntax,
        _ name: String,
        _ signature: String, code: String?, isPrivate: Bool
    ) -> String {
        let requirements = requirements(declaration.genericWhereClause)
        let generics = declaration.genericParameterClause?.parameters.map { generic in
            let bounds =
                [generic.inheritedType.map(text)].compactMap { $0 }
                + requirements.filter { $0.path == [generic.name.name] }.map(\.bound)
            return generic.name.name
                + (bounds.isEmpty ? "" : ": " + (bounds.count == 1 ? bounds[0] : node(["&"] + bounds)))
        }
        let head = head(declaration.attributes, declaration.modifiers, adding: isPrivate ? ["private"] : [])
        return node("func", head, name + angled(generics ?? []), signature, code)
    }

    private func signature(
        _ clause: FunctionParameterClauseSyntax, _ returned: ReturnClauseSyntax?,
        isLabeled: (FunctionParameterSyntax) -> Bool
    ) -> String {
        let parameters = clause.parameters.map { parameter in
            let marked = parameter.type.as(AttributedTypeSyntax.self)
            return words([
                head(parameter.attributes, [], adding: []),
                isLabeled(parameter) ? parameter.firstName.name : "_",
                (parameter.secondName ?? parameter.firstName).name + ":",
                marked?.specifiers.contains { $0.trimmedDescription == "inout" } == true ? "inout" : nil,
                marked?.attributes.contains { $0.trimmedDescription == "@autoclosure" } == true
                    ? "auto" : nil,
                text(parameter.type) + (parameter.ellipsis?.text ?? ""), assigned(parameter.defaultValue),
            ])
        }
        return words(["(\(commas(parameters)))", result(returned)])
    }

    private func accessors(_ braces: AccessorBlockSyntax?) -> (getter: String?, others: String?) {
        switch braces?.accessors {
        case nil: return (nil, nil)
        case .getter(let items): return (block(items), nil)
        case .accessors(let list):
            let others = ["set", "willSet", "didSet"].map { word -> String? in
                guard let accessor = list.first(where: { $0.accessorSpecifier.text == word }),
                    let body = accessor.body
                else { return nil }
                return node(
                    word, accessor.parameters?.name.name ?? (word == "didSet" ? "oldValue" : "newValue"),
                    block(body))
            }
            return (list.first { $0.accessorSpecifier.text == "get" }?.body.map(block), words(others))
        @unknown default: return (braces.map(unknown), nil)
        }
    }

    private func requirements(_ clause: GenericWhereClauseSyntax?) -> [(path: [String], bound: String)] {
        (clause?.requirements ?? []).map { item in
            let sides = Syntax(item.requirement).children(viewMode: .sourceAccurate).compactMap {
                $0.as(TypeSyntax.self)
            }
            return sides.count == 2 ? (path(of: sides[0]), text(sides[1])) : ([], unknown(item))
        }
    }

    /// The attributes, and then the modifiers that our tree keeps.
    private func head(_ list: AttributeListSyntax, _ modifiers: DeclModifierListSyntax, adding more: [String])
        -> String
    {
        let synonyms = [
            "class": "static", "fileprivate": "private", "unowned": "weak", "prefix": "unary",
            "postfix": "unary",
        ]
        var found =
            more
            + modifiers.map {
                (synonyms[$0.name.text] ?? $0.name.text) + ($0.detail?.detail.text == "set" ? "(set)" : "")
            }
        let attributes = list.compactMap { $0.as(AttributeSyntax.self) }.map { attribute in
            let name = path(of: attribute.attributeName).last ?? ""
            var written: [String] = []
            switch attribute.arguments {
            case .argumentList(let list) where name.first?.isUppercase == true: written = arguments(list)
            case .objCName(let pieces):
                written = [pieces.tokens(viewMode: .sourceAccurate).map(\.name).joined()]
            case .availability(let list):
                let start = list.prefix(2).map(\.argument.trimmedDescription)
                if start == ["*", "unavailable"] || start == ["iOS", "unavailable"] {
                    found.append("unavailable")
                }
            default: break
            }
            return "@" + name + (written.isEmpty ? "" : node(written))
        }
        return words(attributes + modifierWords.filter(found.contains))
    }
}

extension DeclGroupSyntax {
    var isPrivateExtension: Bool {
        self.is(ExtensionDeclSyntax.self) && modifiers.contains { $0.name.text.hasSuffix("private") }
    }
}

extension VariableDeclSyntax {
    /// Each binding with its type, which may be written after a later one.
    var typedBindings: [(PatternBindingSyntax, TypeSyntax?)] {
        bindings.indices.map { index in
            let typed = bindings[index...].first { $0.typeAnnotation != nil || $0.initializer != nil }
            return (bindings[index], typed?.typeAnnotation?.type)
        }
    }
}
