import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling

/// Finds a scene's faults at every size of a grid. Its assertions are swept in each translation too.
package struct SizeSweep: Sendable {
    /// How many sizes are tried for code that reads the screen: with assertions, enough for each of the default widths.
    private static var samples: (plain: Double, asserting: Double) { (24, 700) }

    private let checker: SceneChecker
    private let policy: ScalingPolicy
    package let grid: SizeGrid

    package init(
        _ checker: SceneChecker, policy: ScalingPolicy, widths: ClosedRange<Double>,
        heights: ClosedRange<Double>?
    )
        throws(LayoutError)
    {
        (self.checker, self.policy) = (checker, policy)
        grid = try SizeGrid(for: checker.scene, widths: widths, heights: heights)
    }

    /// For code that reads the screen, and so can be shown linear nowhere: the most steps between two sizes that are tried.
    private var reach: Int? {
        guard checker.source.readsScreen else { return nil }
        let sizes = SIMD2<Double>(grid.whole.high &+ 1)
        let share =
            sizes.x * sizes.y
            / (checker.options.assertions.isEmpty ? Self.samples.plain : Self.samples.asserting)
        return share <= 1 ? 0 : Int(grid.isPlane ? 2 * share.squareRoot() : 2 * share) + 1
    }

    /// Nil if the answer covers every size. Otherwise the most points between two sizes that were tried.
    package var gap: Double? { reach.flatMap { $0 > 1 ? Double($0) * grid.step : nil } }

    /// The ranges of the base language in the order in which they begin, and then those that only translations have.
    package func ranges() throws(LayoutError) -> [FaultRange] {
        let isVaried = checker.checks.contains(.variations)
        let languages = isVaried || checker.options.assertions.isEmpty ? [] : checker.languages
        let passes = ([nil] + languages).parallelMap { language in
            Result { () throws(LayoutError) in try language == nil ? faults() : failures(in: language) }
        }
        let all = try passes.map { pass throws(LayoutError) in try pass.get() }
        let translated = all.dropFirst().joined().filter { range in
            !all[0].contains { $0.finding.key == range.finding.key && $0.holds(range) }
        }
        // Languages that fail at the same sizes are one range.
        let areas = Dictionary(grouping: translated) { [$0.from, $0.to, $0.heightFrom, $0.heightTo] }
        return all[0]
            + areas.sorted { $0.key.lexicographicallyPrecedes($1.key) }.flatMap { area, ranges in
                Folding.languages(of: ranges.map(\.finding)).map {
                    FaultRange(
                        finding: $0, from: area[0], to: area[1], heightFrom: area[2], heightTo: area[3])
                }
            }
    }

    /// Where the assertions fail, in a translation or in the base language.
    func failures(in language: String?) throws(LayoutError) -> [FaultRange] {
        var subject = Subdivision.Subject(checker: checker, policy: policy) { device throws(LayoutError) in
            let environment = checker.environment(on: device, in: language)
            return [(try checker.shownScene(in: environment, under: policy), environment)]
        } findings: { device throws(LayoutError) in
            try assertions(on: device, in: language).findings
        }
        subject.isOfAssertions = true
        return try Subdivision(of: subject, over: grid, reach: reach).ranges()
    }

    /// The check of the size at which a range is worst.
    package func check(atWorstOf range: FaultRange) throws(LayoutError) -> ScreenCheck {
        let environment = range.finding.environment
        guard environment.language != nil, !checker.checks.contains(.variations) else {
            return try CheckSession(checker).check(on: environment.device, under: policy)
        }
        return try assertions(on: environment.device, in: environment.language)
    }

    private func faults() throws(LayoutError) -> [FaultRange] {
        let session = CheckSession(checker)
        let subject = Subdivision.Subject(checker: checker, policy: policy) { device throws(LayoutError) in
            try checker.decidingScenes(in: checker.environment(on: device), under: policy)
        } findings: { device throws(LayoutError) in
            try session.check(on: device, under: policy).findings
        }
        return try Subdivision(of: subject, over: grid, reach: reach).ranges()
    }

    private func assertions(on device: Device, in language: String?) throws(LayoutError) -> ScreenCheck {
        try checker.checkAssertions(in: checker.environment(on: device, in: language), under: policy)
    }
}
