import SourceSyntax

extension Machine {
    private static let comparisons: Set<Name> = ["==", "!=", "<=", ">=", "===", "!==", "~="]

    func evaluate(_ left: Expression, _ name: Name, _ right: Expression, in scope: Scope) throws -> Value {
        switch name.text {
        case "=":
            let site = site
            let value = try evaluate(right, in: scope)
            self.site = site
            try assign(value, to: left, in: scope)
            return .void
        case "&&", "||":
            let (asked, stops) = (decisions.asked, name.text == "||")
            let first = try holds(left, in: scope, preferring: nil)
            if survey != nil, decisions.asked > asked { return .unknown(Unknown("a condition")) }
            return first == stops ? .bool(stops) : try evaluate(right, in: scope)
        case "??":
            let (first, asked) = (try evaluate(left, in: scope), decisions.asked)
            // A number that may be missing is better stood in for by its default than by a guess.
            if case .unknown(let unknown) = first, unknown.shape.isAny || unknown.shape.type?.family == .real,
                survey == nil
            {
                return try fallingBack(from: unknown, to: evaluate(right, in: scope))
            }
            guard isPresent(first) else { return try evaluate(right, in: scope) }
            return survey != nil && decisions.asked > asked
                ? Survey.either(unwrapped(first), try evaluate(right, in: scope)) : unwrapped(first)
        default: break
        }
        let (first, second) = (try evaluate(left, in: scope), try evaluate(right, in: scope))
        guard name.text.utf8.last == 61, !Self.comparisons.contains(name) else {
            return try apply(name, first, second, in: scope)
        }
        var target = Passed(nil, first)
        target.writeBack = { [unowned self] in try assign($0, to: left, in: scope) }
        if first.instance != nil,
            let result = try applyDeclared(name, to: [target, Passed(nil, second)], in: scope)
        {
            return result
        }
        try assign(apply(Name(String(name.text.dropLast())), first, second, in: scope), to: left, in: scope)
        return .void
    }

    /// `unknown ?? other`. A length is nil in the most ordinary state, and anything else is there, with the other's type.
    private func fallingBack(from unknown: Unknown, to other: Value) throws -> Value {
        if case .number(let number) = other, number.kind == .real || unknown.shape.type?.family == .real,
            unknown.isData, !unknown.shape.isAny
        {
            let isNil =
                choose(unknown.path + "?", among: [0, 1]) {
                    "\(unknown.path.quoted) is \($0 == 1 ? "not " : "")nil"
                } == 0
            if isNil { return other }
        }
        guard isPresent(.unknown(unknown)) else { return other }
        return try coerce(unwrapped(.unknown(unknown)), to: other.isNumber ? .any : shape(ofValue: other))
    }

    func apply(_ name: Name, _ left: Value, _ right: Value, in scope: Scope? = nil) throws -> Value {
        if case .number(let one) = left, case .number(let other) = right,
            let result = one.applying(name.text, other)
        {
            return result
        }
        switch name.text {
        case "==": return try equal(left, right, in: scope)
        case "!=": return try apply(prefix: "!", to: equal(left, right, in: scope), in: scope)
        case "===", "!==":
            guard !left.isUnknown, !right.isUnknown else {
                return .unknown(Unknown("\(brief(left)) \(name) \(brief(right))"))
            }
            return .bool((left.object === right.object) == (name.text == "==="))
        case "...", "..<": return .range(left, right, isClosed: name.text == "...")
        default: break
        }
        let (one, other) = try alike(left, right)
        if case .number(let one) = one, case .number(let other) = other,
            let result = one.applying(name.text, other)
        {
            return result
        }
        if let result = try applyToCollections(name, one, other)
            ?? applyDeclared(name, to: [Passed(nil, one), Passed(nil, other)], in: scope)
        {
            return result
        }
        if [">", ">=", "<="].contains(name.text), one.instance != nil || one.caseName != nil {
            let less =
                try name.text == ">=" ? apply("<", one, other, in: scope) : apply("<", other, one, in: scope)
            return name.text == ">" ? less : try apply(prefix: "!", to: less, in: scope)
        }
        return try unknownOperation(name, one, other)
    }

    private func applyToCollections(_ name: Name, _ left: Value, _ right: Value) throws -> Value? {
        switch (name.text, left, right) {
        case ("+", .text, _), ("+", _, .text):
            guard left.instance == nil, right.instance == nil else { return nil }
            return try checked(
                Text.combining([description(of: left), description(of: right)]) { $0.joined() })
        case ("+", .array(let one), .array(let other)):
            try charge(elements: one.count + other.count)
            return .array(one + other)
        case ("+", .array, .unknown), ("+", .unknown, .array):
            return try apply(name, .array(elements(of: left)), .array(elements(of: right)))
        case ("<", .text(let one), .text(let other)): return .bool(one.string < other.string)
        case (">", .text(let one), .text(let other)): return .bool(one.string > other.string)
        case ("<", .enumCase(let one, _), .enumCase(let other, _))
        where one.owner?.members(named: "<").isEmpty == true:
            return .bool(one.owner?.cases.first { $0 === one || $0 === other } === one && one !== other)
        case ("~=", .range, _): return try call("contains", on: left, [Passed(nil, right)])
        default: return nil
        }
    }

