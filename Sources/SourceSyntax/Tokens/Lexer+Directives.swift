extension Lexer {
    /// The most parentheses that a condition may nest. Past them it does not hold.
    private static let deepestCondition = 32

    /// Follows one of Swift's directives, from after its name.
    mutating func readDirective(_ directive: Conditions.Directive, from start: Int) {
        let builds = directive == .if || directive == .elseIf ? readAlternatives(depth: 0) : .all
        debugBranches.begin(directive, at: start, release: conditions)
        conditions.apply(directive, holds: builds.contains(build))
        debugBranches.finish(
            directive, holds: builds.contains(.debug), release: conditions,
            next: DebugBranches.Branch(position: lexemes.count, line: line, range: index..<index))
        traits.formUnion([.startsLine, .followsSpace, .followsDirective])
    }

    /// Reads `a && b || c`.
    private mutating func readAlternatives(depth: Int) -> Builds {
        var builds: Builds = []
        repeat {
            var alternative = Builds.all
            repeat { alternative.formIntersection(readTerm(depth: depth)) } while take("&&")
            builds.formUnion(alternative)
        } while take("||")
        return builds
    }

    /// Reads a flag, a test such as `os(iOS)` or a condition in parentheses, with any `!` in front.
    private mutating func readTerm(depth: Int) -> Builds {
        var flipped: Builds = []
        while take("!") { flipped.formSymmetricDifference(.all) }
        if depth < Self.deepestCondition, take("(") {
            let builds = readAlternatives(depth: depth + 1)
            return take(")") ? builds.symmetricDifference(flipped) : []
        }
        let start = index
        skipName()
        let name = String(utf8: bytes[start..<index])
        while peek().isBlank { index += 1 }
        guard peek() == "(" else {
            return flipped.symmetricDifference(name == "true" ? .all : name == "DEBUG" ? .debug : [])
        }
        let argument = bytes[(index + 1)...].prefix { $0 != ")" && $0 != "\n" }
        index = argument.endIndex
        let word = argument.drop(while: \.isBlank).prefix { $0.isWordByte || $0 == ">" }
        return take(")")
            ? flipped.symmetricDifference(Self.holds(name, of: String(utf8: word)) ? .all : []) : []
    }

    /// Whether a test holds on an iOS device, with the newest compiler.
    private static func holds(_ test: String, of argument: String) -> Bool {
        switch test {
        case "os": argument == "iOS"
        case "canImport": !["AppKit", "Cocoa", "WatchKit"].contains(argument)
        case "swift", "compiler": argument == ">"
        case "hasFeature", "hasAttribute": true
        case "arch", "_endian", "_pointerBitWidth", "_runtime":
            ["arm64", "little", "_64", "_ObjC"].contains(argument)
        default: false
        }
    }

    /// Passes white space and comments, since a condition may go on in the next line, and then a symbol if it is there.
    private mutating func take(_ symbol: String) -> Bool {
        while index < bytes.count {
            if peek() <= 32 {
                advance()
            } else if peek() == "/", peek(1) == "/" {
                _ = restOfLine()
            } else if peek() == "/", peek(1) == "*" {
                skipComment()
            } else {
                break
            }
        }
        guard bytes[index...].starts(with: symbol.utf8) else { return false }
        index += symbol.utf8.count
        return true
    }
}
