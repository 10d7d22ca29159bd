import LayoutModel

/// Text that grows at its end. An array would test at each step that it is not shared.
struct OutputBuffer: ~Copyable {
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
