import SourceSyntax

/// A walk through a whole file, which parses every body in it.
struct Survey {
    private(set) var statementCount = 0
    /// The lines of the statements that could not be read.
    private(set) var unreadableLines: [Int] = []
    /// The greatest line of a statement or an expression.
    private(set) var lastLine = 0
    /// The most expressions, statements and types' declarations that lie within each other.
    private(set) var height = 0
    private var depth = 0

    init(_ file: SwiftFile) {
        for declaration in file.declarations { visit(declaration) }
        for preview in file.previews { visit(preview.arguments) }
    }

    private mutating func enter(line: Int) {
        depth += 1
        (height, lastLine) = (max(height, depth), max(lastLine, line))
    }

    private mutating func visit(_ declaration: Declaration) {
        switch declaration {
        case .type(let type):
            enter(line: type.line)
            for member in type.members { visit(member) }
            depth -= 1
        case .function(let function):
            for parameter in function.parameters { visit(parameter.defaultValue) }
            visit(blocks: function.body, function.setter?.body)
        case .property(let property):
            let code = property.accessors
            for attribute in property.attributes { visit(attribute.arguments) }
            visit(property.initialValue)
            visit(blocks: code.get, code.set?.body, code.willSet?.body, code.didSet?.body)
        case .enumCase(let declared):
            for value in declared.payload { visit(value.defaultValue) }
        case .alias: break
        }
    }

    private mutating func visit(blocks: Block?...) {
        for block in blocks {
            for statement in block?.statements ?? [] { visit(statement) }
        }
    }

    private mutating func visit(_ statement: Statement) {
        statementCount += 1
        enter(line: statement.line)
        defer { depth -= 1 }
        switch statement.kind {
        case .expression(let value), .throw(let value): visit(value)
        case .variable(_, _, let value), .return(let value): visit(value)
        case .declaration(let declaration): visit(declaration)
        case .if(let conditions, let body, let other):
            visit(conditions)
            visit(blocks: body, other)
        case .guard(let conditions, let body), .while(let conditions, let body, _):
            visit(conditions)
            visit(blocks: body)
        case .switch(let subject, let cases):
            visit(subject)
            visit(cases)
        case .for(_, let sequence, let filter, let body, _):
            visit(sequence)
            visit(filter)
            visit(blocks: body)
        case .repeat(let body, let condition, _):
            visit(blocks: body)
            visit(condition)
        case .do(let body, let catches):
            visit(blocks: body)
            visit(catches)
        case .defer(let body): visit(blocks: body)
        case .labeled(_, let inner): visit(inner)
        case .unreadable: unreadableLines.append(statement.line)
        case .break, .continue, .fallthrough: break
        }
    }

    private mutating func visit(_ conditions: [Condition]) {
        for condition in conditions {
            switch condition {
            case .expression(let value), .match(_, _, let value): visit(value)
            case .available: break
            }
        }
    }

    private mutating func visit(_ cases: [SwitchCase]) {
        for item in cases {
            for (pattern, filter) in item.patterns {
                if case .expression(let value) = pattern { visit(value) }
                visit(filter)
            }
            visit(blocks: item.body)
        }
    }

    private mutating func visit(_ arguments: [Argument]) {
        for argument in arguments { visit(argument.value) }
    }

    private mutating func visit(_ expression: Expression?) {
        guard let expression else { return }
        enter(line: expression.line)
        defer { depth -= 1 }
        switch expression.kind {
        case .number, .bool, .null, .name, .implicitMember: break
        case .text(let segments):
            for case .interpolation(let arguments) in segments { visit(arguments) }
        case .member(let inner, _), .specialized(let inner, _), .unwrap(let inner, _), .chain(let inner),
            .prefix(_, let inner), .postfix(_, let inner), .cast(_, let inner, _), .attempt(let inner),
            .keyPath(let inner):
            visit(inner)
        case .call(let base, let arguments), .index(let base, let arguments):
            visit(base)
            visit(arguments)
        case .tuple(let arguments), .macro(_, let arguments): visit(arguments)
        case .array(let elements):
            for element in elements { visit(element) }
        case .dictionary(let pairs):
            for (key, value) in pairs {
                visit(key)
                visit(value)
            }
        case .closure(let closure):
            for capture in closure.captures { visit(capture.value) }
            visit(blocks: closure.body)
        case .binary(_, let left, let right):
            visit(left)
            visit(right)
        case .ternary(let condition, let first, let second):
            for part in [condition, first, second] { visit(part) }
        case .statement(let statement): visit(statement)
        }
    }
}
