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
