import SourceSyntax

/// Tells which words a file may hold, so that most files are never split into tokens.
///
/// It is a Bloom filter, made in one pass over the bytes: each word sets a few bits. It never misses a word,
/// and now and then claims one that is not there.
struct WordFilter: Sendable {
    /// How a word is used, as far as what stands before it shows.
    enum Role: UInt64 {
        case any
        /// After `class`, `extension`, `@interface` and the like.
        case type
        /// In Objective-C, after `#define`, `*` or `)`. In Swift, after `let`, `var` or `func` outside every type, which an
        /// indented line is not, unless an `#if` is open. An operator goes by the word `operator`.
        case member
    }

    /// A word in a role, ready to be looked for in many files.
    struct Query {
        fileprivate let hash: UInt64

        init(_ word: String, as role: Role = .any) { self.init(hash: WordFilter.hash(word), role: role) }

        fileprivate init(hash: UInt64, role: Role) {
            self.hash = (hash ^ hash >> 29 &+ role.rawValue) &* 0x9E37_79B9_7F4A_7C15
        }
    }

    private static let typeMarks = [
        "class", "struct", "enum", "protocol", "extension", "actor", "typealias", "interface",
        "implementation",
    ].map(hash)
    private static let memberMarks = ["let", "var", "func", "define", "const"].map(hash)

    private var bits: [UInt64]

    init(_ bytes: UnsafeRawBufferPointer, isSwift: Bool) {
        var size = 16
        while size * 32 < bytes.count { size *= 2 }
        bits = Array(repeating: 0, count: size)
        let (typeMarks, memberMarks) = (Self.typeMarks, Self.memberMarks)
        var (role, isIndented, openConditions) = (Role.any, false, 0)
        let (opening, closing) = (Self.hash("if"), Self.hash("endif"))
        var index = 0
        while index < bytes.count {
            let byte = bytes[index]
            guard byte.isWordByte else {
                if byte == "\n" {
                    isIndented =
                        index + 1 < bytes.count && (bytes[index + 1] == " " || bytes[index + 1] == "\t")
                }
                if !isSwift, byte == "*" || byte == ")" { role = .member }
                if isSwift, role == .member, byte > 32, byte != "`", byte != "(" {
                    insert(Query("operator", as: .member))
                }
                index += 1
                continue
            }
            let followsHash = index > 0 && bytes[index - 1] == "#"
            var hash: UInt64 = 0
            while index < bytes.count, bytes[index].isWordByte {
                hash = Self.mix(hash, bytes[index])
                index += 1
            }
            insert(Query(hash: hash, role: .any))
            if role != .any { insert(Query(hash: hash, role: role)) }
            // Each name of `extension Outer.Inner` is a type's.
            if role == .type, index < bytes.count, bytes[index] == "." { continue }
            if followsHash { openConditions += hash == opening ? 1 : hash == closing ? -1 : 0 }
            let mayDeclare = !isSwift || !isIndented || openConditions > 0
            role =
                typeMarks.contains(hash) ? .type : mayDeclare && memberMarks.contains(hash) ? .member : .any
        }
    }

    func mayHold(_ query: Query) -> Bool {
        (0..<3).allSatisfy {
            let (slot, mask) = bit($0, of: query)
            return bits[slot] & mask != 0
        }
    }

    private mutating func insert(_ query: Query) {
        for number in 0..<3 {
            let (slot, mask) = bit(number, of: query)
            bits[slot] |= mask
        }
    }

    private func bit(_ number: Int, of query: Query) -> (slot: Int, mask: UInt64) {
        let place = Int(truncatingIfNeeded: query.hash &>> UInt64(truncatingIfNeeded: 41 &- 15 &* number))
        return (place >> 6 & (bits.count &- 1), 1 &<< UInt64(truncatingIfNeeded: place))
    }

    private static func hash(_ word: String) -> UInt64 { word.utf8.reduce(0, mix) }

    private static func mix(_ hash: UInt64, _ byte: UInt8) -> UInt64 {
        (hash ^ UInt64(byte)) &* 0x100_0000_01B3
    }
}
