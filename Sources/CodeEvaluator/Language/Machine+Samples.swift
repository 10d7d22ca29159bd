import LayoutModel
import SourceSyntax

/// What stands in for a value that only the running app has.
extension Machine {
    /// How many elements an unknown collection has.
    static let sampleCount = 2

    func unknown(_ path: String, _ shape: Shape) -> Value {
        shape.type.flatMap { survey?.standIn(for: $0) } ?? .unknown(Unknown(path, shape))
    }

    /// A sample in place of an unknown whose type says what that is: a text, a list, a case or a view. Any other stays.
    func resolved(_ value: Value) throws -> Value {
        guard case .unknown(let unknown) = value else { return value }
        if let sample = unknown.sample {
            if sample.object == nil { decisions.noteQuestion() }
            return sample
        }
        guard let sample = try makeSample(for: unknown) else { return value }
        track(unknown)
        unknown.sample = sample
        return sample
    }

    private func makeSample(for unknown: Unknown) throws -> Value? {
        if case .array(let element) = unknown.shape.wrapped {
            return .array((0..<Self.sampleCount).map { self.unknown("\(unknown.path)[\($0)]", element) })
        }
        guard let type = unknown.shape.type else { return nil }
        if type.family == .text { return .text(sampleText(for: unknown)) }
        if type.isBuiltIn, type.inherits("NSAttributedString") {
            return try construct(.named(type), [Passed("string", .text(sampleText(for: unknown)))])
        }
        if type.isBuiltIn, type.name == "UIWindow" { return try member("_key", of: .type(.named(type))) }
        if type.isView, survey == nil { return .object(try sampleView(for: unknown)) }
        guard !type.cases.isEmpty else { return nil }
        let cases = type.cases
        let chosen = cases[
            choose("\(unknown.path) as \(type.name)", among: type.casesByLikelihood, isPromising: true) {
                "\(unknown.path.quoted) is .\(cases[$0].name)"
            }]
        let payload = zip(chosen.enumCase?.payload ?? [], chosen.parameterShapes).map { part, shape in
            self.unknown("\(unknown.path).\(part.label ?? chosen.name)", shape)
        }
        return .enumCase(chosen, payload: payload)
    }

    /// The real words of a generated accessor whose source is absent, or else a sample that suits the name.
    func sampleText(for unknown: Unknown) -> Text {
        if !unknown.isData, let text = lookUp(accessor: unknown.path) { return text }
        let family = unknown.shape.type?.family
        return Text(
            family == .integer || family == .real ? "12" : SampleText.suiting(unknown.path), hasSample: true)
    }

    /// The elements of anything that a loop can go over.
    func elements(of value: Value) throws -> [Value] {
        switch try resolved(value) {
        case .array(let elements): return elements
        case .dictionary(let pairs):
            return try each(pairs) { .tuple([$0.key, $0.value], labels: ["key", "value"]) }
        case .text(let text):
            return try each(Array(text.string)) { .text(Text(String($0), hasSample: text.hasSample)) }
        case .range(let lower, let upper, let isClosed):
            let first = try lower.flatMap(integer) ?? 0
            // A range with no end is cut where a collection would be.
            let end =
                try upper.map { try integer($0).map { $0 + (isClosed ? 1 : 0) } ?? first + Self.sampleCount }
                ?? first + EvaluationLimits.elements
            try charge(elements: max(0, end - first))
            return (first..<max(first, end)).map(Value.integer)
        case .null, .void: return []
        case .symbol(let symbol) where symbol.type != nil: return [value]
        case let other:
            decisions.noteQuestion()
            return (0..<Self.sampleCount).map { index in
                let element = Unknown("\(brief(other))[\(index)]")
                if case .unknown(let whole) = other {
                    (element.isData, element.holder) = (whole.isData, whole.holder)
                }
                return .unknown(element)
            }
        }
    }

