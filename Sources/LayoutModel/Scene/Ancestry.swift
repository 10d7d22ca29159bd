/// Answers questions about ancestors in logarithmic time, with one skip pointer for each view.
package struct Ancestry: Sendable {
    package private(set) var parents: [Int32] = []
    package private(set) var depths: [Int32] = []
    private var skips: [Int32] = []

    /// Indexes a tree whose parents come before their children.
    package init(_ records: [ViewRecord]) {
        parents = records.map(\.parent)
        depths = [Int32](repeating: 0, count: records.count)
        skips = depths
        for view in records.indices.dropFirst() {
            let parent = Int(parents[view])
            let skip = Int(skips[parent])
            let further = Int(skips[skip])
            depths[view] = depths[parent] + 1
            let doubles = depths[parent] - depths[skip] == depths[skip] - depths[further]
            skips[view] = Int32(doubles ? further : parent)
        }
    }

    /// The deepest view that holds both. A view holds itself.
    package func commonAncestor(_ first: Int32, _ second: Int32) -> Int32 {
        if first == second || parents[Int(second)] == first { return first }
        let parent = parents[Int(first)]
        if parent == second || parent == parents[Int(second)] { return parent }
        let depth = min(depths[Int(first)], depths[Int(second)])
        var a = Int(ancestor(of: first, atDepth: depth))
        var b = Int(ancestor(of: second, atDepth: depth))
        while a != b {
            let meets = skips[a] == skips[b]
            (a, b) = meets ? (Int(parents[a]), Int(parents[b])) : (Int(skips[a]), Int(skips[b]))
        }
        return Int32(a)
    }

    /// The same in a tree that may change, where two views may have none. It climbs no further than it must.
    package static func commonAncestor<View: Hashable>(_ one: View, _ other: View, parent: (View) -> View?)
        -> View?
    {
        if one == other || parent(other) == one { return one }
        if let above = parent(one), above == other || above == parent(other) { return above }
        var seen = Set<View>()
        var (near, far): (View?, View?) = (one, other)
        while near != nil || far != nil {
            if let near, !seen.insert(near).inserted { return near }
            (near, far) = (far, near.flatMap(parent))
        }
        return nil
    }

    /// Whether `view` is `holder` or lies inside it.
    package func holds(_ holder: Int32, _ view: Int32) -> Bool {
        ancestor(of: view, atDepth: depths[Int(holder)]) == holder
    }

    /// Whether either view holds the other.
    package func areNested(_ one: Int, _ other: Int) -> Bool {
        Int(commonAncestor(Int32(one), Int32(other))) == min(one, other)
    }

    private func ancestor(of view: Int32, atDepth depth: Int32) -> Int32 {
        var view = Int(view)
        while depths[view] > depth {
            view = Int(depths[Int(skips[view])] >= depth ? skips[view] : parents[view])
        }
        return Int32(view)
    }
}

/// The children of every view, in order.
package struct ChildLists: Sendable {
    private var starts: [Int32]
    private var children: [Int32]

    package init(_ records: [ViewRecord]) {
        starts = [Int32](repeating: 0, count: records.count + 2)
        for record in records.dropFirst() { starts[Int(record.parent) + 2] += 1 }
        for index in 2..<starts.count { starts[index] += starts[index - 1] }
        children = [Int32](repeating: 0, count: max(0, records.count - 1))
        for view in records.indices.dropFirst() {
            let slot = Int(records[view].parent) + 1
            children[Int(starts[slot])] = Int32(view)
            starts[slot] += 1
        }
    }

    package subscript(view: Int) -> ArraySlice<Int32> { children[Int(starts[view])..<Int(starts[view + 1])] }
}
