import SourceSyntax

/// A file's tokens, with the means to step over brackets and to find where an expression ends.
struct TokenList: Sendable {
    /// The longest expression or declaration head, where a bracket and its content count as one.
    static let longestRun = 300

    let all: [Token]

    /// The token at an index, or `Token.none` outside the file.
    subscript(index: Int) -> Token { all.indices.contains(index) ? all[index] : .none }

    /// The index that follows a token, or follows its partner if it opens a bracket.
    func after(_ index: Int) -> Int { max(self[index].partner ?? index, index) + 1 }

    /// What lies between an opening bracket and its partner.
    func inside(_ opener: Int) -> Range<Int> { opener + 1..<max(after(opener) - 1, opener + 1) }

    /// The indices of a range that are not inside a bracket that opens in it.
    func outermost(_ range: Range<Int>) -> some Sequence<Int> {
        sequence(first: range.lowerBound) { after($0) }.lazy.prefix { $0 < range.upperBound }
    }

    /// The first of the next few outermost tokens that passes a test.
    func first(from start: Int, where test: (Token) -> Bool) -> Int? {
        outermost(start..<max(start, all.count)).prefix(Self.longestRun).first { test(self[$0]) }
    }

    /// The stretches between a range's outermost commas.
    func items(in range: Range<Int>) -> [Range<Int>] {
        let commas = outermost(range).prefix(Self.longestRun).filter { self[$0].text == "," }
        return zip([range.lowerBound] + commas.map { $0 + 1 }, commas + [range.upperBound])
            .filter { $0 < $1 }.map { $0..<$1 }
    }

    /// The expression that starts at an index. A block that follows it is no part of it.
    func expression(from start: Int) -> Range<Int> {
        var end = start
        for _ in 0..<Self.longestRun where end < all.count {
            let token = self[end]
            if token.isCloser || token.text == ";" || token.text == "," || token.text == "else" { break }
            if end > start, token.text == "{" || token.startsLine && token.text.hasPrefix("#") { break }
            end = after(end)
        }
        return start..<end
    }

    /// The braces around a token, or else the whole file.
    func block(around index: Int) -> Range<Int> {
        let openers = sequence(first: index) { self[$0].enclosing }.dropFirst().prefix(Self.longestRun)
        return openers.first { self[$0].text == "{" }.map(inside) ?? all.indices
    }

    /// The index of the last token of what stands before a `.name`, or nil if no dot does.
    func receiver(of name: Int) -> Int? {
        guard self[name - 1].text == "." || self[name - 1].text == "->" else { return nil }
        return name - 2
    }

    /// Whether the token is `self`, or a copy of it such as `weakSelf`.
    func isSelf(_ index: Int) -> Bool {
        let text = self[index].text
        return text == "self" || text == "this" || text == "wself" || text == "sself"
            || text.hasSuffix("Self")
            || text == "super"
    }

    /// The index of the first name in a chain such as `self.cell?.label`.
    func chainStart(of name: Int) -> Int {
        sequence(first: name) { receiver(of: $0).flatMap { self[$0].isWord ? $0 : nil } }.prefix(16).min()
            ?? name
    }

    /// Whether a word stands for a variable, and is no member, label or declaration.
    func isValue(_ index: Int) -> Bool {
        let previous = self[index - 1].text
        if [".", "->", "case", "@synthesize"].contains(previous) { return false }

        return pointerType(of: index) == nil && (self[index + 1].text != ":" || previous == "?")
    }
}
