import Synchronization

/// The statements between two braces, or of one case. Those of a function or a closure are parsed on first use.
package final class Block: Sendable {
    /// What parsing it gives.
    struct Content {
        let statements: [Statement]
        /// For a closure's body, one more than the highest `$n` in it.
        var shorthandCount = 0
    }

    private enum State {
        /// With how deep in its tree it lies.
        case waiting(depth: Int)
        case parsed(Content)
    }

    private let source: LexedSource
    private let range: Range<Int>
    private let state: Mutex<State>

    init(_ statements: [Statement], in source: LexedSource, range: Range<Int>) {
        (self.source, self.range) = (source, range)
        state = Mutex(.parsed(Content(statements: statements)))
    }

    init(unparsedIn source: LexedSource, range: Range<Int>, depth: Int) {
        (self.source, self.range) = (source, range)
        state = Mutex(.waiting(depth: depth))
    }

    /// The statements, in order.
    package var statements: [Statement] { content.statements }

    /// Whether a word occurs anywhere in it, also in an interpolation. It takes no parsing.
    package func mentions(_ word: String) -> Bool { source.contains(word, in: range) }

    var content: Content {
        state.withLock { state in
            switch state {
            case .parsed(let content): return content
            case .waiting(let depth):
                var parser = Parser(source, range: range, depth: depth)
                let content = Content(statements: parser.statements(), shorthandCount: parser.shorthandCount)
                state = .parsed(content)
                return content
            }
        }
    }

    /// Notes that what holds it has become part of something else, so that it lies one level deeper.
    func sink() {
        state.withLock { if case .waiting(let depth) = $0 { $0 = .waiting(depth: depth + 1) } }
    }
}
