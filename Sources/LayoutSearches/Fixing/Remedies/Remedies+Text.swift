import LayoutEngine
import LayoutModel
import ScalingFactors

/// Room for text that is cut.
extension Remedies {
    /// A font may shrink to the first of these shares of its size that is enough, but not under so many points.
    private static var leastScales: [Double] { [0.7, 0.5] }
    private static var leastFont: Double { ScalingFloors().fontSize }

    func room(forTextOf view: Int, along axis: LayoutAxis, in layout: SolvedLayout) -> [Chain] {
        let details = layout.scene[details: view]
        var chains = wrappings(of: view, along: axis, in: layout) + shrinkings(of: view, along: axis)
        if !details.segments.isEmpty, !scene[details: view].segmentsFitTitles {
            chains.append(Chain(.fitSegments(view: view), cost: Cost.setting))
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

    private func wrappings(of view: Int, along axis: LayoutAxis, in layout: SolvedLayout) -> [Chain] {
        let details = layout.scene[details: view]
        guard scene.records[view].kind.hasLineSettings(with: details.buttonStyle),
            let text = details.text?.string,
            details.lines > 1 || details.lines == 1 && axis == .horizontal && text.isPhrase
        else { return [] }
        // One line that its frame hugs is centred by that frame. Several lines start at its edge, unless they are told not to.
        let (frame, around) = (design.frames[view], design.frames[Int(scene.records[view].parent)])
        let hugs =
            design.layout.intrinsicLength(of: view, along: .horizontal).map { abs($0 - frame.width) < 1 }
            == true
        let isCentred =
            hugs && abs(frame.x + frame.maxX - around.x - around.maxX) <= 2
            && details.appearance.textAlignment != .center
        let isButton = scene.records[view].kind == .button
        let centres =
            details.lines == 1 && (isButton ? details.appearance.textAlignment == .center : isCentred)
        // A button's frame does not grow with its lines, so they crowd it.
        return [
            Chain(
                edits: [.wrap(view: view)] + (centres ? [.centerText(view: view)] : []),
                cost: isButton ? Cost.shrink + 2 * Cost.variant : Cost.wrap)
        ]
    }

    private func shrinkings(of view: Int, along axis: LayoutAxis) -> [Chain] {
        let details = scene[details: view]
        guard scene.records[view].kind.hasLineSettings(with: details.buttonStyle),
            details.lines > 1 || details.lines == 1 && axis == .horizontal
        else {
            return []
        }
        let size = details.text?.runs.map(\.font.size).min() ?? Self.leastFont
        return Self.leastScales.map { (max($0, Self.leastFont / size) * 20 - 1e-9).rounded(.up) / 20 }
            .uniqued()
            .filter { $0 < details.minimumScale }.enumerated().map {
                Chain(.shrink(view: view, $1), cost: Cost.shrink + Double($0))
            }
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

extension String {
    /// Whether it reads well on several lines. A value such as "33 cl", a duration or an amount reads as one word.
    fileprivate var isPhrase: Bool {
        let words = split(whereSeparator: \.isWhitespace)
        return count >= 10 && words.count > 1
            && 3 * words.count { $0.contains(where: \.isNumber) } < words.count
    }
}
