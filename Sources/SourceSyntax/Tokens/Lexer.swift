/// Splits Swift or Objective-C into tokens, and pairs their brackets.
///
/// It accepts any bytes. Comments and the branches of `#if` that a release for iOS leaves out give no tokens.
package struct Lexer {
    /// What lies past this many bytes is not read, so that every place fits in 32 bits.
    private static let mostBytes = 1 << 30

    let bytes: [UInt8]
    let isSwift: Bool
    var index = 0
    var line: Int
    /// Those of the next lexeme.
    var traits: Lexeme.Traits = [.startsLine, .followsSpace]
    var lexemes: [Lexeme] = []
    /// The indices of the lexemes that wait for their closers, innermost last.
    var openBrackets: [Int] = []
    /// The strings that wait for the end of an interpolation, innermost last.
    var suspended: [OpenString] = []
    /// Follows `#if` for the build that is being read.
    var conditions = Conditions()
    var debugBranches = DebugBranches()
    let build: Builds
    private var spellings: [UInt8] = []

    /// The tokens of a file. A string is one token, and the code inside its interpolations gives none.
    package static func tokens(of bytes: [UInt8], isSwift: Bool) -> [Token] {
        var lexer = Lexer(bytes: bytes, isSwift: isSwift)
        return lexer.read().tokens
    }

    init(bytes: [UInt8], isSwift: Bool, build: Builds = .release, line: Int = 1) {
        self.bytes = bytes.count > Self.mostBytes ? Array(bytes.prefix(Self.mostBytes)) : bytes
        (self.isSwift, self.build, self.line) = (isSwift, build, line)
    }

    /// Reads all the bytes.
    mutating func read() -> LexedSource {
        lexemes.reserveCapacity(bytes.count / 6)
        spellings.reserveCapacity(bytes.count)
        while index < bytes.count { step() }
        while !suspended.isEmpty { abandonString() }
        lexemes.append(Lexeme(start: UInt32(spellings.count), line: UInt32(line), kind: .end, traits: traits))
        // The copies have no spare capacity.
        return LexedSource(
            lexemes: lexemes.withUnsafeBufferPointer(Array.init),
            spellings: spellings.withUnsafeBufferPointer(Array.init))
    }

    /// A byte ahead or behind, or 0 outside the file.
    func peek(_ offset: Int = 0) -> UInt8 {
        let place = index &+ offset
        return place >= 0 && place < bytes.count ? bytes[place] : 0
    }

    /// Passes one byte, and counts it if it ends a line.
    mutating func advance() {
        if peek() == "\n" { line += 1 }
        index += 1
    }

    /// Adds a lexeme that is spelled by the bytes from a place up to the current one.
    mutating func emit(_ kind: Lexeme.Kind, from start: Int, keyword: Keyword = .plain) {
        guard conditions.isActive else { return traits = [] }
        append(kind, keyword: keyword, line: line)
        for place in start..<index { spellings.append(bytes[place]) }
    }

    mutating func emit(_ kind: Lexeme.Kind, spelled spelling: some Sequence<UInt8>, line: Int) {
        guard conditions.isActive else { return traits = [] }
        append(kind, keyword: .plain, line: line)
        spellings.append(contentsOf: spelling)
    }

    /// Pairs the innermost open bracket with the lexeme that comes next.
    mutating func closeBracket() {
        guard let opener = openBrackets.popLast() else { return }
        lexemes[opener].span = UInt32(lexemes.count - opener)
    }

    /// Reads a bracket, and tells whether there was one.
    mutating func readBracket() -> Bool {
        let kind: Lexeme.Kind
        switch Unicode.Scalar(peek()) {
        case "(": kind = .openParenthesis
        case "[": kind = .openBracket
        case "{": kind = .openBrace
        case ")": kind = .closeParenthesis
        case "]": kind = .closeBracket
        case "}": kind = .closeBrace
        default: return false
        }
        index += 1
        if !suspended.isEmpty, resumeString(after: kind) { return true }
        if conditions.isActive { pair(kind) }
        emit(kind, from: index - 1)
        return true
    }

    mutating func restOfLine() -> ArraySlice<UInt8> {
        let start = index
        while index < bytes.count, bytes[index] != "\n" { index += 1 }
        return bytes[start..<index]
    }

    /// Passes a comment that starts with `/*`. Only Swift's comments nest.
    mutating func skipComment() {
        let firstLine = line
        var depth = 0
        repeat {
            if peek() == "/", peek(1) == "*", isSwift || depth == 0 {
                depth += 1
                index += 2
            } else if peek() == "*", peek(1) == "/" {
                depth -= 1
                index += 2
            } else {
                advance()
            }
        } while depth > 0 && index < bytes.count
        traits.formUnion(isSwift && line > firstLine ? [.startsLine, .followsSpace] : .followsSpace)
    }

    private mutating func step() {
        let byte = peek()
        if byte == "\n" {
            while suspended.last?.isMultiline == false { abandonString() }
            traits.formUnion([.startsLine, .followsSpace])
            advance()
        } else if byte <= 32 {
            traits.formUnion(.followsSpace)
            repeat { index += 1 } while peek() == " "
        } else if byte == "/", peek(1) == "/" {
            _ = restOfLine()
        } else if byte == "/", peek(1) == "*" {
            skipComment()
        } else if isSwift {
            readSwift()
        } else {
            readObjectiveC()
        }
    }

    private mutating func append(_ kind: Lexeme.Kind, keyword: Keyword, line: Int) {
        lexemes.append(
            Lexeme(
                start: UInt32(spellings.count), line: UInt32(line), kind: kind, keyword: keyword,
                traits: traits))
        traits = []
    }

    /// Opens or closes a bracket. None inside an interpolation pairs with one outside it.
    private mutating func pair(_ kind: Lexeme.Kind) {
        guard !kind.isOpener else { return openBrackets.append(lexemes.count) }
        let opener: Lexeme.Kind =
            kind == .closeBrace ? .openBrace : kind == .closeBracket ? .openBracket : .openParenthesis
        let floor = suspended.last?.floor ?? 0
        while openBrackets.count > floor, let last = openBrackets.last {
            if lexemes[last].kind == opener { return closeBracket() }
            // A brace also ends whatever was left open inside it.
            guard kind == .closeBrace else { return }
            openBrackets.removeLast()
        }
    }
}
