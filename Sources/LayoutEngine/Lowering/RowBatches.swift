import LinearConstraints

/// Collects a lowering's rows, and hands them to its arrays a batch at a time.
///
/// A row takes about twelve appends, and an array checks its owner and its room for each, which costs more than
/// working the row out. The memory here is unmanaged, so the value serves only until `finish`.
struct RowBatches: @unchecked Sendable {
    private typealias Buffer = UnsafeMutablePointer
    private static var size: Int { 128 }

    private(set) var rowCount = 0
    private(set) var termCount = 0
    private let variables = Buffer<Int32>.allocate(capacity: size)
    private let coefficients = Buffer<Double>.allocate(capacity: size)
    private let starts = Buffer<Int32>.allocate(capacity: size)
    private let relations = Buffer<Relation>.allocate(capacity: size)
    private let constants = Buffer<Double>.allocate(capacity: size)
    private let priorities = Buffer<Double>.allocate(capacity: size)
    private let firmness = Buffer<UInt8>.allocate(capacity: size)
    private let origins = Buffer<RowOrigin>.allocate(capacity: size)

    @inline(__always)
    mutating func addTerm(_ variable: Int32, _ coefficient: Double, to rows: inout RowTable) {
        let place = termCount & (Self.size - 1)
        (variables[place], coefficients[place]) = (variable, coefficient)
        termCount &+= 1
        if place == Self.size - 1 { flushTerms(Self.size, to: &rows) }
    }

    @inline(__always)
    mutating func endRow(
        _ relation: Relation, _ constant: Double, at priority: Double, _ origin: RowOrigin,
        in rows: inout RowTable, origins all: inout [RowOrigin]
    ) {
        let place = rowCount & (Self.size - 1)
        (starts[place], relations[place], constants[place]) = (Int32(termCount), relation, constant)
        (priorities[place], firmness[place], origins[place]) = (priority, origin.kind.firmness, origin)
        rowCount &+= 1
        if place == Self.size - 1 { flushRows(Self.size, to: &rows, origins: &all) }
    }

    func finish(_ rows: inout RowTable, origins all: inout [RowOrigin]) {
        flushTerms(termCount % Self.size, to: &rows)
        flushRows(rowCount % Self.size, to: &rows, origins: &all)
        variables.deallocate()
        coefficients.deallocate()
        starts.deallocate()
        relations.deallocate()
        constants.deallocate()
        priorities.deallocate()
        firmness.deallocate()
        origins.deallocate()
    }

    @inline(never)
    private func flushTerms(_ count: Int, to rows: inout RowTable) {
        rows.variables += UnsafeBufferPointer(start: variables, count: count)
        rows.coefficients += UnsafeBufferPointer(start: coefficients, count: count)
    }

    @inline(never)
    private func flushRows(_ count: Int, to rows: inout RowTable, origins all: inout [RowOrigin]) {
        rows.starts += UnsafeBufferPointer(start: starts, count: count)
        rows.relations += UnsafeBufferPointer(start: relations, count: count)
        rows.constants += UnsafeBufferPointer(start: constants, count: count)
        rows.priorities += UnsafeBufferPointer(start: priorities, count: count)
        rows.firmness += UnsafeBufferPointer(start: firmness, count: count)
        all += UnsafeBufferPointer(start: origins, count: count)
    }
}
