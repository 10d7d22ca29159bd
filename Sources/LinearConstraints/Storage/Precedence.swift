/// The orders that settle ties and conflicts, where those in which variables and rows were added should not.
package struct Precedence: Sendable {
    /// A permutation of the first variables' numbers. The lowest takes spare room. Empty for their own order.
    package var ties: [Int32] = []
    /// Gives a permutation of the first rows' numbers. The highest breaks. It is only called on a conflict.
    package var conflicts: (@Sendable () -> [Int32])?

    package init() {}

    @inline(__always)
    func tieRank(of variable: Int) -> Int { variable < ties.count ? Int(ties[variable]) : variable }

    /// The variables, the one that takes spare room first.
    func tieOrder(count: Int) -> [Int32] {
        ties.inverted() + (min(ties.count, count)..<count).map(Int32.init)
    }

    /// The rows, firmest first. Of those in a conflict, the last breaks.
    func conflictOrder(firmness: [UInt8]) -> [Int32] {
        let ranked = conflicts?().inverted() ?? []
        return Grouping(groups: 256) { add in
            for place in firmness.indices {
                let row = place < ranked.count ? Int(ranked[place]) : place
                add(row, 255 - Int(firmness[row]))
            }
        }.members
    }
}

extension [Int32] {
    /// The place of each number in a permutation.
    func inverted() -> [Int32] {
        var places = self
        for (place, number) in enumerated() { places[Int(number)] = Int32(place) }
        return places
    }
}
