/// Indices by name. It answers as a dictionary of strings does, and finds a name of ASCII by its bytes alone.
package struct NameTable: Sendable {
    private struct Entry {
        let hash: UInt32
        /// Where its name lies in `bytes`.
        let start: UInt32
        let end: UInt32
        /// The entry before it in its bucket, or -1.
        var next: Int32
        /// Nil once the name has been removed.
        var index: Int32?
    }

    /// It differs in each process, so that no file can hold names that all collide.
    private static let processSeed = UInt64(truncatingIfNeeded: 0.hashValue)

    private let seed = processSeed
    /// The last entry of each bucket, or -1. Their number is a power of two.
    private var buckets: [Int32] = []
    private var entries: [Entry] = []
    private var removed = 0
    private var bytes: [UInt8] = []
    /// The names beyond ASCII, which may be equal though their bytes differ.
    private var others: [String: Int32] = [:]

    package init() {}

    /// Gives each name its place in a list.
    package init(_ names: [String]) {
        for (index, name) in names.enumerated() { updateValue(Int32(index), forKey: name) }
    }

    package var count: Int { entries.count - removed + others.count }

    package subscript(name: String) -> Int32? { name.withBytes { self[utf8: $0] } }

    package subscript(utf8 name: UTF8Bytes) -> Int32? {
        guard let hash = hash(of: name) else { return index(beyondASCII: name.string) }
        return entry(for: name, hash: hash).flatMap { entries[$0].index }
    }

    package mutating func reserveCapacity(_ names: Int) {
        guard 2 * names > buckets.count else { return }
        buckets = Array(repeating: -1, count: 1 << (Int.bitWidth - (2 * names - 1).leadingZeroBitCount))
        entries.reserveCapacity(buckets.count / 2)
        for entry in entries.indices { link(entry) }
    }

    /// Gives a name an index or takes it away, and returns the one that it had.
    @discardableResult
    package mutating func updateValue(_ index: Int32?, forKey name: String) -> Int32? {
        var name = name
        return name.withUTF8 { text in
            guard let hash = hash(of: text) else {
                if let plain = Self.ascii(equalTo: text.string) { return updateValue(index, forKey: plain) }
                defer { others[text.string] = index }
                return others[text.string]
            }
            let entry = entry(for: text, hash: hash) ?? addEntry(for: text, hash: hash)
            defer { set(index, of: entry) }
            return entries[entry].index
        }
    }

    package func compactMapValues(_ change: (Int32) -> Int32?) -> NameTable {
        var table = self
        for entry in entries.indices { table.set(entries[entry].index.flatMap(change), of: entry) }
        table.others = others.compactMapValues(change)
        return table
    }

    private mutating func addEntry(for name: UTF8Bytes, hash: UInt32) -> Int {
        reserveCapacity(entries.count + 1)
        let start = UInt32(bytes.count)
        bytes.append(contentsOf: name)
        entries.append(Entry(hash: hash, start: start, end: UInt32(bytes.count), next: -1, index: nil))
        removed += 1
        link(entries.count - 1)
        return entries.count - 1
    }

    private mutating func set(_ index: Int32?, of entry: Int) {
        removed += (index == nil ? 1 : 0) - (entries[entry].index == nil ? 1 : 0)
        entries[entry].index = index
    }

    /// Nil if the name is not ASCII. The last byte is only added, so that numbered names lie close in memory.
    @inline(__always) private func hash(of name: UTF8Bytes) -> UInt32? {
        var (hash, last, allBits) = (seed, UInt8(0), UInt8(0))
        for byte in name {
            hash = (hash ^ UInt64(last)) &* 0x9E37_79B9_7F4A_7C15
            hash ^= hash >> 32
            (last, allBits) = (byte, allBits | byte)
        }
        return allBits < 128 ? UInt32(truncatingIfNeeded: hash) &+ UInt32(last) : nil
    }

    @inline(__always) private func entry(for name: UTF8Bytes, hash: UInt32) -> Int? {
        var next = buckets.isEmpty ? -1 : Int(buckets[bucket(of: hash)])
        while next >= 0 {
            let entry = entries[next]
            if entry.hash == hash,
                bytes.withUnsafeBufferPointer({ $0.part(Int(entry.start)..<Int(entry.end)).equals(name) })
            {
                return next
            }
            next = Int(entry.next)
        }
        return nil
    }

    private func bucket(of hash: UInt32) -> Int { Int(hash) & (buckets.count - 1) }

    private mutating func link(_ entry: Int) {
        let bucket = bucket(of: entries[entry].hash)
        (entries[entry].next, buckets[bucket]) = (buckets[bucket], Int32(entry))
    }

    @inline(never) private func index(beyondASCII name: String) -> Int32? {
        if let plain = Self.ascii(equalTo: name) { self[plain] } else { others[name] }
    }

    /// To Unicode, the Kelvin sign and two Greek marks are equal to characters of ASCII.
    private static func ascii(equalTo name: String) -> String? {
        let twins: [Unicode.Scalar: Unicode.Scalar] = ["\u{212A}": "K", "\u{37E}": ";", "\u{1FEF}": "`"]
        let scalars = name.unicodeScalars.map { twins[$0] ?? $0 }
        return scalars.allSatisfy(\.isASCII) ? String(String.UnicodeScalarView(scalars)) : nil
    }
}
