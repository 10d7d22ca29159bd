#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Constraints as parallel arrays. Row `r` reads `sum(coefficient * variable) relation constant`.
///
/// A row may repeat a variable, have zero coefficients or be empty.
package struct RowTable: Sendable {
    /// The terms of row `r` are at `starts[r]..<starts[r + 1]`.
    package var starts: [Int32] = [0]
    package var variables: [Int32] = []
    package var coefficients: [Double] = []
    package var relations: [Relation] = []
    package var constants: [Double] = []
    package var priorities: [Double] = []
    /// A conflict breaks its least firm member, and among those the latest row in `precedence`.
    package var firmness: [UInt8] = []
    /// It is no part of the structure, since no reduction depends on it.
    package var precedence = Precedence()
    var weights = RowWeights()

    package init() {}

    var count: Int { relations.count }

    func terms(of row: Int) -> Range<Int> { Int(starts[row])..<Int(starts[row + 1]) }

    /// Whether the tables differ in nothing but their constants. It is O(1) if one is a copy of the other.
    func hasStructure(of other: RowTable) -> Bool {
        starts.hasSameBytes(as: other.starts) && variables.hasSameBytes(as: other.variables)
            && coefficients.hasSameBytes(as: other.coefficients)
            && relations.hasSameBytes(as: other.relations)
            && priorities.hasSameBytes(as: other.priorities) && firmness.hasSameBytes(as: other.firmness)
            && weights.listed.hasSameBytes(as: other.weights.listed)
    }

    /// The rows that differ in more than their constants, or that only one table has. Nil if there are too many.
    func rows(changedIn other: RowTable, atMost limit: Int) -> [Int32]? {
        func agree<Element: BitwiseCopyable>(_ own: [Element], _ theirs: [Element], _ places: Range<Int>)
            -> Bool
        {
            own[places].withUnsafeBytes { own in theirs[places].withUnsafeBytes(own.hasSameBytes) }
        }
        let shared = min(count, other.count)
        var (changed, pending) = ([Int32](), [0..<shared])
        // Long runs are compared at once, and halved only if they differ.
        while changed.count + abs(count - other.count) <= limit {
            guard let rows = pending.popLast() else {
                return changed + (Int32(shared)..<Int32(max(count, other.count)))
            }
            let terms = Int(starts[rows.lowerBound])..<Int(starts[rows.upperBound])
            if agree(starts, other.starts, rows.lowerBound..<rows.upperBound + 1),
                agree(variables, other.variables, terms),
                agree(coefficients, other.coefficients, terms), agree(relations, other.relations, rows),
                agree(priorities, other.priorities, rows),
                (weights.listed.isEmpty && other.weights.listed.isEmpty)
                    || rows.allSatisfy({ weights[$0] == other.weights[$0] })
            {
                continue
            }
            let middle = (rows.lowerBound + rows.upperBound) / 2
            if rows.count == 1 {
                changed.append(Int32(middle))
            } else {
                pending += [middle..<rows.upperBound, rows.lowerBound..<middle]
            }
        }
        return nil
    }

    mutating func setWeight(_ weight: Double, ofRow row: Int) { weights[row] = weight }

    /// Makes a row hold whatever the values.
    mutating func blank(_ row: Int) {
        for term in terms(of: row) { coefficients[term] = 0 }
        (constants[row], priorities[row], weights[row]) = (0, Priority.required.rawValue, 1)
    }

    mutating func removeLast() {
        let termCount = terms(of: count - 1).count
        if weights.listed.count == count { weights.listed.removeLast() }
        variables.removeLast(termCount)
        coefficients.removeLast(termCount)
        starts.removeLast()
        relations.removeLast()
        constants.removeLast()
        priorities.removeLast()
        firmness.removeLast()
    }

    /// The table with only the given rows, which are in order.
    func keeping(_ rows: [Int]) -> RowTable {
        var table = RowTable()
        for row in rows {
            for term in terms(of: row) {
                table.variables.append(variables[term])
                table.coefficients.append(coefficients[term])
            }
            table.starts.append(Int32(table.variables.count))
        }
        table.relations = rows.map { relations[$0] }
        table.constants = rows.map { constants[$0] }
        table.priorities = rows.map { priorities[$0] }
        table.firmness = rows.map { firmness[$0] }
        table.weights = weights.keeping(rows)
        table.precedence.ties = precedence.ties
        if let old = precedence.conflicts?() {
            let ranks = rows.prefix { $0 < old.count }.map { old[$0] }
            let renumbered = ranks.indices.sorted { ranks[$0] < ranks[$1] }.map(Int32.init).inverted()
            table.precedence.conflicts = { renumbered }
        }
        return table
    }
}

/// The weight of each row's error. Most systems list none, and a row beyond the list has a weight of 1.
struct RowWeights: Sendable {
    static var allowed: ClosedRange<Double> { 1e-3...1e6 }

    var listed: [Double] = []

    subscript(row: Int) -> Double {
        @inline(__always) get { row < listed.count ? listed[row] : 1 }
        set {
            guard newValue != self[row] else { return }
            listed += repeatElement(1, count: max(0, row + 1 - listed.count))
            listed[row] = newValue
        }
    }

    func keeping(_ rows: some Sequence<Int>) -> RowWeights {
        listed.isEmpty ? self : RowWeights(listed: rows.map { self[$0] })
    }
}

extension Array where Element: BitwiseCopyable {
    /// Equality for arrays of plain values, which is O(1) if one is a copy of the other.
    @inline(__always)
    func hasSameBytes(as other: [Element]) -> Bool {
        withUnsafeBytes { own in other.withUnsafeBytes(own.hasSameBytes) }
    }
}

extension UnsafeRawBufferPointer {
    @inline(__always)
    func hasSameBytes(as other: UnsafeRawBufferPointer) -> Bool {
        guard count == other.count, let own = baseAddress, let theirs = other.baseAddress else {
            return isEmpty && other.isEmpty
        }
        return own == theirs || memcmp(own, theirs, count) == 0
    }
}
