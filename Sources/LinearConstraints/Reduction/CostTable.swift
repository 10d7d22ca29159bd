/// The hinges of a program, grouped by variable and sorted by level and position.
struct CostTable {
    let hinges: [Hinge]
    private var order: Grouping

    init(_ hinges: [Hinge], variables: Int) {
        self.hinges = hinges
        order = Grouping(groups: variables) { add in
            for index in hinges.indices { add(index, Int(hinges[index].variable)) }
        }
        func precedes(_ first: Int32, _ second: Int32) -> Bool {
            let (first, second) = (hinges[Int(first)], hinges[Int(second)])
            return (first.level, first.position) < (second.level, second.position)
        }
        for variable in 0..<variables {
            let places = order.places(of: variable)
            if places.count > 8 {
                order.members.replaceSubrange(places, with: order.members[places].sorted(by: precedes))
                continue
            }
            for var place in places.dropFirst() {
                while place > places.lowerBound && precedes(order.members[place], order.members[place - 1]) {
                    order.members.swapAt(place, place - 1)
                    place -= 1
                }
            }
        }
    }

    @inline(__always)
    func places(of variable: Int) -> Range<Int> { order.places(of: variable) }

    @inline(__always)
    subscript(place: Int) -> Hinge { hinges[order.member(place)] }

    /// The values within `lower...upper` at which a variable's own costs are least, level by level.
    func best(for variable: Int, lower: Double, upper: Double) -> (lower: Double, upper: Double) {
        var (lower, upper) = (lower, upper)
        let places = places(of: variable)
        var first = places.lowerBound
        while first < places.upperBound && lower < upper {
            var (end, slope, peak) = (first, 0.0, 0.0)
            while end < places.upperBound && self[end].level == self[first].level {
                let hinge = self[end]
                slope += hinge.slopeBelow
                peak += max(abs(hinge.slopeBelow), abs(hinge.slopeAbove))
                end += 1
            }
            // The cost is convex: it falls until `start` and rises after `stop`.
            let noise = Tolerance.cancellation / 100 * peak
            var start = slope >= -noise ? -Double.infinity : .infinity
            var stop = slope > noise ? -Double.infinity : .infinity
            while first < end && slope <= noise {
                let hinge = self[first]
                slope += hinge.slopeAbove - hinge.slopeBelow
                if slope >= -noise { start = min(start, hinge.position) }
                if slope > noise { stop = hinge.position }
                first += 1
            }
            (lower, upper) = (min(max(start, lower), upper), max(min(stop, upper), lower))
            first = end
        }
        return (lower, upper)
    }

    /// The end of a range that is nearer to zero, or zero if neither is finite.
    @inline(__always)
    static func anchor(lower: Double, upper: Double) -> Double {
        let end = abs(lower) <= abs(upper) ? lower : upper
        return end.isFinite ? end : 0
    }
}
