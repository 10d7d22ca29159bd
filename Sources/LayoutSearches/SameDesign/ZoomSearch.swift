import LayoutChecks
import LayoutModel
import ScalingFactors

/// Searches for the harmless factors that come nearest to the zoomed design, with the fonts given.
///
/// The plain zoom usually passes. If it does not, a few ways of making room are tried, the nearest first, and the one that
/// passes is then drawn back towards the zoom. Every try is a check, so their number is small and fixed.
struct ZoomSearch {
    /// A deviation that nobody sees, in points.
    static var unseen: Double { 1 }

    private let trial: ZoomTrial
    private let zoom: ScaleFactors
    /// Whether a result must also be rid of the errors that are not among these.
    private let excused: FaultIndex?

    init(_ trial: ZoomTrial, fonts: Double, curingAllBut excused: FaultIndex? = nil) {
        (self.trial, zoom, self.excused) = (trial, trial.zoom(fonts: fonts), excused)
    }

    /// - Parameter hint: What a screen much like this one needed.
    func nearest(hint: ScaleFactors? = nil) throws(LayoutError) -> ScaleFactors? {
        let plain = try trial.outcome(of: zoom)
        let isPlain = accepts(plain)
        if let excused { trial.suspect(plain.failures.filter { !excused.contains($0.key) }.prefix(1)) }
        if isPlain, plain.deviation <= 2 * Self.unseen { return zoom }
        let estimate = try DeviationEstimate(around: zoom, in: trial)
        if isPlain { return try evened(zoom, by: estimate) }
        let ways = (waysToMakeRoom + [hint].compactMap { $0 }).map(withFonts).uniqued().map {
            ($0, estimate($0))
        }
        guard let found = try ways.sorted(by: { $0.1 < $1.1 }).map(\.0).firstPassing(passes) else {
            return nil
        }
        let nearer = try drawnBack(found, by: estimate)
        return try passes(nearer) ? nearer : found
    }

    private func accepts(_ outcome: ZoomTrial.Outcome) -> Bool {
        outcome.harm == nil && outcome.failures.allSatisfy { excused?.contains($0.key) != false }
    }

    private func passes(_ factors: ScaleFactors) throws(LayoutError) -> Bool {
        guard accepts(try trial.glance(at: factors)) else { return false }
        let outcome = try trial.outcome(of: factors)
        trial.suspect(outcome.failures.filter { excused?.contains($0.key) == false }.prefix(1))
        return accepts(outcome)
    }

    private func withFonts(_ factors: ScaleFactors) -> ScaleFactors {
        var result = factors
        result.fonts = zoom.fonts
        // Round numbers read better in the app's source. The zoom itself must be exact, or widths that add up would not.
        for part in DeviationEstimate.parts where factors[part] != zoom[part] {
            result[part] = (factors[part] * 1000).rounded() / 1000
        }
        return result
    }

    /// Tighter gaps on either axis, sizes that stay nearer to the design's or fall further, and no scaling at all.
    private var waysToMakeRoom: [ScaleFactors] {
        let (ratio, lower) = (zoom.sizes, min(zoom.sizes, 1))
        let (tight, tighter, halfway) = (min(0.85 * ratio, lower), 0.5 * lower, (ratio + 1) / 2)
        let ways = [
            (ratio, ratio, 1.03 * ratio), (tight, ratio, ratio), (ratio, tight, ratio), (tight, tight, ratio),
            (tighter, ratio, ratio), (ratio, tighter, ratio), (tighter, tighter, ratio), (ratio, 1, ratio),
            (1, ratio, ratio), (halfway, halfway, halfway), (ratio, ratio, halfway), (ratio, ratio, 1),
            (tight, tight, 1), (tighter, tighter, 1), (ratio, 1, 1), (1, ratio, 1), (1, 1, 1),
            (tight, tight, 0.85 * lower),
            (tighter, tighter, 0.7 * lower), (1, 1, 1.1 * max(ratio, 1)),
        ]
        return ways.map { ScaleFactors(horizontalGaps: $0, verticalGaps: $1, sizes: $2) }
    }

    /// Moves each part back to the zoom, or as far as it still passes at a glance.
    private func drawnBack(_ start: ScaleFactors, by estimate: DeviationEstimate) throws(LayoutError)
        -> ScaleFactors
    {
        var best = start
        for part in DeviationEstimate.parts.reversed() {
            var refused: Double?
            for _ in 0..<4 where best[part] != zoom[part] {
                var next = best
                next[part] = refused.map { ($0 + best[part]) / 2 } ?? zoom[part]
                next = withFonts(next)
                guard estimate(next) < estimate(best) + (refused == nil ? 0.01 : -Self.unseen / 2) else {
                    break
                }
                if accepts(try trial.glance(at: next)) { best = next } else { refused = next[part] }
            }
        }
        return best
    }

    /// What a floor keeps at its true size pushes its neighbours along. Slightly other gaps and sizes can share that out.
    private func evened(_ start: ScaleFactors, by estimate: DeviationEstimate) throws(LayoutError)
        -> ScaleFactors
    {
        // The rows of a table are planned one by one, and must still line up. So little may change across.
        let (slight, free) = ((-4...4).map { Double($0) / 100 }, (-6...6).map { Double($0) / 50 })
        var best = (factors: start, cost: estimate(start))
        for across in slight {
            for down in free {
                for sizes in slight {
                    var factors = start
                    for (part, step) in zip(DeviationEstimate.parts, [across, down, sizes]) {
                        factors[part] *= 1 + step
                    }
                    // Of two that are as near, the one that changes less wins.
                    let cost = estimate(factors) + 4 * (abs(across) + abs(down) + abs(sizes))
                    if cost < best.cost { best = (factors, cost) }
                }
            }
        }
        let (found, was) = (withFonts(best.factors), try trial.outcome(of: start).deviation)
        guard estimate(found) < max(0.75 * was, min(was - 0.1, 2 * Self.unseen)), try passes(found) else {
            return start
        }
        return try trial.outcome(of: found).deviation < was ? found : start
    }
}