    /// Two operands, with a `.member` or an unknown among them given the type of the other.
    func alike(_ left: Value, _ right: Value) throws -> (Value, Value) {
        func like(_ value: Value, _ model: Value) throws -> Value {
            guard case .symbol(let symbol) = value, symbol.type == nil else { return try resolved(value) }
            if model.isNumber || model.isUntypedSymbol, let number = try numberNamed(by: symbol) {
                return number
            }
            return try coerce(value, to: shape(ofValue: model))
        }
        let first = try like(left, resolved(right))
        return (first, try like(right, first))
    }

    /// What a `.member` is, if one of the types of real numbers has it.
    func numberNamed(by symbol: Symbol) throws -> Value? {
        let type = (Self.realTypes + ["Int"]).map(program.builtIn).first {
            $0.nested(symbol.name) != nil || !$0.members(named: symbol.name).isEmpty
        }
        return try type.map { try coerce(.symbol(symbol), to: .named($0)) }
    }

    func apply(prefix name: Name, to operand: Value, in scope: Scope?) throws -> Value {
        switch (name.text, operand) {
        case ("-", .number(var number)):
            (number.value, number.whole) = (0 - number.value, 0 &- number.whole)
            return .number(number)
        case ("-", .symbol(let symbol)):
            if let number = try numberNamed(by: symbol), number.isNumber {
                return try apply(prefix: name, to: number, in: scope)
            }
        case ("+", _), ("&", _), ("-", .unknown): return operand
        case ("!", .bool(let flag, let inputs)): return .bool(!flag, inputs)
        case ("!", .unknown(let unknown)):
            let negated = unknown.with(unknown.shape)
            negated.isNegated.toggle()
            return .unknown(negated)
        case ("...", _), ("..<", _): return .range(nil, operand, isClosed: name.text == "...")
        default: break
        }
        return try applyDeclared(name, to: [Passed(nil, operand)], in: scope)
            ?? .unknown(Unknown("\(name)\(brief(operand))"))
    }

    /// An operator that the app, or one of our descriptions, declares.
    func applyDeclared(_ name: Name, to operands: [Passed], in scope: Scope?) throws -> Value? {
        guard !operands.allSatisfy(\.value.isUnknown) else { return nil }
        for type in operands.flatMap({ types(of: $0.value) }) {
            if let result = try call(
                type.members(named: name).filter { !$0.isRequirement }, on: .type(.named(type)), operands)
            {
                return result
            }
        }
        // An unknown suits any parameter, so it would find an operator that has nothing to do with it.
        guard !operands.contains(where: \.value.isUnknown) || operands.contains(where: \.value.holdsView)
        else { return nil }
        return try call(program.globals(named: name, from: scope?.context.file ?? file), on: nil, operands)
    }

    func equal(_ left: Value, _ right: Value, in scope: Scope? = nil) throws -> Value {
        try enter()
        defer { leave() }
        func isNil(_ value: Value) -> Bool {
            value.isNull || value.isUntypedSymbol && value.caseName == "none"
        }
        if left.isNull || right.isNull {
            return .bool(isNil(left) && isNil(right) || !isPresent(left.isNull ? right : left))
        }
        func all(_ one: [Value], _ other: [Value]) throws -> Value {
            .bool(try one.count == other.count && zip(one, other).allSatisfy { isTrue(try equal($0, $1)) })
        }
        let (one, other) = try alike(left, right)
        switch (one, other) {
        case (.number(let one), .number(let other)): return one.applying("==", other) ?? .bool(false)
        case (.bool(let one, let first), .bool(let other, let second)):
            return .bool(one == other, first.union(second))
        case (.unknown, .bool(let flag, _)): return flag ? one : try apply(prefix: "!", to: one, in: nil)
        case (.bool, .unknown): return try equal(other, one)
        case (.unknown, _), (_, .unknown): return try unknownOperation("==", one, other)
        case (.text(let one), .text(let other)):
            for text in [one, other] { text.onComparison?() }
            if one.isData || other.isData { decisions.noteQuestion() }
            return .bool(one.string == other.string)
        case (.enumCase(let one, let first), .enumCase(let other, let second)):
            return one === other ? try all(first, second) : .bool(false)
        case (.symbol(let one), .symbol(let other)): return .bool(one.name == other.name)
        case (.array(let one), .array(let other)), (.tuple(let one, _), .tuple(let other, _)):
            return try all(one, other)
        case (.type(let one), .type(let other)): return .bool(one.type === other.type)
        case (.record(let first), .record(let second)), (.object(let first), .object(let second)):
            if let result = try call(
                first.type.members(named: "==").filter { !$0.isRequirement }, on: .type(.named(first.type)),
                [Passed(nil, one), Passed(nil, other)])
            {
                return result
            }
            guard one.object == nil, first.type === second.type else { return .bool(first === second) }
            let names = first.type.ownMembers.filter { $0.isStored && !$0.isStatic }.map(\.name)
            return try all(names.map { try member($0, of: one) }, names.map { try member($0, of: other) })
        default: return .bool(false)
        }
    }
}

extension Value {
    var isNumber: Bool { if case .number = self { true } else { false } }

    fileprivate var isUntypedSymbol: Bool {
        if case .symbol(let symbol) = self { symbol.type == nil } else { false }
    }
}
