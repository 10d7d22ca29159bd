import LayoutModel

/// Text that grows at its end. An array would test at each step that it is not shared.
struct OutputBuffer: ~Copyable {
    /// Takes the digits of a `Double`, in room that has been made for them.
    private struct Digits: TextOutputStream {
        var end: UnsafeMutablePointer<UInt8>

        mutating func write(_ text: String) { text.withBytes { _writeASCII($0) } }

        /// `Double` calls this in place of `write`, and so makes no string.
        mutating func _writeASCII(_ bytes: UnsafeBufferPointer<UInt8>) {
            end += UnsafeMutableBufferPointer(start: end, count: bytes.count).initialize(
                fromContentsOf: bytes)
        }
    }

    private var capacity = 256
    private var start = UnsafeMutablePointer<UInt8>.allocate(capacity: 256)
    private var count = 0

    deinit { start.deallocate() }

    var text: String { UTF8Bytes(start: start, count: count).string }

    @inline(__always) mutating func append(_ literal: StaticString) {
        literal.withUTF8Buffer { append(utf8: $0) }
    }

    @inline(__always) mutating func append(utf8 bytes: UTF8Bytes) {
        guard let source = bytes.baseAddress else { return }
        room(for: bytes.count).initialize(from: source, count: bytes.count)
        count += bytes.count
    }

    /// Appends a finite number's `exactText`.
    mutating func append(number: Double) {
        guard abs(number) < 1e15, Double(Int64(number)) == number else {
            var digits = Digits(end: room(for: 32))
            number.write(to: &digits)
            return count = digits.end - start
        }
        if number < 0 { append("-") }
        var (rest, length, power) = (UInt64(abs(number)), 1, UInt64(10))
        while power <= rest { (length, power) = (length + 1, power * 10) }
        let digits = room(for: length)
        for place in (0..<length).reversed() { (digits[place], rest) = (48 + UInt8(rest % 10), rest / 10) }
        count += length
    }

    /// The end of the text, with room after it.
    @inline(__always) private mutating func room(for more: Int) -> UnsafeMutablePointer<UInt8> {
        if count + more > capacity { grow(to: 4 * capacity + more) }
        return start + count
    }

    @inline(never) private mutating func grow(to size: Int) {
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: size)
        larger.moveInitialize(from: start, count: count)
        start.deallocate()
        (start, capacity) = (larger, size)
    }
}
