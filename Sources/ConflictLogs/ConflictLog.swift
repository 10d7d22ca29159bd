import LayoutModel

/// What a console says under "Unable to simultaneously satisfy constraints", explained.
///
///     for conflict in try ConflictLog(text).conflicts { print(conflict.message) }
public struct ConflictLog: Sendable {
    /// The most bytes in a log.
    package static var byteLimit: Int { 32 << 20 }
    /// The most constraints in a log, without its repeats.
    static var constraintLimit: Int { 20_000 }

    /// Each distinct conflict, in the order of its first appearance.
    public private(set) var conflicts: [LoggedConflict] = []
    /// The lines of the constraints that were too damaged to read.
    package let unreadLines: [Int]

    /// Reads one pasted log, or a whole console.
    ///
    /// - Throws: A `LayoutError` if the text holds no constraint that can be read, or is beyond a limit.
    public init(_ text: String) throws(LayoutError) {
        guard text.utf8.count <= Self.byteLimit else {
            throw LayoutError(
                .limit, "The log is larger than the limit of \(Self.byteLimit >> 20) MB. Split it.")
        }
        let scanner = try LogScanner(text)
        unreadLines = scanner.unreadLines
        let lists = Self.folding(scanner.lists.filter { !$0.entries.isEmpty }.map { ($0, 1) }) {
            $0.entries.signature
        }
        guard !lists.isEmpty else { throw Self.refusal(of: text, unreadLine: unreadLines.first) }
        guard lists.reduce(0, { $0 + $1.value.entries.count }) <= Self.constraintLimit else {
            throw LayoutError(
                .limit, "The log has more than \(Self.constraintLimit) different constraints. Split it.")
        }
        // Lists that differ may still come down to one irreducible set.
        conflicts = Self.folding(lists.map { (LoggedConflict($0), $1) }, by: \.signature).map {
            var conflict = $0.value
            conflict.count = $0.count
            return conflict
        }
    }

    /// The first value with each signature, and the sum of their counts.
    private static func folding<Value>(_ values: [(Value, Int)], by signature: (Value) -> String)
        -> [(value: Value, count: Int)]
    {
        var folded: [(value: Value, count: Int)] = []
        var places: [String: Int] = [:]
        for (value, count) in values {
            let key = signature(value)
            if let place = places[key] {
                folded[place].count += count
            } else {
                places[key] = folded.count
                folded.append((value, count))
            }
        }
        return folded
    }

    private static func refusal(of text: String, unreadLine: Int?) -> LayoutError {
        func has(_ words: String) -> Bool { text.utf8.firstRange(of: words.utf8) != nil }
        let cause =
            if unreadLine != nil {
                "This constraint is cut short or damaged, and so is every other. Copy the log again, as plain text."
            } else if has("\0") {
                "The text holds no constraint: it is binary data or UTF-16. Save the log as UTF-8."
            } else if has("<private>") {
                "The system wrote <private> in place of the constraints. Run the app from Xcode, and copy its console."
            } else if has("simultaneously satisfy") || has("\"\",") {
                "The log has lost its constraints, as when a web page takes <…> for tags. Copy it again from Xcode's console."
            } else {
                "The text holds no constraint. Paste what Xcode's console shows under 'Unable to simultaneously "
                    + "satisfy constraints'."
            }
        return LayoutError(cause, line: unreadLine)
    }
}
