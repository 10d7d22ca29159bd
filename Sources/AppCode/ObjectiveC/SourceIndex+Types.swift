import SourceSyntax

/// Guesses the types of expressions from annotations, casts and initialisers.
extension SourceIndex {
    /// The type of the chain of names and calls that ends at an index.
    /// - Parameter steps: How many declarations may still be followed.
    func type(endingAt end: Int, in file: SourceFile, steps: Int = 5) -> String? {
        let tokens = file.tokens
        var name = end
        guard steps > 0 else { return nil }
        if tokens[name].text == ")", let opener = tokens[name].partner {
            guard tokens[opener - 1].isWord, !tokens[opener].followsSpace else {
                return type(of: tokens.inside(opener), in: file, steps: steps - 1)
            }
            name = opener - 1
        }
        guard tokens[name].isWord else { return nil }
        if tokens.isSelf(name) { return file.type(around: name)?.name }
        if tokens[name].isTypeName { return tokens[name].text }

        var owner = file.type(around: name)?.name
        if let receiver = tokens.receiver(of: name) {
            owner = type(endingAt: receiver, in: file, steps: steps - 1)
        } else if let local = file.local(at: name) {
            return local.type ?? local.value.flatMap { type(of: $0, in: file, steps: steps - 1) }
        }
        let property = String(tokens[name].text.trimmingPrefix("_"))
        guard let owner, let member = members(named: property, in: lineage(of: owner, near: file.path)).first
        else { return nil }
        if member.declaration.type == nil, case .initial(let value) = member.declaration.value {
            return type(of: value, in: member.file, steps: steps - 1)
        }
        return member.declaration.type == "Self" ? owner : member.declaration.type
    }

    /// The type of an expression.
    func type(of range: Range<Int>, in file: SourceFile, steps: Int = 5) -> String? {
        let tokens = file.tokens
        guard let last = range.last else { return nil }
        let nearby = range.prefix(TokenList.longestRun)
        if let known = type(endingAt: last, in: file, steps: steps) { return known }
        // `[[Cell alloc] init]` gives a `Cell`.
        let first = nearby.first { tokens[$0].text != "[" && tokens[$0].text != "(" }
        return first.flatMap { tokens[$0].isTypeName ? tokens[$0].text : nil }
    }
}
