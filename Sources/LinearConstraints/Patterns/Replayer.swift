/// Solves a system part by part: by a pattern that it knows wherever one fits, and by a `Reduction` where none does.
///
/// This one mechanism serves a list's many cells, a drag, a new screen and an added row.
struct Replayer {
    /// What is known of one structure.
    private struct State {
        var partition: Partition
        /// The last system and its values. These are empty until a solve has gone through.
        var problem: CheckedSystem
        var values: [Double] = []
        /// The parts' constants, as the partition gathers them.
        var constants: [Double]
        /// The rows whose constants have ever changed, and the work that those reach.
        var isChanged: [Bool] = []
        var schedule = Partition.Schedule()
        /// The parts in which the tie rule has a say. Its weights are each variable's own, and so is the pattern.
        var tied: [Int32: Pattern?] = [:]
        /// Parts that were solved, and whose patterns no one has needed yet.
        var unlearned: [Int32] = []
        /// The work that an edit has left, if nothing else has changed since the last solve.
        var edited: Partition.Schedule?
    }

    private var library = ShapeLibrary()
    private var state: State?
    /// False once a derived variable has had a say.
    private var derives = true

    /// Prepares for a system of another structure or another order of ties. The shapes' patterns stay.
    mutating func restructure() {
        guard var old = state.take() else { return }
        learn(old.unlearned.filter { !library.shapes[Int(old.partition.shapes[Int($0)])].words.isEmpty }, in: &old)
        library.trim(partsInUse: old.partition.whole.parts.count)
        derives = true
    }

    /// Prepares for a system that differs from the last in some rows, apart from the constants.
    mutating func edit(rows: [Int32], to problem: CheckedSystem) {
        guard var state = state.take() else { return }
        learn(exchange(&state.unlearned, with: []), in: &state)
        guard let (retired, added) = state.partition.update(rows: rows, from: state.problem, to: problem, library: &library)
        else {
            library.trim(partsInUse: state.partition.whole.parts.count)
            return derives = true
        }
        for part in retired {
            if !state.tied.isEmpty { state.tied[part] = nil }
            library.release(state.partition.shapes[Int(part)])
        }
        let (old, whole) = (state.problem.constants, state.partition.whole)
        let faults = zip(old, problem.constants).reduce(0) { $0 + ($1.0 == $1.1 ? 0 : 1) }
        let own = rows.count { $0 < min(old.count, problem.constants.count) && old[Int($0)] != problem.constants[Int($0)] }
        if faults > own || state.edited != nil { state.values = [] }
        state.edited = Partition.Schedule(
            checks: whole.checks, parts: whole.parts.filter(added.contains), derived: whole.derived)
        state.constants += repeatElement(0, count: state.partition.rows.members.count - state.constants.count)
        (state.problem, state.isChanged, state.schedule) = (problem, [], Partition.Schedule())
        self.state = state
    }

    /// Notes that the system has a tie.
    mutating func expectTies() {
        if state?.partition.whole.derived.isEmpty == false { restructure() }
        derives = false
    }

    /// The optimum. Nil if the system has to be solved whole, as it does for a conflict.
    mutating func solve(_ context: SolutionContext, constants: [Double], meter: Meter) throws(SolverError) -> (
        values: [Double], mayHaveTie: Bool
    )? {
        var state = self.state.take() ?? start(context.problem)
        defer { self.state = state }
        if !state.unlearned.isEmpty { learn(exchange(&state.unlearned, with: []), in: &state) }
        var values = exchange(&state.values, with: [])
        var schedule = state.edited.take()
        if values.isEmpty || (schedule != nil && !constants.hasSameBytes(as: state.problem.constants)) {
            (values, schedule) = ([Double](repeating: 0, count: state.problem.kinds.count), state.partition.whole)
        }
        let work = schedule ?? watch(constants, in: &state)
        state.problem.constants = constants
        guard state.problem.evaluate(work.settled, in: &values), state.problem.meets(work.checks, at: values) else {
            return nil
        }
        var solved: [Int32] = []
        if !work.parts.isEmpty {
            guard let parts = try solve(work.parts, in: &state, values: &values, meter: meter) else { return nil }
            solved = parts
        }
        let mayHaveTie = state.partition.hasLooseVariable || !state.tied.isEmpty
        if !state.partition.whole.derived.isEmpty, mayHaveTie || !state.problem.evaluate(work.derived, in: &values) {
            derives = false
            state = start(context.problem)
            return nil
        }
        (state.values, state.unlearned) = (values, solved)
        return (values, mayHaveTie)
    }

    private mutating func start(_ problem: CheckedSystem) -> State {
        let partition = Partition(problem, derives: derives, library: &library)
        return State(
            partition: partition, problem: problem,
            constants: [Double](repeating: 0, count: partition.rows.members.count))
    }

    /// The work for new constants. It grows whenever one changes that never did before.
    private func watch(_ new: [Double], in state: inout State) -> Partition.Schedule {
        let old = state.problem.constants
        if state.isChanged.isEmpty { state.isChanged = [Bool](repeating: false, count: new.count) }
        var unwatched = 0
        state.isChanged.withUnsafeBufferPointer { isChanged in
            old.withUnsafeBufferPointer { old in
                // Without branches, so that the compiler takes several rows at once.
                for row in new.indices { unwatched |= (old[row] == new[row] ? 0 : 1) & (isChanged[row] ? 0 : 1) }
            }
        }
        guard unwatched != 0 else { return state.schedule }
        for row in new.indices where old[row] != new[row] { state.isChanged[row] = true }
        state.schedule = state.partition.schedule(after: state.isChanged, in: state.problem)
        return state.schedule
    }

