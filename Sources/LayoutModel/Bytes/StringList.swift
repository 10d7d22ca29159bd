/// Strings that lie end to end in one buffer, so that a million of them take no allocation each.
package struct StringList: RandomAccessCollection, Sendable {
    private var bytes: [UInt8] = []
    private var ends: [Int] = []

    package init() {}

    package var startIndex: Int { 0 }
    package var endIndex: Int { ends.count }

    package subscript(index: Int) -> String {
        let range = (index == 0 ? 0 : ends[index - 1])..<ends[index]
        return bytes.withUnsafeBufferPointer { $0.part(range).string }
    }

    package mutating func reserve(count: Int, bytes size: Int) {
        ends.reserveCapacity(count)
        bytes.reserveCapacity(size)
    }

    package mutating func append(_ string: String) { string.withBytes { append(utf8: $0) } }

    mutating func append(utf8 text: UTF8Bytes) {
        bytes.append(contentsOf: text)
        ends.append(bytes.count)
    }
}
