import SourceSyntax

/// Works out which texts an expression may have, through conditions, variables, constants and functions.
struct TextEvaluator {
    /// Where an expression stands.
    struct Scope {
        let file: SourceFile
        /// The arguments of the call that led here, by parameter name, and its receiver as `self`.
        var arguments: [String: TextValue] = [:]
    }

    private static let deepest = 20

    let index: SourceIndex
    /// How many more expressions may be looked at. With the limit on depth, it ends cycles.
    private var budget = 600
    private var depth = 0

    init(index: SourceIndex) { self.index = index }

    mutating func value(of range: Range<Int>, in scope: Scope) -> TextValue {
        guard budget > 0, depth < Self.deepest else { return .unknown }
        budget -= 1
        depth += 1
        defer { depth -= 1 }
        guard !range.isEmpty else { return .unknown }
        return combination(range, in: scope) ?? operand(range, in: scope)
    }

    /// What a function or a closure may return, given the index of its opening brace.
    mutating func result(ofBlock block: Int, in scope: Scope) -> TextValue {
        let results = scope.file.results(ofBlock: block)
        return results.reduce(results.isEmpty ? .unknown : .nothing) { $0.or(value(of: $1, in: scope)) }
    }

    /// The value of a local variable where it is used: any that was assigned to it before.
    mutating func value(of local: SourceFile.Local, at use: Int, in scope: Scope) -> TextValue {
        let tokens = scope.file.tokens
        guard let declaration = local.index else { return scope.arguments[tokens[use].text] ?? .unknown }
        var result =
            local.value.map { value(of: $0, in: scope) } ?? (local.isAssignable ? .nothing : .unknown)
        guard local.isAssignable else { return result }
        for index in scope.file.indices(of: tokens[use].text, in: declaration + 1..<max(use, declaration + 1))
        where tokens[index - 1].text != "." {
            if tokens[index + 1].text == "=", case let assigned = tokens.expression(from: index + 2),
                !assigned.contains(use)
            {
                result = result.or(value(of: assigned, in: scope))
            } else if tokens[index + 1].text == "+=" || tokens[index + 2].text.hasPrefix("append")
                || tokens[index + 1].text.hasPrefix("append") || tokens[index - 1].text == "&"
            {
                return .unknown
            }
        }
        return result.phrases.isEmpty ? .unknown : result
    }

    /// The value of an expression with an operator, or nil if it has none.
    private mutating func combination(_ range: Range<Int>, in scope: Scope) -> TextValue? {
        let tokens = scope.file.tokens
        let outermost = Array(tokens.outermost(range).prefix(TokenList.longestRun))
        func find(_ symbol: String) -> Int? { outermost.first { tokens[$0].text == symbol } }
        if let question = find("?") {
            var open = 0
            let colon = outermost.drop { $0 < question }.first {
                open +=
                    tokens[$0].text == ":"
                    ? -1 : tokens[$0].text == "?" ? 1 : 0
                return open == 0
            }
            guard let colon else { return .unknown }
            return value(of: question + 1..<colon, in: scope).or(
                value(of: colon + 1..<range.upperBound, in: scope))
        }
        guard let sign = find("?:") else { return nil }
        return value(of: range.lowerBound..<sign, in: scope).or(
            value(of: sign + 1..<range.upperBound, in: scope))
    }

    private mutating func operand(_ range: Range<Int>, in scope: Scope) -> TextValue {
        let tokens = scope.file.tokens
        let first = range.lowerBound
        if range.allSatisfy({ tokens[$0].kind == .string }) {
            return TextValue(.literal(range.compactMap { tokens[$0].literal }.joined()))
        }
        if range.count == 1, tokens[first].text == "nil" { return .nothing }
        if tokens[first].text == "(", tokens.after(first) == range.upperBound {
            return value(of: tokens.inside(first), in: scope)
        }

        return tokens.call(in: range).map { value(of: $0, in: scope) } ?? .unknown
    }
}

extension SourceFile {
    /// The expressions that a block returns.
    func results(ofBlock block: Int) -> [Range<Int>] {
        indices(of: "return", in: tokens.inside(block)).map { tokens.expression(from: $0 + 1) }
    }
}
