/// A quick hash that is the same on every run.
package struct Digest {
    private(set) var value: UInt64 = 0

    @inline(__always)
    mutating func mix(_ word: UInt64) {
        // The SplitMix64 step, by Steele, Lea and Flood.
        value = (value ^ word) &+ 0x9E37_79B9_7F4A_7C15
        value = (value ^ (value >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        value ^= value >> 31
    }

    @inline(__always)
    mutating func mix(_ number: Double) { mix(number.bitPattern) }

    @inline(__always)
    mutating func mix(_ number: Int) { mix(UInt64(truncatingIfNeeded: number)) }

    /// An irregular number from 0 to 1/2, so that different sums of them stay apart.
    package static func fraction(for number: Int) -> Double {
        var digest = Digest()
        digest.mix(number)
        return Double(digest.value >> 11) * 0x1p-54
    }
}

/// Remembers the latest number stored under a digest. It may forget, and the caller must check a hit.
struct DigestCache {
    private var slots: [Int32]

    init(capacity: Int) {
        var size = 16
        while size < min(4 * capacity, 1 << 16) { size *= 2 }
        slots = [Int32](repeating: -1, count: size)
    }

    /// The number, or -1.
    subscript(digest: Digest) -> Int {
        get { Int(slots[Int(truncatingIfNeeded: digest.value) & (slots.count - 1)]) }
        set { slots[Int(truncatingIfNeeded: digest.value) & (slots.count - 1)] = Int32(newValue) }
    }
}
