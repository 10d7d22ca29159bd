import LayoutModel
import LinearConstraints

/// Entries that cannot all hold, although they could without any one of them.
struct Proof {
    /// Their places in the list, in order.
    let members: [Int]
    /// How far the one that gives way is from holding when the others do, in points.
    let shortfall: Double
    /// The lengths that would have to be negative.
    let lengths: [LogSystem.Quantity]
    let assumptions: [LogSystem.Assumption]
}

/// Looks for a proof that a list's entries conflict.
struct Prover {
    private let list: EntryList
    private let system: LogSystem

    init(_ list: EntryList) {
        self.list = list
        system = LogSystem(list.entries)
    }

    /// A proof from facts alone if there is one, and otherwise one with assumptions. A damaged list gets no
    /// assumptions, since what it lost is the likelier cause.
    func proof() throws(SolverError) -> Proof? {
        // The solver breaks the row that it was given last.
        let required = list.entries.indices.filter { list.entries[$0].isRequired }
        let order = required.filter { $0 != list.broken } + required.filter { $0 == list.broken }
        if let proof = try irreducible(order, assuming: false) { return proof }
        return list.unreadCount > 0 || system.assumptions.isEmpty
            ? nil : try irreducible(order, assuming: true)
    }

    /// The solver's set is irreducible with the facts that it used. An entry may still be spared with others.
    private func irreducible(_ order: [Int], assuming: Bool) throws(SolverError) -> Proof? {
        guard let found = try conflict(among: order, assuming: assuming) else { return nil }
        var kept = order.filter(found.members.contains)
        for entry in kept where !system.facts.isEmpty || assuming {
            let others = kept.filter { $0 != entry }
            if try conflict(among: others, assuming: assuming) != nil { kept = others }
        }
        return try conflict(among: kept, assuming: assuming)
    }

    private func conflict(among entries: [Int], assuming: Bool) throws(SolverError) -> Proof? {
        var linear = system.blank
        for fact in system.facts { linear.add(fact) }
        let assumed = (assuming ? system.assumptions : []).map { (id: linear.add($1), assumption: $0) }
        let rows = entries.map { (id: linear.add(system.rows[$0]), entry: $0) }
        let conflicts = try linear.solve(SolverOptions(timeLimit: 10)).conflicts
        guard let conflict = conflicts.last else { return nil }
        let (used, bounds) = (Set(conflict.constraints), Set(conflict.nonNegative))
        return Proof(
            members: rows.filter { used.contains($0.id) }.map(\.entry).sorted(),
            shortfall: conflict.shortfall,
            lengths: system.quantities.filter { system.variables[$0].map(bounds.contains) == true },
            assumptions: assumed.filter { used.contains($0.id) }.map(\.assumption).uniqued())
    }
}

extension [LogEntry] {
    /// The shortfall that printing alone can cause. UIKit prints six digits, so three times 33.3333 is not 100.
    var roundingError: Double {
        func isRounded(_ number: Double) -> Bool {
            let digits = "\(abs(number))".prefix { $0 != "e" }.filter(\.isNumber).drop { $0 == "0" }
            return number != number.rounded() && digits.count >= 6
        }
        guard contains(where: { isRounded($0.constant) || isRounded($0.multiplier) }) else { return 1e-6 }
        let gain = reduce(1) { Swift.max($0, abs($1.multiplier)) }
        return Swift.max(1e-6, 1e-5 * gain * reduce(0) { $0 + abs($1.constant) })
    }
}
