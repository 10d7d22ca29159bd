import SourceSyntax

extension Member {
    /// The expressions of its initial value and of those of its blocks that have a word, each before its parts.
    func expressions(near word: String) -> [Expression] {
        func all(in block: Block) -> [Expression] {
            block.mentions(word)
                ? block.statements.map(\.parts).flatMap {
                    $0.values.flatMap(all(of:)) + $0.blocks.flatMap(all(in:))
                } : []
        }
        func all(of expression: Expression) -> [Expression] {
            if case .closure(let closure) = expression.kind { return all(in: closure.body) }
            return [expression] + expression.operands.flatMap(all(of:))
        }
        let blocks = [function?.body, property?.accessors.get, property?.accessors.didSet?.body].compactMap {
            $0
        }
        return (property?.initialValue.map(all(of:)) ?? []) + blocks.flatMap(all(in:))
    }
}

extension Expression {
    /// The expressions in it that may make a view or change one.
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
        case .for(_, _, _, let body, _), .do(let body, _), .guard(_, let body): ([], [body])
        default: ([], [])
        }
    }
}
