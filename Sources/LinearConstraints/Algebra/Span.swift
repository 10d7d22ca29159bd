/// How far something can move down and up from where it is.
struct Span {
    var low = 0.0
    var high = 0.0

    static var unlimited: Span { Span(low: -.infinity, high: .infinity) }

    var width: Double { high - low }

    func contains(_ number: Double) -> Bool { low <= number && number <= high }

    func nearest(to number: Double) -> Double { min(max(number, low), high) }

    mutating func narrow(to other: Span) { (low, high) = (max(low, other.low), min(high, other.high)) }

    func scaled(by factor: Double) -> Span {
        factor > 0
            ? Span(low: factor * low, high: factor * high) : Span(low: factor * high, high: factor * low)
    }

    static func += (sum: inout Span, part: Span) {
        sum.low += part.low
        sum.high += part.high
    }
}
