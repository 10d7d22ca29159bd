import LayoutEngine
import LayoutModel
import LayoutScaling

/// A run of screen widths over which one fault holds.
package struct FaultRange: Sendable {
    /// The fault where it is worst.
    package var finding: Finding
    /// The width at which it is worst.
    package var worstWidth: Double
    package var from: Double
    package var to: Double
}

/// Checks a scene at every width on its baseline's pixel grid.
package struct WidthSweep: Sendable {
    private static var mostSteps: Double { 100_000 }

    private let checker: SceneChecker
    private let policy: ScalingPolicy
    private let height: Double
    /// The widths, in pixels.
    private let pixels: Range<Int>

    package init(_ checker: SceneChecker, policy: ScalingPolicy, widths: ClosedRange<Double>, height: Double?)
        throws(LayoutError)
    {
        let baseline = checker.scene.baseline
        let first = max(1, (widths.lowerBound * baseline.scale - 1e-6).rounded(.up))
        let last = (widths.upperBound * baseline.scale + 1e-6).rounded(.down)
        guard last >= first, last - first < Self.mostSteps else {
            throw LayoutError(
                "The widths \(widths.lowerBound.exactText)...\(widths.upperBound.exactText) must span from 1 to "
                    + "100000 pixels of \(baseline.id). Give another --width.", file: checker.scene.file)
        }
        self.checker = checker
        self.policy = policy
        self.height = height ?? baseline.size.height
        self.pixels = Int(first)..<Int(last) + 1
    }

    /// The ranges, in the order in which they begin. Drift and notes are left out.
    package func ranges(counts: @Sendable (Finding) -> Bool) throws(LayoutError) -> [FaultRange] {
        let batches = stride(from: pixels.lowerBound, to: pixels.upperBound, by: 64).map {
            $0..<min($0 + 64, pixels.upperBound)
        }
        let results = batches.parallelMap { batch -> Result<[FaultRange], LayoutError> in
            Result { () throws(LayoutError) in try sweep(batch, counts: counts) }
        }
        var merged = Merger(step: 1 / checker.scene.baseline.scale)
        for result in results { for range in try result.get() { merged.add(range) } }
        return merged.ranges
    }

    private func sweep(_ batch: Range<Int>, counts: (Finding) -> Bool) throws(LayoutError) -> [FaultRange] {
        let baseline = checker.scene.baseline
        let session = checker.makeSession()
        var merged = Merger(step: 1 / baseline.scale)
        for pixel in batch {
            let width = Double(pixel) / baseline.scale
            let device = Device(
                id: "\(width.pointsText)x\(height.pointsText)", width: width, height: height,
                scale: baseline.scale,
                safeArea: baseline.safeArea)
            let layout = try session.solve(checker.scene, scaledBy: policy, on: device)
            for finding in try layout.findings() + checker.regressions(of: layout)
            where finding.severity != .note && counts(finding) {
                merged.add(FaultRange(finding: finding, worstWidth: width, from: width, to: width))
            }
        }
        return merged.ranges
    }

    /// Joins the ranges of one fault that touch. They arrive by rising width.
    private struct Merger {
        let step: Double
        private(set) var ranges: [FaultRange] = []
        private var latest: [Finding.Identity: Int] = [:]

        init(step: Double) { self.step = step }

        mutating func add(_ range: FaultRange) {
            guard let index = latest[range.finding.identity], range.from - ranges[index].to < 1.5 * step
            else {
                latest[range.finding.identity] = ranges.count
                return ranges.append(range)
            }
            ranges[index].to = range.to
            if range.finding.isWorse(than: ranges[index].finding) {
                (ranges[index].finding, ranges[index].worstWidth) = (range.finding, range.worstWidth)
            }
        }
    }
}

extension Finding {
    /// By severity, then by amount.
    package func isWorse(than other: Finding) -> Bool {
        severity != other.severity ? severity > other.severity : amount ?? 0 > (other.amount ?? 0) + 1e-9
    }
}
