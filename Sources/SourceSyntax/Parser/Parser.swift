/// Reads Swift by recursive descent. This file has its place among the lexemes; the extensions have the grammar.
///
/// A rule throws at the first lexeme that it cannot read. Lists of statements and of declarations catch that,
/// and go on with their next item.
struct Parser {
    /// The code is no Swift that the parser knows, or it nests too deeply.
    struct Unreadable: Error {}

    let source: LexedSource
    private(set) var index: Int
    /// The index at which the innermost bracket closes. Nothing from there on can be seen.
    private(set) var end: Int
    /// The lexeme at the index, or what is left of an operator whose start has been taken.
    private(set) var current: Lexeme
    var nesting: Nesting
    /// One more than the highest `$n` so far.
    var shorthandCount = 0
    /// No `<` before this index is tried as the start of generic arguments.
    var comparisonsEnd = 0

    var imports: [Name] = []
    var previews: [SwiftFile.Preview] = []
    var unreadableLines: [Int] = []
    /// The file's bytes, and the branches for debug builds that lie ahead.
    var debugCode: (bytes: [UInt8], branches: ArraySlice<DebugBranches.Branch>) = ([], [])

    init(_ source: LexedSource, range: Range<Int>? = nil, depth: Int = 0) {
        self.source = source
        (index, end) = (range?.lowerBound ?? 0, range?.upperBound ?? source.count)
        current = source.lexemes[index]
        nesting = Nesting(depth: depth)
        move(to: index)
    }

    // MARK: Looking

    var kind: Lexeme.Kind { current.kind }
    var keyword: Keyword { current.keyword }
    var line: Int { Int(current.line) }
    var next: Lexeme { self[index + 1] }

    var spelling: ArraySlice<UInt8> {
        index < end ? source.spellings[Int(current.start)..<Int(source.lexemes[index + 1].start)] : []
    }

    /// The lexeme at an index, or an `end`.
    subscript(place: Int) -> Lexeme {
        guard place >= end else { return source.lexemes[place] }
        return Lexeme(start: 0, line: source.lexemes[end].line, kind: .end, traits: [])
    }

    /// The index that follows a lexeme, or follows its closer. A brace that is never closed takes all the rest.
    func after(_ place: Int) -> Int {
        let lexeme = self[place]
        return lexeme.kind == .openBrace && lexeme.span == 0 ? end : min(place + Int(lexeme.span) + 1, end)
    }

    func isSpelled(_ text: String) -> Bool { spelling.elementsEqual(text.utf8) }

    func isSpelled(_ text: String, at place: Int) -> Bool {
        place < end && source.spelling(at: place).elementsEqual(text.utf8)
    }

    /// Whether the current lexeme is an operator that starts with a character.
    func isAtOperator(startingWith character: Unicode.Scalar) -> Bool {
        kind.isOperator && source.spellings[Int(current.start)] == character
    }

    // MARK: Moving

    mutating func move(to place: Int) {
        index = min(place, end)
        current = self[index]
    }

    mutating func advance() { move(to: index + 1) }

    /// Passes the current lexeme, and all up to its closer if it has one.
    mutating func skip() { move(to: after(index)) }

    mutating func take(_ kind: Lexeme.Kind) -> Bool {
        guard current.kind == kind else { return false }
        if kind == .question || kind == .exclamation { takeCharacter() } else { advance() }
        return true
    }

    mutating func take(keyword: Keyword) -> Bool {
        guard current.keyword == keyword else { return false }
        advance()
        return true
    }

    /// Takes the first character of an operator, as the `>` of `Set<Int>?`.
    mutating func take(character: Unicode.Scalar) -> Bool {
        guard isAtOperator(startingWith: character) else { return false }
        takeCharacter()
        return true
    }

    mutating func take(operator text: String) -> Bool {
        guard kind.isOperator, isSpelled(text) else { return false }
        advance()
        return true
    }

    /// Takes the current lexeme, whatever it is, as a name.
    mutating func takeSpelling() -> Name {
        defer { advance() }
        return Name(utf8: spelling)
    }

    /// Takes a name or a keyword.
    mutating func word() throws -> Name {
        try require(kind == .word)
        return takeSpelling()
    }

    /// Takes a word that is not reserved.
    mutating func name() throws -> Name {
        try require(current.isName)
        return takeSpelling()
    }

    func require(_ condition: Bool) throws {
        guard condition else { throw Unreadable() }
    }

    mutating func expect(_ kind: Lexeme.Kind) throws {
        guard take(kind) else { throw Unreadable() }
    }

    mutating func expect(keyword: Keyword) throws {
        guard take(keyword: keyword) else { throw Unreadable() }
    }

    /// Takes the first byte of an operator, and leaves the rest as the current lexeme.
    mutating func takeCharacter() {
        let rest = spelling.dropFirst()
        guard let first = rest.first else { return advance() }
        current.start += 1
        current.traits = []
        current.kind =
            first == "?"
            ? .question : first == "!" ? .exclamation : first == "=" && rest.count == 1 ? .equals : .infix
    }

    // MARK: Brackets

    /// Reads all that lies between an opener and its closer.
    mutating func inside<Value>(_ opener: Lexeme.Kind, _ read: (inout Parser) throws -> Value) throws -> Value
    {
        try require(kind == opener && current.span > 0)
        let outerEnd = end
        end = index + Int(current.span)
        defer {
            end = outerEnd
            move(to: index)
        }
        advance()
        let value = try read(&self)
        try require(kind == .end)
        index += 1
        return value
    }

    /// Reads the items between an opener and its closer. Commas part them, and one may follow the last.
    mutating func list<Item>(in opener: Lexeme.Kind, of item: (inout Parser) throws -> Item) throws -> [Item]
    {
        try inside(opener) { parser in
            var items: [Item] = []
            while parser.kind != .end {
                items.append(try item(&parser))
                guard parser.take(.comma) else { break }
            }
            return items
        }
    }

    /// Reads one item or more, with commas between them.
    mutating func series<Item>(of item: (inout Parser) throws -> Item) throws -> [Item] {
        var items: [Item] = []
        repeat { items.append(try item(&self)) } while take(.comma)
        return items
    }
}
