extension Parser {
    /// Where a list of declarations stands.
    enum Scope: Equatable {
        case file
        /// With the modifiers that it gives each of its members.
        case type(Modifiers)
    }

    /// Reads declarations up to the closing brace or the end of the file.
    mutating func declarations(in scope: Scope) -> [Declaration] {
        var (all, debugOnly): ([Declaration], [Declaration]) = ([], [])
        while true {
            if !debugCode.branches.isEmpty { debugOnly += debugDeclarations(in: scope) }
            guard kind != .end else { return all + debugOnly }
            if take(.semicolon) || skipDiagnostic() { continue }
            let (start, line, checkpoint) = (index, line, nesting.checkpoint)
            do {
                let found = try item(in: scope)
                try require(isAtItemEnd)
                all += found
            } catch {
                unreadableLines.append(line)
                nesting.restore(checkpoint)
                recover(from: start) { $0.isAtDeclaration || $0.keyword == .case || $0.kind == .macro }
            }
        }
    }

    /// Reads a declaration from its keyword. One may declare several things, or none that the tree keeps.
    mutating func declaration(_ head: Head) throws -> [Declaration] {
        switch keyword {
        case .class, .struct, .enum, .protocol, .extension, .actor: return [.type(try typeDeclaration(head))]
        case .func, .initializer, .subscript: return [.function(try function(head))]
        case .let, .var:
            let variables = try variables(head)
            return variables.bindings.flatMap { $0.properties(variables.head) }
        case .case:
            advance()
            return try series { .enumCase(try $0.enumCase()) }
        case .typealias, .associatedtype: return try alias()
        default:
            try otherDeclaration(head)
            return []
        }
    }

    private mutating func item(in scope: Scope) throws -> [Declaration] {
        if scope == .file, !isAtDeclaration, kind != .macro {
            var passedOver: [Statement] = []
            try statement(into: &passedOver)
            return []
        }
        var head = try head()
        if case .type(let shared) = scope { head.modifiers.formUnion(shared) }
        guard kind == .macro else { return try declaration(head) }
        let expansion = try macro([])
        if scope == .file, case .macro("#Preview", let arguments) = expansion.kind {
            previews.append(SwiftFile.Preview(arguments: arguments, line: expansion.line))
        }
        return []
    }

    /// Reads the branches for debug builds that stand here, between two declarations, and drops those passed.
    ///
    /// Previews use what they declare. Of one for which a release has another branch, only the previews count.
    @inline(never)
    private mutating func debugDeclarations(in scope: Scope) -> [Declaration] {
        var found: [Declaration] = []
        while let branch = debugCode.branches.first, branch.position <= index {
            debugCode.branches.removeFirst()
            guard branch.position == index else { continue }
            var lexer = Lexer(
                bytes: Array(debugCode.bytes[branch.range]), isSwift: true, build: .debug, line: branch.line)
            var parser = Parser(lexer.read(), depth: nesting.depth)
            let declarations = parser.declarations(in: scope)
            previews += parser.previews
            guard !branch.hasAlternative else { continue }
            found += declarations
            imports += parser.imports
        }
        return found
    }

    @inline(never)
    private mutating func typeDeclaration(_ head: Head) throws -> TypeDeclaration {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        let (line, sort) = (line, TypeDeclaration.Kind(keyword))
        advance()
        let path = sort == .extension ? try type().path : [try name()]
        try require(!path.isEmpty)
        let generics = try genericParameters()
        let inherited = try inheritedTypes()
        let requirements = try requirements().map(\.parameter)
        let scope = Scope.type(sort == .extension ? head.modifiers.intersection(.isPrivate) : [])
        let members: [Declaration]
        if kind == .openBrace, current.span == 0 {
            // A type that is never closed takes all the rest.
            unreadableLines.append(line)
            advance()
            members = declarations(in: scope)
        } else {
            members = try inside(.openBrace) { $0.declarations(in: scope) }
        }
        return TypeDeclaration(
            kind: sort, path: path, generics: generics, inherited: inherited, requirements: requirements,
            members: members, modifiers: head.modifiers, attributes: head.attributes, line: line)
    }

    private mutating func inheritedTypes() throws -> [TypeSyntax] {
        guard take(.colon) else { return [] }
        return try series { $0.take(keyword: .class) ? TypeSyntax("AnyObject") : try $0.type() }
    }

    @inline(never)
    private mutating func enumCase() throws -> CaseDeclaration {
        let name = try name()
        var payload: [(label: Name?, type: TypeSyntax, defaultValue: Expression?)] = []
        if kind == .openParenthesis {
            payload = try list(in: .openParenthesis) { parser in
                let (label, type) = try parser.tupleElement()
                return (label, type, try parser.assignedValue())
            }
        }
        return CaseDeclaration(name: name, payload: payload, rawValue: try assignedValue())
    }

    @inline(never)
    private mutating func alias() throws -> [Declaration] {
        advance()
        let name = try name()
        _ = (try genericParameters(), try inheritedTypes())
        let type = take(.equals) ? try type() : nil
        _ = try requirements()
        return type.map { [.alias(name, $0)] } ?? []
    }

    /// Reads an import, or passes a declaration that the tree leaves out.
    @inline(never)
    private mutating func otherDeclaration(_ head: Head) throws {
        switch keyword {
        case .import:
            advance()
            if keyword.isReserved, !current.startsLine { advance() }
            imports.append(try name())
            while !isAtItemEnd { skip() }
        case .deinit:
            advance()
            skipEffects()
            if kind == .openBrace { _ = try body() }
        case .precedencegroup:
            move(to: index + 2)
            _ = try body()
        case .operator:
            repeat { skip() } while !isAtItemEnd
        case .macro:
            _ = (try function(head), try assignedValue(), try requirements())
        default: throw Unreadable()
        }
    }
}

extension TypeDeclaration.Kind {
    fileprivate init(_ keyword: Keyword) {
        switch keyword {
        case .struct: self = .struct
        case .enum: self = .enum
        case .protocol: self = .protocol
        case .extension: self = .extension
        default: self = .class
        }
    }
}
