extension Double {
    /// The number for people: at most two decimals, no trailing zeros, in any locale.
    package var pointsText: String { text(decimals: 2) }

    /// The number rounded to at most `decimals` places.
    package func text(decimals: Int) -> String {
        var unit = 1.0
        for _ in 0..<decimals { unit *= 10 }
        return (abs(self) < 1e12 ? (self * unit).rounded() / unit : self).exactText
    }

    /// The shortest text that reads back as the same number, with no `.0` and no negative zero.
    package var exactText: String {
        abs(self) < 1e15 && self == rounded() ? String(Int64(self)) : description
    }

    /// The nearest pixel edge; halves go up, and so does a half that arithmetic left just short.
    @inlinable package func roundedToPixel(scale: Double) -> Double {
        (self * scale + 0.500_001).rounded(.down) / scale
    }

    /// The next pixel edge at or above this length.
    package func roundedUpToPixel(scale: Double) -> Double {
        (self * scale - 0.000_001).rounded(.up) / scale + 0
    }
}
