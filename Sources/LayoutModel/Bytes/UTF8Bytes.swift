/// Some UTF-8 that is read where it lies. It is valid only during the call that is given it.
package typealias UTF8Bytes = UnsafeBufferPointer<UInt8>

extension UTF8Bytes {
    package var isASCII: Bool { reduce(0, |) < 128 }

    package var string: String { String(decoding: self, as: UTF8.self) }

    @inlinable package func part(_ range: Range<Int>) -> Self { Self(rebasing: self[range]) }

    @inlinable package func equals(_ other: Self) -> Bool {
        count == other.count && indices.allSatisfy { self[$0] == other[$0] }
    }
}

extension String {
    @inlinable package func withBytes<Value, Failure>(
        _ body: (UnsafeBufferPointer<UInt8>) throws(Failure) -> Value
    ) throws(Failure) -> Value {
        var text = self
        return try text.withUTF8 { bytes in Result { () throws(Failure) in try body(bytes) } }.get()
    }
}

extension Double {
    /// The same as `Double(text.string)`, with no string for the usual numbers.
    package init?(utf8 text: UTF8Bytes) {
        guard let number = Self.shortDecimal(text) ?? Double(text.string) else { return nil }
        self = number
    }

    /// Up to 15 digits and their power of ten are both exact, so one division rounds correctly.
    private static func shortDecimal(_ text: UTF8Bytes) -> Double? {
        guard text.count <= 15, text.last.map(Rule.isDigit) == true else { return nil }
        let isNegative = text[0] == UInt8(ascii: "-")
        var (digits, divisor, hasPoint) = (0, 1, false)
        for byte in text.part((isNegative ? 1 : 0)..<text.count) {
            if Rule.isDigit(byte) {
                digits = 10 * digits + Int(byte - 48)
                if hasPoint { divisor *= 10 }
            } else {
                guard byte == UInt8(ascii: "."), !hasPoint else { return nil }
                hasPoint = true
            }
        }
        return Double(digits) / Double(isNegative ? -divisor : divisor)
    }
}
