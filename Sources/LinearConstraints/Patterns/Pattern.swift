/// What an optimum has in common with the optima for other constants.
///
/// The *pattern* says which rows are tight, on which side each other row lies, and which lengths are zero. Where
/// the tie rule chose the optimum, it has each position's sign too. Whether a point is optimal depends on its pattern
/// alone, and one with more tight rows is optimal all the more. So for new constants it is enough to solve the tight
/// rows, and to check that nothing has changed sides. That is a *replay*.
///
/// A replay is straight-line code on one register for each row, which starts as the row's constant. A row that
/// gives a variable ends as a multiple of its value, and any other as its constant less its left side.
struct Pattern: Sendable {
    /// `registers[target] -= factor * registers[source]`
    struct Step {
        let target: Int32
        let source: Int32
        let factor: Double
    }

    /// A variable is `registers[register] / divisor`.
    struct Source {
        var register: Int32 = 0
        /// Infinite for a variable that stays at zero.
        var divisor = Double.infinity
    }

    let steps: [Step]
    let sources: [Source]
    /// Where each register must end: at zero, on one side of it, or anywhere.
    let ranges: [Span]

    /// Replays the pattern for each part of a system, and returns the parts that it does not fit.
    ///
    /// The parts have this pattern's shape. Those that it fits get their values.
    func replay(
        _ parts: UnsafeMutableBufferPointer<Int32>, of partition: Partition.Pointers,
        constants: UnsafeBufferPointer<Double>, into values: UnsafeMutableBufferPointer<Double>
    ) -> UnsafeMutableBufferPointer<Int32> {
        var misses = 0
        withUnsafeTemporaryAllocation(of: Double.self, capacity: ranges.count) { registers in
            for part in parts {
                let (firstRow, variables) = partition.places(of: Int(part))
                var largest = 0.0
                for row in registers.indices {
                    registers[row] = constants[firstRow &+ row]
                    if abs(registers[row]) > largest { largest = abs(registers[row]) }
                }
                run(on: registers)
                guard holds(registers, within: Tolerance.replay(at: largest)) else {
                    parts[misses] = part
                    misses &+= 1
                    continue
                }
                for place in sources.indices {
                    values[Int(variables[place])] = value(of: place, in: registers)
                }
            }
        }
        return UnsafeMutableBufferPointer(rebasing: parts[..<misses])
    }

    /// What the registers come to for some constants, or how fast they move for some rates.
    func registers(for constants: [Double]) -> [Double] {
        var registers = constants
        registers.withUnsafeMutableBufferPointer { run(on: $0) }
        return registers
    }

    /// Turns a weight for each register at the end into how fast their sum grows with each constant.
    func runBackwards(on weights: inout [Double]) {
        for step in steps.reversed() { weights[Int(step.source)] -= step.factor * weights[Int(step.target)] }
    }

    @inline(__always)
    private func run(on registers: UnsafeMutableBufferPointer<Double>) {
        for step in steps { registers[Int(step.target)] -= step.factor * registers[Int(step.source)] }
    }

    @inline(__always)
    private func holds(_ registers: UnsafeMutableBufferPointer<Double>, within slack: Double) -> Bool {
        for row in ranges.indices {
            guard registers[row] + slack >= ranges[row].low, registers[row] - slack <= ranges[row].high else {
                return false
            }
        }
        return true
    }

    @inline(__always)
    private func value(of variable: Int, in registers: UnsafeMutableBufferPointer<Double>) -> Double {
        let (register, divisor) = (Int(sources[variable].register), sources[variable].divisor)
        // Adding zero takes the sign off a zero.
        return ranges[register].nearest(to: registers[register]) / divisor + 0
    }
}
