import LayoutModel
import ScalingFactors

/// Searches for the gentlest factors that some screens all accept, in steps of 0.05.
///
/// It goes down a ladder of widths, sizes and fonts, and on each rung looks for gaps that pass. Passing is not monotonic,
/// since a gap that shrinks too far makes views collide, so it tries several gaps and never bisects. What it
/// finds is then raised, one factor at a time, as far as it still passes.
struct FactorSearch {
    /// The least that a plan keeps of each part.
    static let least = ScaleFactors(
        horizontalGaps: 0.3, verticalGaps: 0.3, sizes: 0.5, fonts: 0.7, widths: 0.5)

    private let trials: [Trial]

    init(_ trials: [Trial]) { self.trials = trials }

    func gentlest() throws(LayoutError) -> ScaleFactors? {
        // A lack of width is no reason to lose height, so widths give way by themselves first.
        let lacksWidth = trials.flatMap(\.failures).contains { $0.axis != .vertical }
        let narrower = Self.steps(of: .widths, every: 2).prefix(lacksWidth ? .max : 1).map {
            ScaleFactors(widths: $0)
        }
        let smaller =
            Self.steps(of: .sizes, every: 2).dropFirst().map { ScaleFactors(sizes: $0) }
            + Self.steps(of: .fonts, every: 2).dropFirst().flatMap { fonts in
                [1, fonts, 0.65, Self.least.sizes].map { ScaleFactors(sizes: $0, fonts: fonts) }
            }
        if let found = try gentlest(on: narrower, by: .widths) { return found }
        return try gentlest(on: smaller, by: .sizes)
    }

    private func gentlest(on ladder: [ScaleFactors], by part: ScaleFactors.Part) throws(LayoutError)
        -> ScaleFactors?
    {
        let stepped = try descend(ladder)
        if let stepped, stepped[part] == 1, stepped.fonts == 1 { return stepped }
        guard let exact = try exact(by: part) else { return stepped }
        // Round numbers leave some room, so they win unless they cost a whole step more.
        return stepped.flatMap { $0.fonts == 1 && $0[part] > exact[part] - Self.step(1) ? $0 : nil } ?? exact
    }

    /// The factors that end the conflicts exactly, with gaps on the other axis for whatever else fails.
    private func exact(by part: ScaleFactors.Part) throws(LayoutError) -> ScaleFactors? {
        guard let exact = try ExactFactors(trials, by: part).factors() else { return nil }
        let free = [ScaleFactors.Part.verticalGaps, .horizontalGaps].filter { exact[$0] == 1 }
        let candidates = [exact] + free.flatMap { variants(of: exact, in: $0) }
        return try candidates.firstPassing({ factors throws(LayoutError) in
            try passes(factors, roomy: false)
        })
    }

    private func descend(_ ladder: [ScaleFactors]) throws(LayoutError) -> ScaleFactors? {
        for rung in ladder {
            guard var found = try gaps(on: rung, roomy: false) else { continue }
            // The ladder passes over every other step.
            for part in [ScaleFactors.Part.fonts, .sizes, .widths] where found[part] < 1 {
                var higher = ScaleFactors(sizes: found.sizes, fonts: found.fonts, widths: found.widths)
                higher[part] = Self.step(Self.index(of: found[part]) + 1)
                found = try gaps(on: higher, roomy: false) ?? found
            }
            // Room is worth up to two more steps of whatever shrinks already.
            for step in 0...2 {
                var lower = ScaleFactors(sizes: found.sizes, fonts: found.fonts, widths: found.widths)
                for part in [ScaleFactors.Part.widths, .sizes, .fonts] where lower[part] < 1 {
                    lower[part] = max(Self.least[part], Self.step(Self.index(of: lower[part]) - step))
                }
                if let roomy = try gaps(on: lower, roomy: true) { return try raised(roomy, roomy: true) }
            }
            return try raised(found, roomy: false)
        }
        return nil
    }

    /// Gaps that pass with a rung's sizes and fonts: one axis alone if that does, and else both.
    private func gaps(on rung: ScaleFactors, roomy: Bool) throws(LayoutError) -> ScaleFactors? {
        func candidates(_ gap: Double) -> [ScaleFactors] {
            [(1, gap), (gap, 1), (gap, gap)].map {
                ScaleFactors(
                    horizontalGaps: $0, verticalGaps: $1, sizes: rung.sizes, fonts: rung.fonts,
                    widths: rung.widths)
            }
        }
        let isTop = rung == .unscaled
        // Below the top, a rung is passed over if no extreme of its gaps removes all that failed. Frames that
        // were placed by hand keep their arrangement only where gaps and sizes shrink alike.
        let extremes =
            [rung] + candidates(Self.least.horizontalGaps) + candidates(rung.sizes).suffix(1)
            + candidates(rung.widths).dropFirst().prefix(1)
        if !isTop, try extremes.firstPassing(cures) == nil { return nil }
        for gap in Self.steps(of: .horizontalGaps, every: isTop ? 1 : 2) {
            for factors in candidates(gap) where try passes(factors, roomy: roomy) { return factors }
        }
        return try extremes.firstPassing({ factors throws(LayoutError) in try passes(factors, roomy: roomy)
        })
    }

    private func raised(_ start: ScaleFactors, roomy: Bool) throws(LayoutError) -> ScaleFactors {
        var best = start
        for part in ScaleFactors.Part.allCases.reversed() {
            let higher = variants(of: best, in: part).filter { $0[part] > best[part] }
            best =
                try higher.firstPassing({ factors throws(LayoutError) in try passes(factors, roomy: roomy) }
                ) ?? best
        }
        return best
    }

    /// The factors with each step of one part, from 1 down.
    private func variants(of factors: ScaleFactors, in part: ScaleFactors.Part) -> [ScaleFactors] {
        Self.steps(of: part, every: 1).map { value in
            var variant = factors
            variant[part] = value
            return variant
        }
    }

    private func passes(_ factors: ScaleFactors, roomy: Bool) throws(LayoutError) -> Bool {
        for trial in trials {
            let outcome = try trial.outcome(of: factors)
            if !outcome.isAccepted || (roomy && outcome.isCramped) { return false }
        }
        return true
    }

    private func cures(_ factors: ScaleFactors) throws(LayoutError) -> Bool {
        for trial in trials where try !trial.outcome(of: factors).remaining.isEmpty { return false }
        return true
    }

    /// From 1 down to the part's least.
    private static func steps(of part: ScaleFactors.Part, every count: Int) -> [Double] {
        let lowest = index(of: least[part])
        return (stride(from: index(of: 1), to: lowest, by: -count) + [lowest]).map(step)
    }

    private static func step(_ index: Int) -> Double { Double(index) / 20 }

    private static func index(of factor: Double) -> Int { Int((factor * 20).rounded()) }
}
