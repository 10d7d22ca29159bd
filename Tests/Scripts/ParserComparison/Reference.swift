import SwiftSyntax

/// Writes the toolchain's tree in the text form of `TreeText.swift`, by the rules in the comments of our tree.
final class Reference {
    private(set) var statementCount = 0
    /// One more than the highest `$n` in the closure that is being written.
    var shorthandCount = 0

    /// One text for the imports, one for each declaration and one for each preview.
    func entries(of file: SourceFileSyntax) -> [String] {
        let items = file.statements.map(\.item)
        let imports = items.compactMap { $0.as(ImportDeclSyntax.self)?.path.first?.name.name }
        let previews = items.compactMap { Syntax($0).asProtocol(FreestandingMacroExpansionSyntax.self) }
            .filter { $0.macroName.text == "Preview" }
        return [node(["imports"] + imports.sorted())]
            + items.compactMap { $0.as(DeclSyntax.self) }.flatMap { entries($0, in: "", isPrivate: false) }
            + previews.map(macro)
    }

    private func entries(_ declaration: DeclSyntax, in owner: String, isPrivate: Bool) -> [String] {
        guard let group = declaration.asProtocol(DeclGroupSyntax.self) else {
            return texts(declaration, isPrivate: isPrivate).map { owner + $0 }
        }
        let inner = owner + (path(of: group).last ?? "") + "."
        return [owner + heading(group, isPrivate: isPrivate)]
            + group.memberBlock.members.flatMap {
                entries($0.decl, in: inner, isPrivate: group.isPrivateExtension)
            }
    }

    // MARK: Statements

    func block(_ items: CodeBlockItemListSyntax) -> String {
        let all = items.flatMap { statements($0.item) }
        statementCount += all.count
        return braced(all)
    }

    func block(_ code: CodeBlockSyntax) -> String { block(code.statements) }

    /// The text of an `if` or a `switch`, or nil for any other expression.
    func branching(_ value: ExprSyntax) -> String? {
        if let choice = value.as(SwitchExprSyntax.self) {
            let cases = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }.map { item in
                let patterns = item.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map {
                    words([pattern($0.pattern), filter($0.whereClause)])
                }
                return node("case", commas(patterns ?? ["_"]), block(item.statements))
            }
            return node(["switch", text(choice.subject)] + cases)
        }
        guard let choice = value.as(IfExprSyntax.self) else { return nil }
        let other: String? =
            switch choice.elseBody {
            case .codeBlock(let code): block(code)
            case .ifExpr(let inner): branching(ExprSyntax(inner)).map { braced([$0]) }
            case nil: nil
            @unknown default: unknown(choice)
            }
        return node("if", conditions(choice.conditions), block(choice.body), other)
    }

    private func statements(_ item: CodeBlockItemSyntax.Item) -> [String] {
        if let expansion = Syntax(item).asProtocol(FreestandingMacroExpansionSyntax.self) {
            return ["warning", "error"].contains(expansion.macroName.text) ? [] : [macro(expansion)]
        }
        switch item {
        case .expr(let value): return [branching(value) ?? text(value)]
        case .stmt(let statement): return [text(statement, label: nil)]
        case .decl(let declaration):
            guard let variables = declaration.as(VariableDeclSyntax.self) else {
                return texts(declaration, isPrivate: false)
            }
            return variables.typedBindings.flatMap { binding, type -> [String] in
                guard binding.accessorBlock == nil else {
                    return properties(binding, type: type, of: variables, isPrivate: false)
                }
                let name = pattern(binding.pattern, binds: true)
                return [node("var", name, type.map { ": " + text($0) }, assigned(binding.initializer))]
            }
        @unknown default: return [unknown(item)]
        }
    }

    private func text(_ statement: StmtSyntax, label: String?) -> String {
        let tag = label.map { $0 + ":" }
        switch statement.as(StmtSyntaxEnum.self) {
        case .expressionStmt(let inner): return branching(inner.expression) ?? text(inner.expression)
        case .guardStmt(let inner): return node("guard", conditions(inner.conditions), block(inner.body))
        case .whileStmt(let loop): return node("while", tag, conditions(loop.conditions), block(loop.body))
        case .repeatStmt(let loop): return node("repeat", tag, block(loop.body), text(loop.condition))
        case .forStmt(let loop):
            let names = pattern(loop.pattern, binds: loop.caseKeyword == nil)
            return node("for", tag, names, text(loop.sequence), filter(loop.whereClause), block(loop.body))
        case .doStmt(let inner):
            let catches = inner.catchClauses.map { clause in
                let patterns = clause.catchItems.map {
                    words([$0.pattern.map { pattern($0) } ?? "%error", filter($0.whereClause)])
                }
                return node("case", patterns.isEmpty ? "%error" : commas(patterns), block(clause.body))
            }
            return node(["do", block(inner.body)] + catches)
        case .deferStmt(let inner): return node("defer", block(inner.body))
        case .returnStmt(let inner): return node("return", inner.expression.map(text))
        case .throwStmt(let inner): return node("throw", text(inner.expression))
        case .breakStmt(let inner): return node("break", inner.label?.name)
        case .continueStmt(let inner): return node("continue", inner.label?.name)
        case .fallThroughStmt: return node("fallthrough")
        case .discardStmt(let inner): return text(inner.expression)
        case .labeledStmt(let labeled):
            let inner = text(labeled.statement, label: labeled.label.name)
            let isLoop = [.forStmt, .whileStmt, .repeatStmt].contains(labeled.statement.kind)
            return isLoop ? inner : node("label", labeled.label.name, inner)
        default: return unknown(statement)
        }
    }

    private func filter(_ clause: WhereClauseSyntax?) -> String? {
        clause.map { "where " + text($0.condition) }
    }

    private func conditions(_ list: ConditionElementListSyntax) -> String {
        commas(list.map { condition($0.condition) })
    }

    private func condition(_ condition: ConditionElementSyntax.Condition) -> String {
        switch condition {
        case .expression(let value): return text(value)
        case .matchingPattern(let match):
            return node(
                "match", pattern(match.pattern), annotated(match.typeAnnotation),
                text(match.initializer.value))
        case .optionalBinding(let binding):
            let names = pattern(binding.pattern, binds: true)
            let value = binding.initializer.map { text($0.value) } ?? String(names.dropFirst())
            return node("match", node("some", names), annotated(binding.typeAnnotation), value)
        case .availability(let test):
            let systems = test.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }
            let major = systems.first { $0.platform.text == "iOS" }?.version?.major.text
            return node(String(test.availabilityKeyword.text.dropFirst()), major)
        @unknown default: return unknown(condition)
        }
    }

    func assigned(_ clause: InitializerClauseSyntax?) -> String? { clause.map { "= " + text($0.value) } }

    func annotated(_ annotation: TypeAnnotationSyntax?) -> String? { annotation.map { ": " + text($0.type) } }

    /// A text that ours never equals.
    func unknown(_ syntax: some SyntaxProtocol) -> String { "<\(syntax.kind)>" }
}

extension TokenSyntax {
    /// Its text without backticks.
    var name: String { text.filter { $0 != "`" } }

    /// Its name, unless that is an underscore.
    var label: String? { text == "_" ? nil : name }
}
