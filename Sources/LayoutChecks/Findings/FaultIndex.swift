import LayoutModel

/// Some numbered faults, among which others can be found again by `FaultKey`'s rule.
package struct FaultIndex: Sendable {
    /// The most conflicts that are compared for one constraint, so that thousands through one root stay linear.
    private static var mostRivals: Int { 16 }

    private var numbers: [FaultKey: [Int]] = [:]
    private var conflicts: [(key: FaultKey, number: Int)] = []
    private var conflictsByConstraint: [String: [Int]] = [:]

    /// Numbers the faults from 0.
    package init(_ keys: [FaultKey] = []) {
        for (number, key) in keys.enumerated() { add(key, as: number) }
    }

    var isEmpty: Bool { numbers.isEmpty }

    /// Adds a fault, or another key that it has had.
    mutating func add(_ key: FaultKey, as number: Int) {
        guard numbers[key]?.contains(number) != true else { return }
        numbers[key, default: []].append(number)
        guard key.kind == .conflict else { return }
        for name in key.detail { conflictsByConstraint[name, default: []].append(conflicts.count) }
        conflicts.append((key, number))
    }

    package func contains(_ key: FaultKey) -> Bool {
        numbers[key] != nil || rivals(of: key).contains { key.isSameFault(as: $0.key) }
    }

    /// The number of a fault with just this key.
    func number(of key: FaultKey) -> Int? { numbers[key]?.first }

    /// For each fault of one layout, the number of the one here that it is, or `nil`. No two get the same number:
    /// equal keys go first, and then the conflicts that are most alike.
    package func pairing(_ keys: [FaultKey]) -> [Int?] {
        var taken = Set<Int>()
        var pairs = keys.map { numbers[$0]?.first { taken.insert($0).inserted } }
        let offers = keys.indices.filter { pairs[$0] == nil }.flatMap { place in
            rivals(of: keys[place]).filter { !taken.contains($0.number) }.map { key, number in
                // A conflict's first view is that of the constraint which broke.
                let breaksAlike = key.views.first == keys[place].views.first
                return (
                    rank: (keys[place].likeness(to: key), breaksAlike ? 1 : 0), place: place, number: number
                )
            }
        }
        for (rank, place, number) in offers.sorted(by: { $0.rank > $1.rank })
        where rank.0 > 0 && pairs[place] == nil && taken.insert(number).inserted {
            pairs[place] = number
        }
        return pairs
    }

    private func rivals(of key: FaultKey) -> [(key: FaultKey, number: Int)] {
        guard key.kind == .conflict else { return [] }
        return key.detail.flatMap { conflictsByConstraint[$0]?.suffix(Self.mostRivals) ?? [] }.uniqued()
            .map { conflicts[$0] }
    }
}
