extension Double {
    /// A bound far beyond any screen, which keeps sums and products of lengths finite.
    static let longestLength = 1e9

    /// The value within `0...longestLength`, or 0 if it is not a number.
    var usableLength: Double { self > 0 ? Swift.min(self, .longestLength) : 0 }

    /// The value within `-longestLength...longestLength`, or 0 if it is not a number.
    var usableOffset: Double { self < 0 ? -(-self).usableLength : usableLength }
}
