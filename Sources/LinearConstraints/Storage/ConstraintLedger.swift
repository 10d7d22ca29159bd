import Synchronization

/// The identifiers that a system has given out, and the row that each one names now.
///
/// An identifier's `index` counts the constraints added before it and never changes. It is also the row, until
/// a removed row is dropped and the later ones move up.
struct ConstraintLedger: Sendable {
    /// Identifiers from `firstIndex` on, whose stamps count up by `step`. Stamp zero matches any.
    private struct Run {
        let firstIndex: Int32
        let firstStamp: UInt32
        let step: UInt32

        func stamp(at index: Int32) -> UInt32 { firstStamp &+ step &* UInt32(index - firstIndex) }
    }

    private static let nextStamp = Atomic<UInt32>(1)

    private var runs: [Run] = []
    /// How many identifiers were given out.
    private(set) var issued: Int32 = 0
    /// The first rows are where their identifiers say. `movedIndices` has the index of each later row.
    private var unmovedRows = 0
    private var movedIndices: [Int32] = []

    init() {}

    /// A ledger for the rows that a system is created with. They share one stamp.
    init(generating count: Int, stamp: UInt32) {
        runs = [Run(firstIndex: 0, firstStamp: stamp, step: 0)]
        (issued, unmovedRows) = (Int32(count), count)
    }

    /// A ledger for a decoded system, which accepts the identifiers of the one that was encoded.
    init(indices: [Int32], issued: Int32) {
        runs = [Run(firstIndex: 0, firstStamp: 0, step: 0)]
        (movedIndices, self.issued) = (indices, issued)
    }

    /// The identifier of one more row.
    mutating func add() -> ConstraintID {
        let id = ConstraintID(
            index: issued, stamp: Self.nextStamp.wrappingAdd(1, ordering: .relaxed).oldValue)
        if runs.last?.stamp(at: id.index) != id.stamp {
            runs.append(Run(firstIndex: id.index, firstStamp: id.stamp, step: 1))
        }
        if unmovedRows == issued { unmovedRows += 1 } else { movedIndices.append(issued) }
        issued += 1
        return id
    }

    mutating func dropLastRow() {
        if movedIndices.popLast() == nil { unmovedRows -= 1 }
    }

    /// Drops every row but the given ones, which are in order.
    mutating func keep(rows: [Int]) { (movedIndices, unmovedRows) = (rows.map(index(ofRow:)), 0) }

    func id(ofRow row: Int) -> ConstraintID {
        let index = index(ofRow: row)
        return ConstraintID(index: index, stamp: stamp(at: index))
    }

    /// Whether the system ever had the constraint.
    func hasIssued(_ id: ConstraintID) -> Bool {
        guard id.index >= 0, id.index < issued else { return false }
        return id.stamp == 0 || stamp(at: id.index) == id.stamp || stamp(at: id.index) == 0
    }

    /// The row of an identifier, or `nil` if it was dropped or is another system's.
    func row(of id: ConstraintID) -> Int? {
        guard hasIssued(id) else { return nil }
        if id.index < unmovedRows { return Int(id.index) }
        let place = movedIndices.countLeading { $0 < id.index }
        return place < movedIndices.count && movedIndices[place] == id.index ? unmovedRows + place : nil
    }

    private func index(ofRow row: Int) -> Int32 {
        row < unmovedRows ? Int32(row) : movedIndices[row - unmovedRows]
    }

    private func stamp(at index: Int32) -> UInt32 {
        runs[runs.countLeading { $0.firstIndex <= index } - 1].stamp(at: index)
    }
}

extension Array {
    /// How many elements pass a test, by bisection. Those that pass must come first.
    @inline(__always)
    func countLeading(_ passes: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if passes(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
