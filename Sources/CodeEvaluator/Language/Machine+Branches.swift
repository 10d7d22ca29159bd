import SourceSyntax

extension Machine {
    /// Whether some conditions all hold, and whether a survey is to take both ways since they rest on something unknown.
    /// Their names are declared either way.
    func test(_ conditions: [Condition], in scope: inout Scope, preferring preference: Bool? = nil) throws
        -> (
            holds: Bool, isOpen: Bool
        )
    {
        var isOpen = false
        for condition in conditions {
            let asked = decisions.asked
            let holds = try self.holds(condition, in: &scope, preferring: preference)
            if survey != nil, decisions.asked > asked {
                isOpen = true
            } else if !holds {
                return (false, false)
            }
        }
        return (true, isOpen)
    }

    private func holds(_ condition: Condition, in scope: inout Scope, preferring preference: Bool?) throws
        -> Bool
    {
        switch condition {
        case .expression(let expression): return try holds(expression, in: scope, preferring: preference)
        case .match(let pattern, let type, let subject):
            let value = try evaluate(subject, in: scope)
            return try match(
                type == nil ? value : coerce(value, to: .optional(shape(of: type, in: scope))), pattern,
                in: &scope)
        case .available(let version, let isNegated):
            // Phones are told apart only by whether they have iOS 26's look. Every older feature is taken to be there.
            guard version ?? 0 > 18 else { return !isNegated }
            decide(by: .system)
            return environment.device.hasIOS26Look != isNegated
        }
    }

    /// Whether an expression is true. The preference reaches the unknowns inside `!`, `&&` and `||`.
    func holds(_ expression: Expression, in scope: Scope, preferring preference: Bool?) throws -> Bool {
        try enter()
        defer { leave() }
        switch expression.kind {
        case .prefix("!", let operand): return try !holds(operand, in: scope, preferring: preference.map(!))
        case .binary("&&", let left, let right):
            return try holds(left, in: scope, preferring: preference)
                && holds(right, in: scope, preferring: preference)
        case .binary("||", let left, let right):
            return try holds(left, in: scope, preferring: preference)
                || holds(right, in: scope, preferring: preference)
        default: return isTrue(try evaluate(expression, in: scope), preferring: preference)
        }
    }

    func runIf(_ conditions: [Condition], then: Block, else other: Block?, in outer: Scope, givesValue: Bool)
        throws -> Flow
    {
        var scope = outer
        let preference = then.givesUp ? false : other?.givesUp == true ? true : nil
        let (holds, isOpen) = try test(conditions, in: &scope, preferring: preference)
        guard isOpen else {
            return try (holds ? then : other).map {
                try run($0, in: holds ? scope : outer, givesValue: givesValue)
            } ?? .next
        }
        survey?.keep(try run(then, in: scope, givesValue: givesValue))
        if let other { survey?.keep(try run(other, in: outer, givesValue: givesValue)) }
        return .next
    }

    func runSwitch(on subject: Value, _ cases: [SwitchCase], in outer: Scope, givesValue: Bool) throws -> Flow
    {
        let asked = decisions.asked
        var forced: Int?
        // With no type to list its cases, an unknown takes each of the switch's own.
        if case .unknown(let unknown) = try resolved(subject), !cases.isEmpty,
            unknown.shape.type?.name != "Bool"
        {
            let ways =
                cases.indices.filter { !cases[$0].body.givesUp }
                + cases.indices.filter { cases[$0].body.givesUp }
            forced = choose("\(unknown.path) of \(cases.count) cases", among: ways) {
                "\(unknown.path.quoted) takes case \($0 + 1) of its switch"
            }
        }
        var falls = false
        for (index, clause) in cases.enumerated() {
            var scope = outer
            let matches = try match(subject, clause, in: &scope)
            let isOpen = survey != nil && decisions.asked > asked
            guard isOpen || falls || forced.map({ $0 == index }) ?? matches else { continue }
            let flow = try run(clause.body, in: scope, givesValue: givesValue)
            switch flow {
            case _ where isOpen: survey?.keep(flow)
            case .fellThrough: falls = true
            case .broke(nil): return .next
            default: return flow
            }
        }
        return .next
    }

    func match(_ value: Value, _ clause: SwitchCase, in scope: inout Scope) throws -> Bool {
        for (pattern, filter) in clause.patterns
        where try match(value, pattern, in: &scope)
            && filter.map({ try holds($0, in: scope, preferring: true) }) != false
        {
            return true
        }
        return false
    }

    /// Whether a value fits a pattern. Its names are declared even if it does not, with unknown values.
    func match(_ value: Value, _ pattern: Pattern, in scope: inout Scope) throws -> Bool {
        switch pattern {
        case .wildcard: return true
        case .binding(let name):
            scope.declare(name, value.settled)
            return true
        case .some(let inner):
            let isPresent = isPresent(value)
            return try match(value.isNull ? .unknown(Unknown("nil")) : unwrapped(value), inner, in: &scope)
                && isPresent
        case .cast(let inner, let type):
            let cast = try cast(value, to: shape(of: type, in: scope))
            return try match(cast, .some(inner), in: &scope)
        case .tuple(let patterns):
            return try match(
                patterns.indices.map { try member(Name(String($0)), of: value, in: scope) }, patterns,
                in: &scope)
        case .enumCase(let name, let patterns): return try match(value, case: name, patterns, in: &scope)
        case .expression(let expression):
            let expected = try evaluate(expression, in: scope)
            if case .range = expected {
                return isTrue(try call("contains", on: expected, [Passed(nil, value)]))
            }
            if case .symbol(let symbol) = expected, case .enumCase(let member, _) = try resolved(value),
                member.name == symbol.name
            {
                return true
            }
            return isTrue(try equal(value, expected))
        }
    }

    private func match(_ value: Value, case name: Name, _ patterns: [Pattern], in scope: inout Scope) throws
        -> Bool
    {
        if name == "some", patterns.count == 1 { return try match(value, .some(patterns[0]), in: &scope) }
        var (payload, matches): ([Value], Bool) = ([], false)
        switch try resolved(value) {
        case .enumCase(let member, let values) where member.name == name: (payload, matches) = (values, true)
        case .symbol(let symbol) where symbol.name == name:
            if case .call(_, let arguments)? = symbol.steps.first { payload = arguments.map(\.value) }
            matches = true
        case .unknown(let unknown):
            matches = isTrue(.unknown(Unknown("\(unknown.path) is .\(name)")), preferring: true)
        default: break
        }
        if payload.count != patterns.count {
            payload =
                patterns.count == 1 && payload.count > 1
                ? [.tuple(payload, labels: payload.map { _ in nil })]
                : patterns.indices.map { .unknown(Unknown("\(name).\($0)")) }
        }
        return try (matches || survey != nil) && match(payload, patterns, in: &scope) && matches
    }

    private func match(_ values: [Value], _ patterns: [Pattern], in scope: inout Scope) throws -> Bool {
        try zip(values, patterns).map { try match($0, $1, in: &scope) }.allSatisfy { $0 }
    }
}

extension Block {
    /// Whether it ends its function with no result, so that the most ordinary state goes the other way.
    fileprivate var givesUp: Bool {
        switch statements.last?.kind {
        case .return(let value)?: if case .null? = value?.kind { true } else { value == nil }
        case .throw?, .continue?: true
        case .expression?:
            statements.count == 1
                && ["fatalError", "assertionFailure", "preconditionFailure"].contains(where: mentions)
        default: false
        }
    }
}
