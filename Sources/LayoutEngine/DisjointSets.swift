/// Numbers in sets that can be joined: a union-find. Each set goes by its least member.
package struct DisjointSets {
    private var leaders: [Int32]

    package init(count: Int) { leaders = Array(0..<Int32(count)) }

    @inline(__always)
    package mutating func leader(of member: some BinaryInteger) -> Int32 {
        var member = Int(member)
        while leaders[member] != member {
            leaders[member] = leaders[Int(leaders[member])]
            member = Int(leaders[member])
        }
        return Int32(member)
    }

    @inline(__always)
    package mutating func join(_ one: some BinaryInteger, _ other: some BinaryInteger) {
        let (first, second) = (leader(of: one), leader(of: other))
        leaders[Int(max(first, second))] = min(first, second)
    }
}
