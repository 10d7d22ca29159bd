import LayoutEngine
import LayoutModel
import ScalingFactors

/// Room for text that is cut.
extension Remedies {
    /// A font may shrink to this share of its size, and to this many points.
    private static var leastScale: Double { 0.7 }
    private static var leastFont: Double { ScalingFloors().fontSize }

    func room(forTextOf view: Int, along axis: LayoutAxis, in layout: SolvedLayout) -> [Chain] {
        let details = layout.scene[details: view]
        var chains: [Chain] = []
        if scene.records[view].kind == .label, let text = details.text {
            // A value such as "33 cl" reads as one word.
            let isPhrase =
                text.string.count >= 10 && text.string.split(whereSeparator: \.isWhitespace).count > 1
            if details.lines > 1 || (details.lines == 1 && axis == .horizontal && isPhrase) {
                chains.append(Chain(.wrap(view: view), cost: Cost.wrap))
            }
            let size = scene[details: view].text?.runs.map(\.font.size).min() ?? Self.leastFont
            let scale = (max(Self.leastScale, Self.leastFont / size) * 20 - 1e-9).rounded(.up) / 20
            if details.lines == 1, axis == .horizontal, scale < details.minimumScale {
                chains.append(Chain(.shrink(view: view, scale), cost: Cost.shrink))
            }
        }
        let resistance = layout.scene.records[view].resistance[axis]
        chains += [751.0, 1000].filter { $0 > resistance }.enumerated().map { step, priority in
            Chain(
                .resistance(view: view, axis, priority), cost: Cost.resistance + Double(step) * Cost.variant)
        }
        // Wrapped text that lacks height may do with more width instead.
        for axis in axis == .vertical && details.lines != 1 ? [axis, axis.crossing] : [axis] {
            chains += releases(of: view, along: axis, in: layout)
        }
        return chains
    }

    /// Lets each constraint that confines a view give way to its content.
    func releases(of view: Int, along axis: LayoutAxis, in layout: SolvedLayout) -> [Chain] {
        let priority = max(1, min(layout.scene.records[view].resistance[axis], 750) - 1)
        return confiners(of: view, along: axis, in: layout).flatMap { weakenings(of: $0, to: [priority]) }
    }

    /// The constraints that keep a view from growing: those that conflict with a demand for a huge length.
    private func confiners(of view: Int, along axis: LayoutAxis, in layout: SolvedLayout) -> [Int] {
        let demand = ConstraintRecord(
            AnchorRecord(Int32(view), .length(axis)), .greaterThanOrEqual, constant: 10_000)
        let index = layout.scene.constraintRecords.count
        let probed = try? layout.scene.applying([.add(demand)]).solved(
            on: layout.device, options: layout.options)
        return probed?.conflicts().map(\.constraints).filter { $0.contains(index) }.joined().uniqued() ?? []
    }
}
