/// The range of a sum of bounded terms. Infinite ends are counted, so that a part can be taken out again.
struct Activity {
    private var finiteLow = 0.0
    private var finiteHigh = 0.0
    private var infiniteLows: Int32 = 0
    private var infiniteHighs: Int32 = 0

    var low: Double { infiniteLows > 0 ? -.infinity : finiteLow }
    var high: Double { infiniteHighs > 0 ? .infinity : finiteHigh }

    init() {}

    /// The range of `coefficient * x` for `x` in `lower...upper`.
    @inline(__always)
    init(_ coefficient: Double, lower: Double, upper: Double) {
        let low = coefficient * (coefficient > 0 ? lower : upper)
        let high = coefficient * (coefficient > 0 ? upper : lower)
        if low.isFinite { finiteLow = low } else { infiniteLows = 1 }
        if high.isFinite { finiteHigh = high } else { infiniteHighs = 1 }
    }

    static func += (sum: inout Activity, part: Activity) {
        sum.finiteLow += part.finiteLow
        sum.finiteHigh += part.finiteHigh
        sum.infiniteLows += part.infiniteLows
        sum.infiniteHighs += part.infiniteHighs
    }

    func removing(_ part: Activity) -> Activity {
        var rest = self
        rest.finiteLow -= part.finiteLow
        rest.finiteHigh -= part.finiteHigh
        rest.infiniteLows -= part.infiniteLows
        rest.infiniteHighs -= part.infiniteHighs
        return rest
    }

    /// The range of `x` in `coefficient * x + self = constant`.
    func range(solving coefficient: Double, constant: Double) -> (lower: Double, upper: Double) {
        let first = (constant - high) / coefficient
        let second = (constant - low) / coefficient
        return coefficient > 0 ? (first, second) : (second, first)
    }
}
