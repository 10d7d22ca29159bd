/// A convex, piecewise linear function on a finite range. Its pieces lie in a `Curves`.
struct Curve {
    var start = 0.0
    var pieces = 0..<0
}

/// The pieces of many curves in one array, and the operations that make new curves of them.
struct Curves {
    /// Each piece runs from the end of the one before. Both ends and slopes rise along a curve.
    var pieces: [(end: Double, slope: Double)] = []

    /// How far apart two computations of one position may be.
    static var nearness: Double { 1e-9 }

    func end(of curve: Curve) -> Double {
        curve.pieces.isEmpty ? curve.start : pieces[curve.pieces.upperBound - 1].end
    }

    /// The curve plus `tilt * x`.
    mutating func tilted(_ curve: Curve, by tilt: Double) -> Curve {
        if tilt == 0 { return curve }
        let first = pieces.count
        for piece in curve.pieces { pieces.append((pieces[piece].end, pieces[piece].slope + tilt)) }
        return Curve(start: curve.start, pieces: first..<pieces.count)
    }

    /// The same costs as a function of `scale * x + offset`.
    mutating func moved(_ curve: Curve, scale: Double, offset: Double) -> Curve {
        if scale == 1 && offset == 0 { return curve }
        let first = pieces.count
        if scale > 0 {
            for piece in curve.pieces {
                pieces.append((scale * pieces[piece].end + offset, pieces[piece].slope / scale))
            }
        } else {
            for piece in curve.pieces.reversed() {
                let from = piece == curve.pieces.lowerBound ? curve.start : pieces[piece - 1].end
                pieces.append((scale * from + offset, pieces[piece].slope / scale))
            }
        }
        return Curve(
            start: scale * (scale > 0 ? curve.start : end(of: curve)) + offset, pieces: first..<pieces.count)
    }

    /// The two costs of one position. Nil if the curves' ranges do not meet.
    mutating func sum(_ one: Curve, _ other: Curve) -> Curve? {
        let (start, first) = (max(one.start, other.start), pieces.count)
        guard start <= min(end(of: one), end(of: other)) + Self.nearness else { return nil }
        var (left, right, reached) = (one.pieces.lowerBound, other.pieces.lowerBound, start)
        while left < one.pieces.upperBound && right < other.pieces.upperBound {
            let (own, theirs) = (pieces[left], pieces[right])
            let end = min(own.end, theirs.end)
            if end > reached {
                pieces.append((end, own.slope + theirs.slope))
                reached = end
            }
            if own.end <= theirs.end { left += 1 } else { right += 1 }
        }
        return Curve(start: start, pieces: first..<pieces.count)
    }

    /// The least cost at which two positions add up to a total. The cheaper piece is always taken first.
    mutating func sharing(_ one: Curve, _ other: Curve) -> Curve {
        let first = pieces.count
        var (left, right) = (one.pieces.lowerBound, other.pieces.lowerBound)
        var (own, theirs) = (one.start, other.start)
        while left < one.pieces.upperBound || right < other.pieces.upperBound {
            let takesOwn =
                right == other.pieces.upperBound
                || (left < one.pieces.upperBound && pieces[left].slope <= pieces[right].slope)
            let (end, slope) = pieces[takesOwn ? left : right]
            if takesOwn { (own, left) = (end, left + 1) } else { (theirs, right) = (end, right + 1) }
            if pieces.count > first && pieces[pieces.count - 1].slope == slope { pieces.removeLast() }
            pieces.append((own + theirs, slope))
        }
        return Curve(start: one.start + other.start, pieces: first..<pieces.count)
    }

    /// The positions at which a line of some slope, give or take `noise`, touches the curve.
    func positions(on curve: Curve, withSlope slope: Double, noise: Double) -> Span {
        var span = Span(low: curve.start, high: curve.start)
        for piece in curve.pieces {
            guard pieces[piece].slope <= slope + noise else { break }
            if pieces[piece].slope < slope - noise { span.low = pieces[piece].end }
            span.high = pieces[piece].end
        }
        return span
    }

    /// The slopes of the lines that touch the curve at a position. At an end of its range they have no limit.
    func slopes(of curve: Curve, at position: Double) -> Span {
        var (span, from) = (Span.unlimited, curve.start)
        for piece in curve.pieces {
            let (end, slope) = pieces[piece]
            if from < position - Self.nearness { span.low = slope }
            if end > position + Self.nearness { return Span(low: span.low, high: slope) }
            from = end
        }
        return span
    }

    /// The cost at `last` less the cost at `first`.
    func rise(of curve: Curve, from first: Double, to last: Double) -> Double {
        var (rise, from) = (0.0, curve.start)
        for piece in curve.pieces {
            let span = Span(low: from, high: pieces[piece].end)
            rise += pieces[piece].slope * (span.nearest(to: last) - span.nearest(to: first))
            from = span.high
        }
        return rise
    }
}
