/// The shapes of parts that a solver has met, each with the patterns that its optima have had.
///
/// Two parts have one *shape* if they differ only in their constants and their settled terms, as the cells of a list
/// do. A pattern of one then serves the other, in this system or in a later one.
struct ShapeLibrary {
    struct Shape {
        /// Its rows, spelled out. Empty for a part too large to be compared.
        let words: [UInt64]
        /// Those that fit most often come first.
        var patterns: [Pattern] = []
    }

    static var mostWords: Int { 2048 }
    /// Trying more takes about as long as solving.
    static var mostPatterns: Int { 16 }
    /// Each takes as much memory as the part.
    private static var mostPatternsOfLargePart: Int { 4 }

    var shapes: [Shape] = []
    /// By a digest of the words. Of two shapes with one digest, the later is found.
    private var numbers: [UInt64: Int32] = [:]
    /// The shapes that were found last, by their length. Most parts are like one just before, and need no digest.
    private var recent = SIMD16<Int32>(repeating: -1)

    /// The number of a shape, which is added if it is new.
    mutating func number(of words: UnsafeBufferPointer<UInt64>) -> Int32 {
        guard words.count <= Self.mostWords else {
            shapes.append(Shape(words: []))
            return Int32(shapes.count - 1)
        }
        let slot = words.count / 2 % recent.scalarCount
        if isShape(recent[slot], words) { return recent[slot] }
        var digest = Digest()
        for word in words { digest.mix(word) }
        if let known = numbers[digest.value], isShape(known, words) {
            recent[slot] = known
        } else {
            (numbers[digest.value], recent[slot]) = (Int32(shapes.count), Int32(shapes.count))
            shapes.append(Shape(words: Array(words)))
        }
        return recent[slot]
    }

    /// False for the shape of a part that was too large to be compared.
    func isShared(_ number: Int32) -> Bool { !shapes[Int(number)].words.isEmpty }

    mutating func add(_ pattern: Pattern, to number: Int32) {
        let room = isShared(number) ? Self.mostPatterns : Self.mostPatternsOfLargePart
        if shapes[Int(number)].patterns.count == room { shapes[Int(number)].patterns.removeLast() }
        shapes[Int(number)].patterns.append(pattern)
    }

    /// Forgets what the next structure cannot use, and everything once more is kept than was in use.
    mutating func trim(partsInUse: Int) {
        guard shapes.count <= 2 * partsInUse + 64 else { return self = ShapeLibrary() }
        for number in shapes.indices { release(Int32(number)) }
    }

    /// Notes that a part is gone. One that was too large to be compared takes its patterns with it.
    mutating func release(_ number: Int32) {
        if !isShared(number) { shapes[Int(number)].patterns = [] }
    }

    @inline(__always)
    private func isShape(_ number: Int32, _ words: UnsafeBufferPointer<UInt64>) -> Bool {
        number >= 0
            && shapes[Int(number)].words.withUnsafeBytes {
                $0.hasSameBytes(as: UnsafeRawBufferPointer(words))
            }
    }
}
