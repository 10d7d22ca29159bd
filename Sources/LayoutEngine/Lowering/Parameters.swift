/// The numbers that change between passes and between screens, and the rows whose constants hold them.
struct Parameters: Sendable {
    private struct Link {
        let row: Int32
        let slot: Int32
        let coefficient: Double
    }

    private(set) var values: [Double] = []
    private var links: [Link] = []
    /// Each linked row's constant without its parameters.
    private var bases: [(row: Int32, constant: Double)] = []

    /// Makes room for some parameters, and returns the first one's slot.
    mutating func allocate(_ count: Int) -> Int32 {
        defer { values.append(contentsOf: repeatElement(0, count: count)) }
        return Int32(values.count)
    }

    /// Puts `coefficient` times a parameter on the left-hand side of a row.
    mutating func link(_ slot: Int32, coefficient: Double, to row: Int) {
        if coefficient != 0 { links.append(Link(row: Int32(row), slot: slot, coefficient: coefficient)) }
    }

    /// Notes a finished row's constant, if the row holds a parameter.
    @inline(__always)
    mutating func close(row: Int, constant: Double) {
        if let last = links.last, last.row == row { bases.append((last.row, constant)) }
    }

    /// Sets a parameter, and returns whether that changed it.
    @discardableResult
    mutating func set(_ slot: Int32, to value: Double) -> Bool {
        guard abs(values[Int(slot)] - value) > 1e-9 else { return false }
        values[Int(slot)] = value
        return true
    }

    /// Adds to the constants of the linked rows.
    mutating func shift(by amount: (_ row: Int) -> Double) {
        for place in bases.indices { bases[place].constant += amount(Int(bases[place].row)) }
    }

    /// Forgets every value, so that no layout depends on the one before it.
    mutating func reset() { values = [Double](repeating: 0, count: values.count) }

    /// Writes the present values into the rows' constants.
    func apply(to constants: inout [Double]) {
        for base in bases { constants[Int(base.row)] = base.constant }
        for link in links { constants[Int(link.row)] -= link.coefficient * values[Int(link.slot)] }
    }
}