    /// A known whole number. What it rests on now decides the run.
    func integer(_ value: Value) throws -> Int? {
        guard case .number(let number) = value else { return nil }
        decide(by: number.inputs)
        return number.count
    }

    /// A known real number, in the same way.
    func real(_ value: Value?) throws -> Double? {
        if case .symbol(let symbol)? = value, let named = try numberNamed(by: symbol), named.isNumber {
            return try real(named)
        }
        guard case .number(let number)? = value else { return nil }
        inputs.formUnion(number.inputs)
        return number.value
    }

    /// An operator with an unknown operand. A count is compared as if it were that of a sample.
    func unknownOperation(_ name: Name, _ left: Value, _ right: Value) throws -> Value {
        let path = "\(brief(left)) \(name) \(brief(right))"
        guard ["==", "<", "<=", ">", ">="].contains(name.text) else {
            noteEscape(of: [Passed(nil, left), Passed(nil, right)], to: name.text)
            // The cause is clearer than the sum.
            for case .unknown(let cause) in [left, right] { return .unknown(cause.with(cause.shape)) }
            return .unknown(Unknown(path).foreign)
        }
        let sample = Number(Double(Self.sampleCount), .integer)
        var likely: Value?
        if case .number(let known) = right { likely = sample.applying(name.text, known) }
        if case .number(let known) = left { likely = known.applying(name.text, sample) }
        guard let likely, survey == nil else { return .unknown(Unknown(path)) }
        return .bool(isTrue(.unknown(Unknown(path)), preferring: isTrue(likely)))
    }

    /// The member of a protocol as the app's one likely conformer has it, if it is no data: a theme's font or length.
    func conformersValue(of member: Member, for base: Unknown) throws -> Value? {
        guard let wanted = base.shape.type, let type = member.shape.type, survey == nil,
            type.family == .real || type.kind == .protocol && type.isApps
                || ["UIFont", "UIColor", "UIEdgeInsets", "CGSize"].contains(type.name)
        else { return nil }
        if base.members["conformer"] == nil {
            let all = program.conformers(of: wanted)
            guard !all.isEmpty else { return nil }
            let chosen = all[
                choose("\(base.path) as \(wanted.name)", among: Array(all.indices)) {
                    "\(base.path.quoted) is a \(all[$0].name)"
                }]
            track(base)
            base.members["conformer"] = .unknown(Unknown(base.path, .named(chosen)))
        }
        return try base.members["conformer"].map { try self.member(member.name, of: $0) }
    }

    /// A value in a few words, for the path of an unknown.
    func brief(_ value: Value) -> String {
        switch value {
        case .unknown(let unknown): unknown.path
        case .number(let number): number.value.exactText
        case .text(let text): "\"\(text.string.prefix(30))\""
        case .bool(let flag, _): String(flag)
        case .enumCase, .symbol: "." + (value.caseName ?? "")
        case .type(let shape): shape.type?.name.text ?? "…"
        default: "…"
        }
    }

    func brief(_ arguments: [Passed]) -> String {
        arguments.prefix(2).map { brief($0.value) }.joined(separator: ", ")
    }
}

extension Program {
    /// The app's classes and structs that state a protocol, and are neither views nor stand-ins for tests.
    fileprivate func conformers(of wanted: TypeInfo) -> [TypeInfo] {
        guard wanted.isApps else { return [] }
        return app.files(with: wanted.name.text, as: .any).prefix(40).flatMap { file in
            file.declarations.compactMap { declaration -> TypeInfo? in
                guard case .type(let part) = declaration, part.inherited.contains(TypeSyntax(wanted.name)),
                    part.path.count == 1,
                    let type = topLevel(part.path[0], from: file)?.type, type.isApps, type.kind != .protocol,
                    !type.isView, !type.isController,
                    !["Mock", "Stub", "Fake"].contains(where: { type.name.text.contains($0) })
                else { return nil }
                return type
            }
        }
    }
}
