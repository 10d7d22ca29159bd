import SourceSyntax

extension Machine {
    /// Runs a function's or a closure's body, and gives its result.
    func result(of body: Block, in scope: Scope) throws -> Value {
        let outer = survey?.results
        survey?.results = []
        defer { survey?.results = outer ?? [] }
        var result = Value.void
        if case .returned(let value) = try run(body, in: scope, givesValue: gathered == nil) {
            result = value
        }
        return survey?.merge(result) ?? result
    }

    /// - Parameter givesValue: Whether a lone expression, `if` or `switch` returns its value.
    func run(_ block: Block, in outer: Scope, givesValue: Bool = false) throws -> Flow {
        try enter()
        defer { leave() }
        var (scope, flow) = (outer, Flow.next)
        var deferred: [(Block, Scope)] = []
        let statements = block.statements
        for statement in statements {
            if case .defer(let body) = statement.kind {
                deferred.append((body, scope))
                continue
            }
            flow = try run(statement, in: &scope, givesValue: givesValue && statements.count == 1)
            guard case .next = flow else { break }
        }
        // Observers that are silent in an initialiser are not so in its `defer`.
        for (body, scope) in deferred.reversed() { _ = try run(body, in: scope.apartFromInitializer) }
        return flow
    }

    func run(_ statement: Statement, in scope: inout Scope, givesValue: Bool = false) throws -> Flow {
        try charge()
        reach(line: statement.line, in: scope)
        switch statement.kind {
        case .expression(let expression):
            let value = try evaluate(expression, in: scope, expecting: .unused)
            gathered?.append(value)
            return givesValue ? .returned(value) : .next
        case .variable(let pattern, let type, let initial):
            try declare(pattern, as: type, initial, in: &scope)
        case .declaration(let declaration): try declare(declaration, in: &scope)
        case .if(let conditions, let then, let other):
            return try runIf(conditions, then: then, else: other, in: scope, givesValue: givesValue)
        case .guard(let conditions, let other):
            let (outer, test) = (scope, try self.test(conditions, in: &scope, preferring: true))
            if test.isOpen {
                survey?.keep(try run(other, in: outer))
            } else if !test.holds {
                return try run(other, in: outer)
            }
        case .switch(let subject, let cases):
            return try runSwitch(on: evaluate(subject, in: scope), cases, in: scope, givesValue: givesValue)
        case .for(let pattern, let sequence, let filter, let body, let label):
            return try runFor(
                pattern, in: evaluate(sequence, in: scope), where: filter, body, label: label, in: scope)
        case .while(let conditions, let body, let label):
            return try runLoop(body, label: label, in: scope) { scope, round in
                // A loop on something unknown goes round twice, as over sample data.
                let asked = decisions.asked
                return try test(conditions, in: &scope).holds && (round < 2 || decisions.asked == asked)
            }
        case .repeat(let body, let condition, let label):
            return try runLoop(body, label: label, in: scope) { scope, round in
                try round == 0 || holds(condition, in: scope, preferring: false)
            }
        case .do(let body, let catches): return try runDo(body, catches: catches, in: scope)
        case .defer: break
        case .return(let value): return .returned(try value.map { try evaluate($0, in: scope) } ?? .void)
        case .throw(let error):
            guard survey == nil else { return .returned(.void) }
            thrown = try evaluate(error, in: scope)
            throw Halt.thrown
        case .break(let label): return .broke(label)
        case .continue(let label): return .continued(label)
        case .fallthrough: return .fellThrough
        case .labeled(let label, let inner):
            let flow = try run(inner, in: &scope)
            if case .broke(label) = flow { return .next }
            return flow
        case .unreadable:
            guard scope.frame.isOwn || scope.frame.receiver?.object?.view != nil else {
                return .returned(.unknown(Unknown("a statement")))
            }
            noteUnknown(.unreadable)
        }
        return .next
    }

    private func declare(
        _ pattern: Pattern, as type: TypeSyntax?, _ initial: Expression?, in scope: inout Scope
    ) throws {
        let shape = self.shape(of: type, in: scope)
        var value =
            try initial.map { try evaluate($0, in: scope, expecting: shape) }
            ?? (shape.isOptional ? .null : .void)
        value = type == nil ? value.settled : try coerce(value, to: shape)
        guard case .binding(let name) = pattern else {
            _ = try match(value, pattern, in: &scope)
            return
        }
        value.object?.view?.offer(localName: name, isOwn: scope.frame.isOwn)
        scope.declare(name, value, as: shape)
    }

    private func declare(_ declaration: Declaration, in scope: inout Scope) throws {
        switch declaration {
        case .type(let type):
            let info = program.type(
                declaredBy: .init(declaration: type, file: scope.context.file), in: scope.context.owner)
            scope.declare(info.name, .type(.named(info)))
        case .alias(let name, let type): scope.declare(name, .type(shape(of: type, in: scope)))
        case .property(let property):
            scope.declare(
                property.name, try property.initialValue.map { try evaluate($0, in: scope) } ?? .null)
            scope.last?.getter = property.accessors.get.map { Function(.getter($0, scope)) }
            track(scope)
        case .function, .enumCase:
            guard let member = Member(declaration, in: scope.context, of: program) else { return }
            scope.declare(member.name, .void)
            scope.last?.value = .function(Function(.members([member], receiver: scope.frame.receiver, scope)))
            track(scope)
        }
    }

    private func runFor(
        _ pattern: Pattern, in sequence: Value, where filter: Expression?, _ body: Block, label: Name?,
        in scope: Scope
    ) throws -> Flow {
        var rest = try elements(of: sequence)[...]
        let outer = scope
        return try runLoop(body, label: label, in: scope) { scope, _ in
            while let element = rest.popFirst() {
                scope = outer
                if try match(element, pattern, in: &scope),
                    try filter.map({ try holds($0, in: scope, preferring: true) }) != false
                {
                    return true
                }
            }
            return false
        }
    }

    private func runLoop(
        _ body: Block, label: Name?, in outer: Scope, goesOn: (inout Scope, Int) throws -> Bool
    ) throws -> Flow {
        for round in 0... {
            var scope = outer
            guard try goesOn(&scope, round) else { break }
            let flow = try run(body, in: scope)
            switch flow {
            case .next, .fellThrough, .continued(nil), .continued(label): continue
            case .broke(nil), .broke(label): return .next
            default: return flow
            }
        }
        return .next
    }

    private func runDo(_ body: Block, catches: [SwitchCase], in scope: Scope) throws -> Flow {
        do { return try run(body, in: scope) } catch Halt.thrown {
            for clause in catches {
                var inner = scope
                if try match(thrown, clause, in: &inner) { return try run(clause.body, in: inner) }
            }
            throw Halt.thrown
        }
    }
}

extension Scope {
    /// The same names, for code that an initialiser only holds: a closure or a `defer`.
    var apartFromInitializer: Scope {
        guard frame.member?.name == "init", frame.receiver?.object != nil else { return self }
        let apart = Frame(context, receiver: frame.receiver, isOwn: frame.isOwn)
        apart.generics = frame.generics
        var scope = Scope(apart)
        scope.last = last
        return scope
    }
}

extension Value {
    /// What a variable with no stated type makes of it: `let half = 1 / 2` is an integer.
    var settled: Value { if case .number(let number) = self { .number(number.settled) } else { self } }
}
