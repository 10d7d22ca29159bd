extension Replayer {
    /// Prepares for a system of another structure, or with another order of ties. The shapes' patterns stay.
    mutating func restructure() {
        derives = true
        guard var old = state.take() else { return }
        learn(
            old.unlearned.filter { library.isShared(old.partition.shapes[Int($0)]) }, in: &old, at: old.values
        )
        library.trim(partsInUse: old.partition.whole.parts.count)
    }

    /// Prepares for a system that differs from the last only in some rows and in its constants.
    mutating func edit(rows: [Int32], to problem: CheckedSystem) {
        guard var state = state.take() else { return }
        learn(exchange(&state.unlearned, with: []), in: &state, at: state.values)
        guard
            let (retired, added) = state.partition.update(
                rows: rows, from: state.problem, to: problem, library: &library),
            // With a tie gone, variables may be derived again.
            derives || retired.allSatisfy({ state.tied[$0] == nil })
        else {
            derives = true
            return library.trim(partsInUse: state.partition.whole.parts.count)
        }
        for part in retired {
            if !state.tied.isEmpty { state.tied[part] = nil }
            library.release(state.partition.shapes[Int(part)])
        }
        let (old, new, whole) = (state.problem.constants, problem.constants, state.partition.whole)
        let changed = zip(old, new).reduce(0) { $0 + ($1.0 == $1.1 ? 0 : 1) }
        let ofEdited = rows.lazy.map(Int.init).count { $0 < min(old.count, new.count) && old[$0] != new[$0] }
        if changed > ofEdited || state.edited != nil { state.values = [] }
        state.edited = Partition.Schedule(
            checks: whole.checks, parts: whole.parts.filter(added.contains), derived: whole.derived)
        state.constants += repeatElement(0, count: state.partition.rows.members.count - state.constants.count)
        (state.problem, state.isChanged, state.schedule) = (problem, [], Partition.Schedule())
        self.state = state
    }
}
