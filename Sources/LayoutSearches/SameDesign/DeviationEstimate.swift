import LayoutModel
import ScalingFactors

/// Predicts the deviation of any factors from four layouts. Frames are linear in the factors until a floor or an
/// inequality takes over, so it is good near the factors that it was measured at.
struct DeviationEstimate {
    /// What a search may vary. Fonts are the app's to choose, and not a scene's.
    static let parts: [ScaleFactors.Part] = [.horizontalGaps, .verticalGaps, .sizes]

    private let origin: ScaleFactors
    /// For each edge that is off or can move: its offset at the origin, and its slope by each part.
    private var edges: [(offset: Double, slopes: SIMD3<Double>)] = []

    init(around origin: ScaleFactors, in trial: ZoomTrial) throws(LayoutError) {
        self.origin = origin
        let step = 1.0 / 32
        let offsets = trial.offsets(in: try trial.layout(under: trial.policy(origin)))
        var slopes = [SIMD3<Double>](repeating: .zero, count: offsets.count)
        for (index, part) in Self.parts.enumerated() {
            var moved = origin
            moved[part] -= step
            for (edge, after) in zip(
                offsets.indices, trial.offsets(in: try trial.layout(under: trial.policy(moved))))
            {
                slopes[edge][index] = (offsets[edge] - after) / step
            }
        }
        edges = zip(offsets, slopes).filter { abs($0) > 0.01 || $1 != .zero }
    }

    func callAsFunction(_ factors: ScaleFactors) -> Double {
        let change = SIMD3(Self.parts.map { factors[$0] - origin[$0] })
        return edges.reduce(0) { max($0, abs($1.offset + ($1.slopes * change).sum())) }
    }
}
