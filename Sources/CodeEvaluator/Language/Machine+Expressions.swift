import SourceSyntax

extension Machine {
    /// Ends an optional chain.
    private struct ChainEnd: Error {}

    /// - Parameter expected: The type that the result will be given, from which a generic function may learn its own.
    func evaluate(_ expression: Expression, in scope: Scope, expecting expected: Shape = .any) throws -> Value
    {
        try enter()
        defer { leave() }
        switch expression.kind {
        case .number(let value, let isInteger): return .number(Number(value, isInteger ? .literal : .real))
        case .text(let segments): return try text(of: segments, in: scope)
        case .bool(let flag): return .bool(flag)
        case .null: return .null
        case .name(let name): return try value(named: name, in: scope)
        case .implicitMember(let name): return .symbol(Symbol(name))
        case .member(let base, let name):
            if let (receiver, members) = superMembers(name, of: base, in: scope) {
                return try read(members, named: name, of: receiver)
            }
            return try member(name, of: evaluate(base, in: scope), in: scope)
        case .specialized(let base, let arguments):
            let value = try evaluate(base, in: scope)
            guard case .type(let shape) = value else { return value }
            return .type(program.specialize(shape, with: arguments.map { self.shape(of: $0, in: scope) }))
        case .call(let callee, let arguments):
            return try call(callee, arguments, at: expression.line, in: scope, expecting: expected)
        case .index(let base, let arguments):
            return try element(of: evaluate(base, in: scope), at: pass(arguments, in: scope), in: scope)
        case .unwrap(let base, let isForced):
            let value = try evaluate(base, in: scope)
            guard value.isNull else { return isForced ? unwrapped(value) : value }
            guard isForced else { throw ChainEnd() }
            return .unknown(Unknown("an optional that was nil"))
        case .chain(let chain):
            return try chained {
                let value = try evaluate(chain, in: scope)
                guard case .unknown(let unknown) = value, !unknown.shape.isAny else { return value }
                return .unknown(unknown.with(.optional(unknown.shape.wrapped)))
            }
        case .tuple(let elements):
            let passed = try pass(elements, in: scope)
            return passed.isEmpty ? .void : .tuple(passed.map(\.value), labels: passed.map(\.label))
        case .array(let elements):
            try charge(elements: elements.count)
            return .array(try elements.map { try evaluate($0, in: scope) })
        case .dictionary(let pairs):
            try charge(elements: pairs.count)
            return .dictionary(
                try pairs.map { (try evaluate($0.key, in: scope), try evaluate($0.value, in: scope)) })
        case .closure(let closure):
            var inner = scope.apartFromInitializer
            for (name, value) in closure.captures where name != "self" {
                inner.declare(name, try evaluate(value, in: scope))
            }
            track(inner)
            return .function(Function(.closure(closure, inner)))
        case .prefix(let name, let operand):
            return try apply(prefix: name, to: evaluate(operand, in: scope), in: scope)
        case .postfix(let name, let operand):
            let value = try evaluate(operand, in: scope)
            return name == "..."
                ? .range(value, nil, isClosed: true)
                : try applyDeclared(name, to: [Passed(nil, value)], in: scope) ?? value
        case .binary(let name, let left, let right): return try evaluate(left, name, right, in: scope)
        case .ternary(let condition, let then, let other):
            return try evaluate(if: condition, then: then, else: other, in: scope)
        case .cast(let kind, let operand, let type):
            return try evaluate(operand, cast: kind, to: shape(of: type, in: scope), in: scope)
        case .attempt(let operand):
            do { return try evaluate(operand, in: scope) } catch Halt.thrown { return .null }
        case .keyPath(let path): return .function(Function(.keyPath(path, scope)))
        case .macro(let name, let arguments): return try expand(name, arguments, in: scope)
        case .statement(let statement):
            var inner = scope
            if case .returned(let value) = try run(statement, in: &inner, givesValue: true) { return value }
            return survey?.takeResults() ?? .void
        }
    }

    /// Runs an optional chain, which gives nil where it ends early.
    func chained(_ body: () throws -> Value) throws -> Value {
        do { return try body() } catch is ChainEnd { return .null }
    }

    func pass(_ arguments: [Argument], in scope: Scope) throws -> [Passed] {
        try arguments.map { argument in
            var passed = Passed(argument.label, .void)
            passed.isTrailing = argument.isTrailing
            if case .name(let name) = argument.value.kind { passed.declared = scope[name]?.shape.type }
            guard case .prefix("&", let target) = argument.value.kind else {
                passed.value = try evaluate(argument.value, in: scope)
                return passed
            }
            passed.value = try evaluate(target, in: scope)
            passed.writeBack = { [unowned self] in try assign($0, to: target, in: scope) }
            return passed
        }
    }

    func shape(of type: TypeSyntax?, in scope: Scope) -> Shape {
        guard let type else { return .any }
        if case .named(let path, _) = type, path.count == 1, case .type(let local)? = scope[path[0]]?.value {
            return local
        }
        return program.shape(of: type, in: scope.context).binding(scope.frame.generic)
    }

    private func evaluate(if condition: Expression, then: Expression, else other: Expression, in scope: Scope)
        throws -> Value
    {
        let asked = decisions.asked
        let holds = try holds(condition, in: scope, preferring: nil)
        guard survey != nil, decisions.asked > asked else {
            return try evaluate(holds ? then : other, in: scope)
        }
        return Survey.either(try evaluate(then, in: scope), try evaluate(other, in: scope))
    }

    private func evaluate(_ operand: Expression, cast kind: Expression.Cast, to shape: Shape, in scope: Scope)
        throws -> Value
    {
        let value = try evaluate(operand, in: scope, expecting: shape)
        guard kind != .sure else { return value.isNull ? value : try coerce(unwrapped(value), to: shape) }
        let cast = try cast(value, to: shape)
        guard kind == .test else { return cast }
        guard case .unknown(let unknown) = value, cast.isUnknown else { return .bool(!cast.isNull) }
        return .unknown(Unknown("\(unknown.path) is \(shape.type?.name.text ?? "of that type")"))
    }

    private func text(of segments: [Expression.Segment], in scope: Scope) throws -> Value {
        if segments.count == 1, case .literal(let string) = segments[0] { return .string(string) }
        var (parts, key, arguments): ([Text], String, [Value]) = ([], "", [])
        for segment in segments {
            switch segment {
            case .literal(let string):
                parts.append(Text(string))
                key += string
            case .interpolation(let inner):
                arguments.append(try pass(inner, in: scope).first?.value ?? .void)
                parts.append(try description(of: arguments[arguments.count - 1]))
                key.append(TextLookup.argument)
            }
        }
        let text = Text.combining(parts) { $0.joined() }
        text.pattern = (key, arguments)
        return try checked(text)
    }

    private func expand(_ macro: Name, _ arguments: [Argument], in scope: Scope) throws -> Value {
        switch macro.text {
        case "#imageLiteral", "#colorLiteral":
            let type = program.builtIn(macro == "#imageLiteral" ? "UIImage" : "UIColor")
            return try construct(.named(type), pass(arguments, in: scope))
        case "#file", "#filePath", "#fileID", "#function": return .string("")
        case "#line", "#column": return .integer(0)
        default: return .unknown(Unknown(macro.text))
        }
    }
}

extension Unknown {
    /// The same unknown, as a value of another type.
    func with(_ shape: Shape) -> Unknown {
        let other = Unknown(path, shape)
        (other.isNegated, other.isData, other.holder, other.sample) = (isNegated, isData, holder, sample)
        return other
    }
}