    /// Solves a few parts of each shape that no pattern fits, and replays what they teach for the others.
    ///
    /// - Returns: The solved parts whose patterns were not needed, or nil if a part fails or has an unforeseen tie.
    private mutating func solve(_ parts: [Int32], in state: inout State, values: inout [Double], meter: Meter)
        throws(SolverError) -> [Int32]?
    {
        state.partition.gather(parts, of: state.problem, values: &values, into: &state.constants)
        var (waiting, unlearned, sample) = (replay(parts, in: state, into: &values), [Int32](), 4)
        meter.statistics.replayedParts += parts.count
        while !waiting.isEmpty {
            let shapes = state.partition.shapes
            let chosen = waiting.removeLeading(sample) { shapes[Int($0)] }
            meter.statistics.replayedParts -= chosen.count
            guard try reduce(chosen, in: &state, values: &values, meter: meter) else { return nil }
            if !state.tied.isEmpty && !state.partition.whole.derived.isEmpty { return [] }
            var isAwaited = [Bool](repeating: false, count: library.shapes.count)
            for part in waiting { isAwaited[Int(shapes[Int(part)])] = true }
            let teaches = { [tied = state.tied] (part: Int32) in isAwaited[Int(shapes[Int(part)])] && tied[part] == nil }
            unlearned += chosen.filter { !teaches($0) }
            learn(chosen.filter(teaches), in: &state, at: values)
            (waiting, sample) = (replay(waiting, in: state, into: &values), 4 * sample)
        }
        return unlearned
    }

    /// Solves some parts together, and returns false if they conflict or precision is lost.
    private func reduce(_ parts: [Int32], in state: inout State, values: inout [Double], meter: Meter)
        throws(SolverError) -> Bool
    {
        let (problem, variables) = state.partition.extract(parts, from: state.problem, constants: state.constants)
        guard let optimum = try FullSolver(strategy: .reduced, meter: meter).attempt(problem) else { return false }
        for (variable, value) in zip(variables, optimum.values) { values[Int(variable)] = value }
        guard optimum.face != nil || !state.tied.isEmpty else { return true }
        var first = 0
        for part in parts {
            let own = first..<first + state.partition.variables.places(of: Int(part)).count
            state.tied[part] = own.contains { optimum.face?.mayMove($0) == true } ? .some(nil) : nil
            first = own.upperBound
        }
        return true
    }

    /// Compiles the patterns of solved parts, unless their shapes have them by now.
    private mutating func learn(_ parts: [Int32], in state: inout State, at values: [Double]? = nil) {
        var (values, learned) = (values ?? state.values, (shape: -1, count: 0))
        for part in parts {
            let (shape, isTied) = (Int(state.partition.shapes[Int(part)]), state.tied[part] != nil)
            if shape != learned.shape { learned = (shape, 0) }
            guard isTied || learned.count < ShapeLibrary.mostPatterns,
                isTied || learned.count == 0 || !replay([part], in: state, into: &values).isEmpty
            else { continue }
            let (problem, variables) = state.partition.extract([part], from: state.problem, constants: state.constants)
            guard !problem.defeatsSimplex,
                let pattern = Pattern(of: problem, at: variables.map { values[Int($0)] }, isTied: isTied)
            else { continue }
            if isTied {
                state.tied[part] = pattern
                continue
            }
            let kept = library.shapes[shape].words.isEmpty ? 3 : ShapeLibrary.mostPatterns - 1
            if library.shapes[shape].patterns.count > kept { library.shapes[shape].patterns.removeLast() }
            library.shapes[shape].patterns.append(pattern)
            learned.count += 1
        }
    }

    /// Gives values to the parts that a known pattern fits, and returns the others.
    private mutating func replay(_ parts: [Int32], in state: borrowing State, into values: inout [Double]) -> [Int32] {
        var (parts, misses) = (parts, 0)
        state.partition.withPointers { partition in
            state.constants.withUnsafeBufferPointer { constants in
                values.withUnsafeMutableBufferPointer { values in
                    parts.withUnsafeMutableBufferPointer { parts in
                        var first = 0
                        while first < parts.count {
                            let shape = state.partition.shapes[Int(parts[first])]
                            let end = parts[first...].firstIndex { state.partition.shapes[Int($0)] != shape }
                            var left = UnsafeMutableBufferPointer(rebasing: parts[first..<(end ?? parts.count)])
                            first += left.count
                            var lastFits = Int.max
                            for place in library.shapes[Int(shape)].patterns.indices where !left.isEmpty {
                                let before = left.count
                                left = library.shapes[Int(shape)].patterns[place].replay(
                                    left, of: partition, constants: constants, into: values)
                                if before - left.count > lastFits {
                                    library.shapes[Int(shape)].patterns.swapAt(place - 1, place)
                                }
                                lastFits = before - left.count
                            }
                            for place in left.indices {
                                let own = UnsafeMutableBufferPointer(rebasing: left[place...place])
                                if !state.tied.isEmpty, let pattern = state.tied[own[0]] ?? nil,
                                    pattern.replay(own, of: partition, constants: constants, into: values).isEmpty
                                {
                                    continue
                                }
                                parts[misses] = own[0]
                                misses += 1
                            }
                        }
                    }
                }
            }
        }
        parts.removeLast(parts.count - misses)
        return parts
    }
}

extension [Int32] {
    /// Removes and returns up to `count` from the start of each run that has one key.
    fileprivate mutating func removeLeading(_ count: Int, by key: (Int32) -> Int32) -> [Int32] {
        var (removed, kept, run) = ([Int32](), 0, (key: Int32(-1), length: 0))
        for member in self {
            run = (key(member), key(member) == run.key ? run.length + 1 : 1)
            if run.length <= count {
                removed.append(member)
            } else {
                self[kept] = member
                kept += 1
            }
        }
        removeLast(self.count - kept)
        return removed
    }
}
