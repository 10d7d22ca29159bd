/// Numbers sorted into numbered groups, in linear time and with their order kept.
struct Grouping {
    private(set) var starts: [Int32]
    var members: [Int32]

    /// Groups the members that `list` passes to its argument. It is called twice and must repeat itself.
    @inline(__always)
    init(groups: Int, list: (_ add: (_ member: Int, _ group: Int) -> Void) -> Void) {
        var starts = [Int32](repeating: 0, count: groups + 2)
        list { _, group in starts[group + 2] += 1 }
        for group in 0..<groups { starts[group + 2] += starts[group + 1] }
        var members = [Int32](repeating: 0, count: Int(starts[groups + 1]))
        list { member, group in
            members[Int(starts[group + 1])] = Int32(member)
            starts[group + 1] += 1
        }
        starts.removeLast()
        self.starts = starts
        self.members = members
    }

    init(starts: [Int32] = [0], members: [Int32] = []) { (self.starts, self.members) = (starts, members) }

    /// Adds another's groups after these.
    mutating func append(_ other: Grouping) {
        guard count > 0 else { return self = other }
        starts += other.starts.dropFirst().lazy.map { [end = Int32(members.count)] in $0 + end }
        members += other.members
    }

    var count: Int { starts.count - 1 }

    /// The positions of a group in `members`.
    @inline(__always)
    func places(of group: Int) -> Range<Int> { Int(starts[group])..<Int(starts[group + 1]) }

    @inline(__always)
    func member(_ place: Int) -> Int { Int(members[place]) }
}

extension Grouping {
    /// The place of each of `0..<count` within its group, for members that are in one group each.
    func ranks(count: Int) -> [Int32] {
        var ranks = [Int32](repeating: -1, count: count)
        for group in 0..<self.count {
            for place in places(of: group) { ranks[member(place)] = Int32(place) - starts[group] }
        }
        return ranks
    }
}
