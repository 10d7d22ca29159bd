/// Solves a system part by part: by a pattern that it knows wherever one fits, and by a `Reduction` where none does.
///
/// This one mechanism serves a list's many cells, a drag, a new screen and an added row.
struct Replayer {
    /// What is known of one structure.
    struct State {
        var partition: Partition
        /// The last system, and its values, which are empty until a solve has gone through.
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

    enum Outcome {
        case solved
        /// The required rows conflict, or precision was lost.
        case failed
        /// The bound of a derived variable, or its weight in a tie, bears on a part.
        case derivedHaveSay
    }

    var library = ShapeLibrary()
    var state: State?
    /// False once a derived variable has had a say.
    var derives = true

    /// The optimum. Nil if the system has to be solved whole, as it does for a conflict.
    mutating func solve(_ context: SolutionContext, constants: [Double], meter: Meter) throws(SolverError)
        -> (
            values: [Double], mayHaveTie: Bool
        )?
    {
        var state = self.state.take() ?? start(context.problem)
        var outcome = try solve(constants, in: &state, meter: meter)
        if outcome == .derivedHaveSay {
            derives = false
            state = start(state.problem)
            outcome = try solve(constants, in: &state, meter: meter)
        }
        let found = (state.values, state.partition.hasLooseVariable || !state.tied.isEmpty)
        self.state = state
        return outcome == .solved ? found : nil
    }

    private mutating func solve(_ constants: [Double], in state: inout State, meter: Meter)
        throws(SolverError)
        -> Outcome
    {
        if !state.unlearned.isEmpty {
            learn(exchange(&state.unlearned, with: []), in: &state, at: state.values)
        }
        var (values, schedule) = (exchange(&state.values, with: []), state.edited.take())
        if values.isEmpty || (schedule != nil && !constants.hasSameBytes(as: state.problem.constants)) {
            (values, schedule) = (
                [Double](repeating: 0, count: state.problem.kinds.count), state.partition.whole
            )
        }
        if schedule != nil, state.partition.hasLooseVariable {
            let loose = state.partition.looseVariables(in: state.problem)
            if state.partition.derivedHaveSay(over: loose, in: state.problem) { return .derivedHaveSay }
            for variable in loose { values[Int(variable)] = 0 }
        }
        let work = schedule ?? watch(constants, in: &state)
        state.problem.constants = constants
        guard state.problem.evaluate(work.settled, in: &values), state.problem.meets(work.checks, at: values)
        else {
            return .failed
        }
        meter.statistics.replayedParts = state.partition.whole.parts.count
        var outcome =
            work.parts.isEmpty
            ? .solved : try solve(parts: work.parts, in: &state, values: &values, meter: meter)
        if outcome == .solved && !work.derived.isEmpty && !state.problem.evaluate(work.derived, in: &values) {
            outcome = .derivedHaveSay
        }
        if outcome == .solved { state.values = values } else { state.unlearned = [] }
        return outcome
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
                for row in new.indices {
                    unwatched |= (old[row] == new[row] ? 0 : 1) & (isChanged[row] ? 0 : 1)
                }
            }
        }
        guard unwatched != 0 else { return state.schedule }
        for row in new.indices where old[row] != new[row] { state.isChanged[row] = true }
        state.schedule = state.partition.schedule(after: state.isChanged, in: state.problem)
        return state.schedule
    }
}
