/// SplitMix64, so that a property test draws the same cases on every run.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let remixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return remixed ^ (remixed >> 31)
    }

    package mutating func integer(_ range: ClosedRange<Int>) -> Int {
        range.lowerBound + Int(next() % UInt64(range.count))
    }

    package mutating func points(_ range: ClosedRange<Int>) -> Double { Double(integer(range)) }

    package mutating func chance(percent: Int) -> Bool { integer(1...100) <= percent }

    package mutating func pick<Element>(_ choices: [Element]) -> Element {
        choices[integer(0...choices.count - 1)]
    }
}
