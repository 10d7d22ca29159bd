extension Replayer {
    /// Solves a few parts of each shape that no pattern fits, and replays what they teach for the others.
    mutating func solve(parts: [Int32], in state: inout State, values: inout [Double], meter: Meter)
        throws(SolverError) -> Outcome
    {
        state.partition.gather(parts, of: state.problem, values: &values, into: &state.constants)
        var (waiting, sample) = (replay(parts, in: state, into: &values), 4)
        while !waiting.isEmpty {
            let shapes = state.partition.shapes
            let chosen = waiting.removeLeading(sample) { shapes[Int($0)] }
            meter.statistics.replayedParts -= chosen.count
            let outcome = try reduce(chosen, in: &state, values: &values, meter: meter)
            guard outcome == .solved else { return outcome }
            if waiting.isEmpty {
                state.unlearned += chosen
                break
            }
            var isAwaited = [Bool](repeating: false, count: library.shapes.count)
            for part in waiting { isAwaited[Int(shapes[Int(part)])] = true }
            let teaching = chosen.filter { isAwaited[Int(shapes[Int($0)])] && state.tied[$0] == nil }
            state.unlearned += chosen.filter { !isAwaited[Int(shapes[Int($0)])] || state.tied[$0] != nil }
            learn(teaching, in: &state, at: values)
            (waiting, sample) = (replay(waiting, in: state, into: &values), 4 * sample)
        }
        return .solved
    }

    /// Solves some parts together. That fails if they conflict, or if precision is lost.
    private func reduce(_ parts: [Int32], in state: inout State, values: inout [Double], meter: Meter)
        throws(SolverError) -> Outcome
    {
        let (problem, variables) = state.partition.extract(
            parts, from: state.problem, constants: state.constants)
        guard let optimum = try FullSolver(strategy: .reduced, meter: meter).attempt(problem) else {
            return .failed
        }
        for (variable, value) in zip(variables, optimum.values) { values[Int(variable)] = value }
        guard optimum.face != nil || !state.tied.isEmpty else { return .solved }
        let moving = variables.indices.filter { optimum.face?.mayMove($0) == true }.map { variables[$0] }
        if state.partition.derivedHaveSay(over: moving, in: state.problem) { return .derivedHaveSay }
        var first = 0
        for part in parts {
            let own = first..<first + state.partition.variables.places(of: Int(part)).count
            state.tied[part] = own.contains { optimum.face?.mayMove($0) == true } ? .some(nil) : nil
            first = own.upperBound
        }
        return .solved
    }

    /// Compiles the patterns of solved parts, but for those that have one in common with an earlier part.
    mutating func learn(_ parts: [Int32], in state: inout State, at values: [Double]) {
        func compile(_ part: Int32, isTied: Bool) -> Pattern? {
            let (problem, variables) = state.partition.extract(
                [part], from: state.problem, constants: state.constants)
            return problem.defeatsSimplex
                ? nil : Pattern(of: problem, at: variables.map { values[Int($0)] }, isTied: isTied)
        }
        var (pending, scratch) = (parts, values)
        if !state.tied.isEmpty {
            for part in parts where state.tied[part] != nil {
                state.tied[part] = .some(compile(part, isTied: true))
            }
            pending.removeAll { state.tied[$0] != nil }
        }
        for _ in 0..<ShapeLibrary.mostPatterns where !pending.isEmpty {
            let shapes = state.partition.shapes
            for part in pending.removeLeading(1, by: { shapes[Int($0)] }) {
                if let pattern = compile(part, isTied: false) { library.add(pattern, to: shapes[Int(part)]) }
            }
            if !pending.isEmpty { pending = replay(pending, in: state, into: &scratch) }
        }
    }

    /// Gives values to the parts that a known pattern fits, and returns the others.
    private mutating func replay(_ parts: [Int32], in state: borrowing State, into values: inout [Double])
        -> [Int32]
    {
        var (parts, misses) = (parts, 0)
        state.partition.withPointers { partition in
            state.constants.withUnsafeBufferPointer { constants in
                values.withUnsafeMutableBufferPointer { values in
                    parts.withUnsafeMutableBufferPointer { parts in
                        var first = 0
                        while first < parts.count {
                            let shape = state.partition.shapes[Int(parts[first])]
                            let end = parts[first...].firstIndex { state.partition.shapes[Int($0)] != shape }
                            var left = UnsafeMutableBufferPointer(
                                rebasing: parts[first..<(end ?? parts.count)])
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
                                    pattern.replay(own, of: partition, constants: constants, into: values)
                                        .isEmpty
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
