import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling

/// Whether a scene's assertions hold at every size in a range of widths and a range of heights.
///
/// It covers every pair of a width and a height on the baseline's pixel grid, also where the two act on each other. Each
/// screen has the baseline's safe area, and the margins and size classes of a real device of its size.
public struct AssertionProof: Sendable {
    /// Exactly the sizes at which each assertion fails. A boundary that slants takes one range for each of its steps.
    public let failures: [FaultRange]
    package let grid: SizeGrid

    /// Whether none fails at any size.
    public var holds: Bool { failures.isEmpty }
}

extension LayoutScene {
    /// Proves the scene's own assertions and some more, or finds the sizes at which they fail. The height is the
    /// baseline's unless a range is given.
    ///
    /// - Complexity: About ten layouts for each boundary between linear pieces, and a few for each pixel of one that slants.
    /// - Throws: A `LayoutError` if there is no assertion, one is malformed or names no view, a range is empty or too
    ///   large, or the solver fails.
    public func prove(
        _ assertions: [LayoutAssertion] = [], widths: ClosedRange<Double>,
        heights: ClosedRange<Double>? = nil,
        scaledBy policy: ScalingPolicy = .none, options: LayoutOptions = LayoutOptions()
    ) throws(LayoutError) -> AssertionProof {
        let checker = try SceneChecker(
            SceneSource(self), options: VerificationOptions(layout: options, assertions: assertions),
            checks: [])
        guard !checker.options.assertions.isEmpty else {
            throw LayoutError(
                .usage, "There is nothing to prove about \(name.quoted). Give it an assertion.", file: file)
        }
        guard !isScaled || !policy.isNone else {
            throw LayoutError(
                .usage, "\(name.quoted) is scaled. Give the design, and its policy.", file: file)
        }
        let sweep = try SizeSweep(checker, policy: policy, widths: widths, heights: heights)
        return AssertionProof(failures: try sweep.failures(in: nil), grid: sweep.grid)
    }
}
