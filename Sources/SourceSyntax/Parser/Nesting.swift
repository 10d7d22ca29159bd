/// Bounds the height of a tree, since trees are parsed, evaluated and freed recursively.
///
/// A tree grows downwards when a rule calls another, and upwards when `a` becomes the base of `a.b` or the left
/// side of `a + b`. Both count, and a body that is parsed later starts at the depth at which it has come to lie.
struct Nesting {
    /// The greatest height of a file's tree, with all its bodies.
    static let limit = 200

    /// What `leave` needs to take up the level above again.
    struct Level {
        fileprivate var peak: Int
        fileprivate var firstBody: Int
    }

    private(set) var depth: Int
    /// The greatest depth in what the current level has read, and where its bodies start.
    private var level: Level
    private var bodies: [Block] = []

    init(depth: Int) {
        self.depth = depth
        level = Level(peak: depth, firstBody: 0)
    }

    /// Goes one level down.
    mutating func enter() throws -> Level {
        guard depth < Self.limit else { throw Parser.Unreadable() }
        depth += 1
        defer { level = Level(peak: depth, firstBody: bodies.count) }
        return level
    }

    mutating func leave(to outer: Level) {
        depth -= 1
        level = Level(peak: max(level.peak, outer.peak), firstBody: outer.firstBody)
    }

    /// Puts all that the current level has read under a new node.
    mutating func sink() throws {
        guard level.peak < Self.limit else { throw Parser.Unreadable() }
        level.peak += 1
        for body in bodies[level.firstBody...] { body.sink() }
    }

    /// Makes a body at the current level, to be parsed on first use.
    mutating func body(in source: LexedSource, range: Range<Int>) -> Block {
        let body = Block(unparsedIn: source, range: range, depth: depth + 1)
        bodies.append(body)
        return body
    }

    /// The state to go back to if what is read next is thrown away.
    var checkpoint: Level { level }

    mutating func restore(_ checkpoint: Level) { level = checkpoint }
}
