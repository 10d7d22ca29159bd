import SourceSyntax

extension Program {
    /// The most files that are searched for one call.
    private static let mostCallers = 8

    /// The arguments of the first call of an initialiser in the app, and where that stands.
    func firstCall(of type: TypeInfo, labelled labels: [Name?]) -> (arguments: [Argument], context: Context)?
    {
        func search(_ expression: Expression) -> [Argument]? {
            if case .call(let callee, let arguments) = expression.kind, case .name(type.name) = callee.kind,
                !arguments.isEmpty,
                arguments.allSatisfy({ $0.isTrailing || labels.contains($0.label) })
            {
                return arguments
            }
            if case .closure(let closure) = expression.kind { return search(closure.body) }
            return expression.operands.lazy.compactMap(search).first
        }
        func search(_ block: Block) -> [Argument]? {
            guard block.mentions(type.name.text) else { return nil }
            for parts in block.statements.map(\.parts) {
                if let found = parts.values.lazy.compactMap(search).first
                    ?? parts.blocks.lazy.compactMap(search).first
                {
                    return found
                }
            }
            return nil
        }
        for file in app.files(with: type.name.text, as: .any).prefix(Self.mostCallers) {
            for member in types(in: file).flatMap(\.ownMembers) where member.context.file === file {
                let found =
                    member.property?.initialValue.flatMap(search)
                    ?? (member.function?.body ?? member.property?.accessors.get).flatMap(search)
                if let found { return (found, member.context) }
            }
        }
        return nil
    }
}

extension Expression {
    /// The expressions in it that may make a view.
    fileprivate var operands: [Expression] {
        switch kind {
        case .call(let base, let arguments): [base] + arguments.map(\.value)
        case .member(let base, _), .unwrap(let base, _), .chain(let base), .cast(_, let base, _): [base]
        case .binary(_, _, let right): [right]
        case .ternary(_, let then, let other): [then, other]
        case .array(let elements): elements
        default: []
        }
    }
}

extension Statement {
    fileprivate var parts: (values: [Expression], blocks: [Block]) {
        switch kind {
        case .expression(let value), .variable(_, _, let value?), .return(let value?): ([value], [])
        case .if(_, let then, let other): ([], [then] + (other.map { [$0] } ?? []))
        case .switch(_, let cases): ([], cases.map(\.body))
        case .for(_, _, _, let body, _), .do(let body, _): ([], [body])
        default: ([], [])
        }
    }
}
