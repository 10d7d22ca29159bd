/// Components written as linear programs in which costs add columns but no rows.
///
/// Each variable is its anchor, one of its own best values, plus segments that run outwards from there
/// between kinks. A segment has one slope for each level. Segments that GLPK could not tell apart share a
/// column, and a component that repeats an earlier one shares its program.
struct SegmentPrograms {
    /// One component's program, as ranges in the shared arrays.
    struct Block {
        let rows: Range<Int>
        let columns: Range<Int>
        /// Where its slopes start: `levels` of them for each column.
        let firstSlope: Int
        let levels: Int
    }

    private struct Segment {
        let variable: Int32
        /// Counted from the block's first column.
        let column: Int32
        /// Negative for a segment below the anchor.
        let reach: Double
    }

    /// Below this many variables, looking for equal segments costs more than it saves.
    private static var fewestVariablesToMerge: Int { 12 }

    private let source: HingeProgram
    private let sourceColumns: SparseRows
    private let costs: CostTable
    private let rowPlaces: [Int32]

    /// All blocks side by side. Each numbers its own rows from zero.
    var program = GLPKInput()
    private(set) var slopes: [Double] = []
    private(set) var blocks: [Block] = []
    private var isShared: [Bool] = []
    private var segments: [Segment] = []
    private var uses: [(block: Int, segments: Range<Int>)] = []
    private var knownBlocks: DigestCache
    private var knownColumns: DigestCache

    private var kinks: [(position: Double, level: Int, rise: Double)] = []
    private var slope: [Double] = []
    private var noise: [Double] = []

    init(_ source: HingeProgram, columns: SparseRows, costs: CostTable, components: Components) {
        self.source = source
        self.costs = costs
        sourceColumns = columns
        rowPlaces = components.rows.ranks(count: source.matrix.count)
        let room = min(3 * source.variableCount, 64)
        program.reserve(rows: room / 4, columns: room)
        slopes.reserveCapacity(4 * room)
        isShared.reserveCapacity(room)
        segments.reserveCapacity(room)
        knownBlocks = DigestCache(capacity: components.count)
        knownColumns = DigestCache(capacity: source.variableCount)
    }

    mutating func add(
        rows: ArraySlice<Int32>, variables: ArraySlice<Int32>, levels: [Int32], anchors: [Double]
    ) {
        let (firstRow, firstColumn) = (program.rowLower.count, program.lower.count)
        let (firstSlope, firstSegment) = (slopes.count, segments.count)
        for row in rows {
            program.rowLower.append(
                source.constants[Int(row)] - source.matrix.sum(ofRow: Int(row), at: anchors))
        }
        let start = Block(
            rows: 0..<0, columns: firstColumn..<firstColumn, firstSlope: firstSlope, levels: levels.count)
        slope = [Double](repeating: 0, count: levels.count)
        noise = slope
        let merges = variables.count >= Self.fewestVariablesToMerge
        for variable in variables {
            split(Int(variable), at: anchors[Int(variable)], levels: levels, block: start, merges: merges)
        }
        let block = Block(
            rows: firstRow..<program.rowLower.count, columns: firstColumn..<program.lower.count,
            firstSlope: firstSlope, levels: levels.count)

        var digest = Digest()
        for row in block.rows { digest.mix(program.rowLower[row]) }
        for column in block.columns { digest.mix(program.upper[column]) }
        for index in firstSlope..<slopes.count { digest.mix(slopes[index]) }
        if case let earlier = knownBlocks[digest], earlier >= 0, areEqual(blocks[earlier], block) {
            discard(block)
        } else {
            knownBlocks[digest] = blocks.count
            blocks.append(block)
        }
        uses.append((knownBlocks[digest], firstSegment..<segments.count))
    }

    /// Solves every block, and sets the bounds and values of the variables. The values start as the anchors.
    mutating func solve(
        narrowing target: inout HingeProgram, values: inout [Double], knownFeasible: Bool, meter: Meter
    ) throws(SolverError) {
        let lengths = program.upper
        let amounts = try solveBlocks(knownFeasible: knownFeasible, meter: meter)
        var unshared = amounts
        for use in uses {
            let block = blocks[use.block]
            for column in block.columns { unshared[column] = amounts[column] }
            var previous = -1
            for segment in segments[use.segments] {
                let (variable, column) = (
                    Int(segment.variable), block.columns.lowerBound + Int(segment.column)
                )
                if variable != previous { target.fix(variable, at: values[variable]) }
                previous = variable
                let length = abs(segment.reach)
                var amount = amounts[column]
                var (least, most) = (program.lower[column], program.upper[column])
                if isShared[column] {
                    // Any split is as good as another, so members are only fixed if all are empty or full.
                    let isFull = least >= lengths[column]
                    amount = isFull ? length : min(max(unshared[column], 0), length)
                    unshared[column] -= amount
                    (least, most) = isFull || most <= 0 ? (amount, amount) : (0, length)
                }
                let isUp = segment.reach > 0
                values[variable] += isUp ? amount : -amount
                target.lower[variable] += isUp ? least : -most
                target.upper[variable] += isUp ? most : -least
            }
        }
    }

