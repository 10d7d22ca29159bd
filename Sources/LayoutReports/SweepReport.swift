import LayoutChecks
import LayoutModel
import LayoutSearches
import TextFiles

/// What one `sweep` found.
public struct SweepReport: Sendable {
    /// The faults of one scene.
    public struct Scene: Sendable {
        /// The scene as designed.
        public let scene: LayoutScene
        /// Its faults, in the order in which they begin.
        public let ranges: [FaultRange]
        /// The runs of widths at which it passes at every height, in points.
        public let holds: [ClosedRange<Double>]
        /// Whether the answer covers every size. It does not if code reads the screen, and there are too many to run it at each.
        public var isProved: Bool { gap == nil }

        let assertions: [LayoutAssertion]
        let grid: SizeGrid
        /// The most points between two sizes that were tried, if it is no proof.
        let gap: Double?
        /// For the page: the size at which each fault is worst.
        private(set) var screens: [ScreenResult] = []

        package init(of checker: SceneChecker, by sweep: SizeSweep, ranges: [FaultRange]) {
            (scene, self.ranges, assertions) = (checker.scene, ranges, checker.options.assertions)
            (grid, gap) = (sweep.grid, sweep.gap)
            holds = grid.widths(outside: ranges.filter { $0.finding.severity >= checker.options.failing })
        }

        package mutating func draw(by sweep: SizeSweep, images: [String: ViewImage]) throws(LayoutError) {
            let worst = ranges.byFault.compactMap(\.worst).sorted {
                $0.finding.severity > $1.finding.severity
            }
            for range in worst
            where screens.count < SizeMap.mostFaults
                && !screens.contains(where: { $0.environment == range.finding.environment })
            {
                let check = try sweep.check(atWorstOf: range)
                screens.append(ScreenResult(check))
                screens[screens.count - 1].pictures = ScreenPictures(check, images: images)
            }
        }

        func holds(_ assertion: LayoutAssertion) -> Bool {
            !ranges.contains { $0.finding.kind == .assertion && $0.finding.constraints == [assertion.rule] }
        }
    }

    /// Each scene, in the order of the paths and then of its file.
    public let scenes: [Scene]
    /// The widths that were swept, in points.
    package let widths: ClosedRange<Double>
    /// The heights, unless each scene kept its baseline's.
    let heights: ClosedRange<Double>?
    let policy: String
    /// Whether warnings fail too.
    package let isStrict: Bool
    /// The files that could not be read, and the scenes that could not be solved.
    public package(set) var errors: [LayoutError]
    /// What else the user should know.
    public let notes: [RunNote]
    /// What the run saw of the app.
    public package(set) var coverage: Coverage = Coverage()

    package init(
        scenes: [Scene], widths: ClosedRange<Double>, heights: ClosedRange<Double>?, policy: String,
        isStrict: Bool,
        errors: [LayoutError], notes: [RunNote]
    ) {
        (self.scenes, self.widths, self.heights, self.policy) = (scenes, widths, heights, policy)
        (self.isStrict, self.errors, self.notes) = (isStrict, errors, notes)
    }

    /// Whether everything could be swept, and nothing fails at any size.
    public var passed: Bool { errors.isEmpty && !scenes.contains(where: fails) }

    func fails(_ result: Scene) -> Bool {
        result.ranges.contains { $0.finding.severity >= (isStrict ? .warning : .error) }
    }

    /// The report as one page, with a map of each scene's sizes. It has pictures if the run was asked to draw them.
    public func html() -> String {
        let results = scenes.map { result in
            var scene = SceneResult(result.scene, screens: result.screens)
            scene.remarks =
                [verdict(on: result).withCapital + "."] + proofs(of: result)
                + result.ranges.byFault.prefix(SizeMap.mostFaults).map {
                    "\(phrase($0, in: result).withCapital): \($0.title)."
                }
            scene.map = SizeMap(of: result.ranges, in: result.grid).svg
            return scene
        }
        var page = RunReport(
            policy: policy, isStrict: isStrict, scenes: results, errors: errors, coverage: coverage,
            notes: notes)
        page.sweepSummary = summary
        return page.html()
    }

    /// The report as `--format json` prints it.
    public func json() -> String {
        let ranges = scenes.flatMap { result in
            result.ranges.map { range in
                JSONOutput.object(
                    [
                        ("scene", .string(result.scene.id)), ("from", .number(range.from)),
                        ("to", .number(range.to)), ("heightFrom", .number(range.heightFrom)),
                        ("heightTo", .number(range.heightTo)),
                    ] + range.finding.members)
            }
        }
        let verdicts = scenes.map { result in
            let holds = result.holds.map {
                JSONOutput.array([.number($0.lowerBound), .number($0.upperBound)])
            }
            return JSONOutput.object([
                ("file", .string(result.scene.file ?? "")), ("scene", .string(result.scene.id)),
                ("holds", .array(holds)), ("proved", .bool(result.isProved)),
                (
                    "assertions",
                    .array(
                        result.assertions.map {
                            .object([("rule", .string($0.rule)), ("holds", .bool(result.holds($0)))])
                        })
                ),
            ])
        }
        return JSONOutput.document(
            [("ranges", .array(ranges)), ("scenes", .array(verdicts))] + coverage.members, errors: errors,
            inlineFrom: 2)
    }
}
