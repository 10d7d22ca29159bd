/// Constants that change together: those at a distance `t` along the line are `origin + t * rates`.
struct ConstantLine {
    let origin: [Double]
    /// The largest in size is 1.
    let rates: [Double]
    /// The row with that rate.
    private let leader: Int

    /// Further out, rounding errors in the slopes would begin to show.
    static var span: Span { Span(low: -1e5, high: 1e5) }

    /// The line through three sets of constants, measured from the second. Nil if they are not on one.
    init?(through first: [Double], _ second: [Double], _ third: [Double]) {
        // Most changes are no drag, and the first row that changes tells so.
        guard first.count == second.count, third.count == second.count,
            var leader = second.indices.first(where: { first[$0] != second[$0] || third[$0] != second[$0] }),
            first[leader] != second[leader], third[leader] != second[leader]
        else { return nil }
        let changes = zip(second, first).map(-)
        for row in changes.indices where abs(changes[row]) > abs(changes[leader]) { leader = row }
        let step = changes[leader]
        (origin, rates, self.leader) = (second, changes.map { $0 / step }, leader)
        if distance(to: third) == nil { return nil }
    }

    /// The line from some constants along which one row's alone changes. Nil if that does not lead to the others.
    init?(from origin: [Double], changing row: Int, to constants: [Double]) {
        guard constants.count == origin.count, origin.indices.contains(row), constants[row] != origin[row]
        else {
            return nil
        }
        var rates = [Double](repeating: 0, count: origin.count)
        rates[row] = 1
        (self.origin, self.rates, leader) = (origin, rates, row)
        if distance(to: constants) == nil { return nil }
    }

    /// How far along the line some constants are, or nil if they are off it or out of range.
    func distance(to constants: [Double]) -> Double? {
        guard constants.count == origin.count else { return nil }
        let distance = constants[leader] - origin[leader]
        var strays = 0
        constants.withUnsafeBufferPointer { constants in
            origin.withUnsafeBufferPointer { origin in
                rates.withUnsafeBufferPointer { rates in
                    // Without branches, so that the compiler takes several rows at once.
                    for row in constants.indices {
                        strays &+=
                            abs(constants[row] - (origin[row] + distance * rates[row])) <= 1e-10 ? 0 : 1
                        strays &+= abs(constants[row]) <= CheckedSystem.largestNumber ? 0 : 1
                    }
                }
            }
        }
        return strays == 0 && Self.span.contains(distance) ? distance : nil
    }
}