    private mutating func split(
        _ variable: Int, at anchor: Double, levels: [Int32], block: Block, merges: Bool
    ) {
        let (lower, upper) = (source.lower[variable], source.upper[variable])
        kinks.removeAll(keepingCapacity: true)
        for level in slope.indices { (slope[level], noise[level]) = (0, 0) }
        var level = 0
        for place in costs.places(of: variable) {
            let hinge = costs[place]
            while levels[level] != hinge.level { level += 1 }
            slope[level] += hinge.position <= lower ? hinge.slopeAbove : hinge.slopeBelow
            noise[level] += Tolerance.cancellation / 100 * max(abs(hinge.slopeBelow), abs(hinge.slopeAbove))
            if hinge.position > lower && hinge.position < upper {
                kinks.append((hinge.position, level, hinge.slopeAbove - hinge.slopeBelow))
            }
        }
        if kinks.count > 1 { kinks.sort { $0.position < $1.position } }
        var from = lower
        for index in 0...kinks.count {
            let to = index < kinks.count ? kinks[index].position : upper
            if from == -.infinity && to == .infinity {
                append(variable, reach: .infinity, lower: -.infinity, block: block, merges: false)
            } else if from < to {
                if from < anchor {
                    append(variable, reach: from - min(to, anchor), block: block, merges: merges)
                }
                if to > anchor {
                    append(variable, reach: to - max(from, anchor), block: block, merges: merges)
                }
            }
            from = to
            if index < kinks.count { slope[kinks[index].level] += kinks[index].rise }
        }
    }

    private mutating func append(
        _ variable: Int, reach: Double, lower: Double = 0, block: Block, merges: Bool
    ) {
        let sign: Double = reach > 0 ? 1 : -1
        let entries = sourceColumns.terms(of: variable)
        let first = block.columns.lowerBound
        @inline(__always) func outwardSlope(_ level: Int) -> Double {
            abs(slope[level]) <= noise[level] ? 0 : sign * slope[level]
        }
        if merges && entries.count == 1 {
            let row = rowPlaces[sourceColumns.variable(entries.lowerBound)]
            let coefficient = sign * sourceColumns.coefficients[entries.lowerBound]
            var digest = Digest()
            digest.mix(Int(row))
            digest.mix(coefficient)
            for level in 0..<block.levels where outwardSlope(level) != 0 {
                digest.mix(outwardSlope(level).bitPattern &+ UInt64(level))
            }
            let twin = knownColumns[digest]
            if twin >= first, twin < program.lower.count, program.lower[twin] == 0,
                case let terms = program.columns.terms(of: twin), terms.count == 1,
                program.columns.variables[terms.lowerBound] == row,
                program.columns.coefficients[terms.lowerBound] == coefficient,
                case let twinSlopes = block.firstSlope + (twin - first) * block.levels,
                (0..<block.levels).allSatisfy({ slopes[twinSlopes + $0] == outwardSlope($0) })
            {
                program.upper[twin] += abs(reach)
                isShared[twin] = true
                segments.append(Segment(variable: Int32(variable), column: Int32(twin - first), reach: reach))
                return
            }
            knownColumns[digest] = program.lower.count
        }
        segments.append(
            Segment(variable: Int32(variable), column: Int32(program.lower.count - first), reach: reach))
        for entry in entries {
            program.columns.append(
                Int(rowPlaces[sourceColumns.variable(entry)]), sign * sourceColumns.coefficients[entry])
        }
        program.endColumn(lower: lower, upper: abs(reach))
        isShared.append(false)
        for level in 0..<block.levels { slopes.append(outwardSlope(level)) }
    }

    private func areEqual(_ first: Block, _ second: Block) -> Bool {
        guard first.levels == second.levels, first.columns.count == second.columns.count else { return false }
        let count = first.columns.count * first.levels
        guard program.rowLower[first.rows] == program.rowLower[second.rows],
            slopes[first.firstSlope...].prefix(count) == slopes[second.firstSlope...].prefix(count)
        else { return false }
        return zip(first.columns, second.columns).allSatisfy { areEqual(columns: $0, $1) }
    }

    private func areEqual(columns one: Int, _ other: Int) -> Bool {
        guard program.lower[one] == program.lower[other], program.upper[one] == program.upper[other],
            isShared[one] == isShared[other]
        else { return false }
        let matrix = program.columns
        return matrix.terms(of: one).elementsEqual(matrix.terms(of: other)) {
            matrix.variables[$0] == matrix.variables[$1] && matrix.coefficients[$0] == matrix.coefficients[$1]
        }
    }

    /// Takes the last block out of the shared arrays.
    private mutating func discard(_ block: Block) {
        let entries = program.columns.variables.count - Int(program.columns.starts[block.columns.lowerBound])
        program.columns.variables.removeLast(entries)
        program.columns.coefficients.removeLast(entries)
        program.columns.starts.removeLast(block.columns.count)
        program.lower.removeLast(block.columns.count)
        program.upper.removeLast(block.columns.count)
        program.rowLower.removeLast(block.rows.count)
        isShared.removeLast(block.columns.count)
        slopes.removeLast(block.columns.count * block.levels)
    }
}
