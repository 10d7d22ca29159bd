import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling

/// Cuts a grid of sizes into cells that each have the same faults throughout, without trying every size.
///
/// Where the corners of a cell have one `LayoutRegime`, its frames are linear, and a fault that all or none of the corners
/// have is had or lacked by the whole cell. Any other cell is cut, at the boundary if that is straight. So a boundary that
/// slants, as an aspect ratio makes it, is followed pixel by pixel.
final class Subdivision {
    typealias Point = SizeGrid.Point
    typealias Cell = SizeGrid.Cell

    /// What is swept.
    struct Subject {
        let checker: SceneChecker
        let policy: ScalingPolicy
        /// The scenes whose frames decide the findings on a screen.
        let scenes: (Device) throws(LayoutError) -> [(scene: LayoutScene, environment: LayoutEnvironment)]
        let findings: (Device) throws(LayoutError) -> [Finding]
        /// Whether those are only of assertions.
        var isOfAssertions = false
    }

    private struct Regime: Hashable {
        var layouts: [LayoutRegime] = []
        /// For each assertion: on which side it fails, if it does.
        var assertions: [FloatingPointSign?] = []
    }

    private struct State: Hashable {
        let key: FaultKey
        let severity: Severity
        let when: Occasion
        let ties: [String]?
    }

    private static var mostSizes: Int { 100_000 }

    private let subject: Subject
    private let grid: SizeGrid
    /// For code that reads the screen, of which nothing is linear: the most steps that a cell may span.
    private let reach: Int?
    private var regimes: [Point: Int] = [:]
    private var numbers: [Regime: Int] = [:]
    private var found: [Point: [Finding]] = [:]
    /// Those of the last few sizes.
    private var layouts: [Point: [SolvedLayout]] = [:]

    init(of subject: Subject, over grid: SizeGrid, reach: Int?) {
        (self.subject, self.grid, self.reach) = (subject, grid, reach)
    }

    /// The ranges of each fault, in the order in which they begin.
    func ranges() throws(LayoutError) -> [FaultRange] {
        var (keys, areas): ([FaultKey], [[Cell]]) = ([], [])
        var pending = [grid.whole]
        while let cell = pending.popLast() {
            if let parts = try parts(of: cell) {
                pending += parts.reversed()
                continue
            }
            let own = try findings(at: cell.low).map(\.key)
            for (key, known) in zip(own, own.isEmpty ? [] : FaultIndex(keys).pairing(own)) {
                if known == nil { (keys, areas) = (keys + [key], areas + [[]]) }
                areas[known ?? keys.count - 1].append(cell)
            }
        }
        let index = FaultIndex(keys)
        var ranges: [FaultRange] = []
        for (number, cells) in areas.enumerated() {
            for area in cells.joined() {
                var worst: Finding?
                for corner
                    in (area.corners + cells.lazy.filter(area.meets).flatMap(\.corners).filter(area.holds))
                    .uniqued()
                {
                    let all = try findings(at: corner)
                    let own =
                        zip(all, index.pairing(all.map(\.key))).first { $1 == number }?.0
                        ?? all.first { $0.key.isSameFault(as: keys[number]) }
                    if let own, worst.map(own.outranks) != false { worst = own }
                }
                let (low, high) = (grid.size(at: area.low), grid.size(at: area.high))
                ranges +=
                    worst.map {
                        [
                            FaultRange(
                                finding: $0, from: low.width, to: high.width, heightFrom: low.height,
                                heightTo: high.height)
                        ]
                    } ?? []
            }
        }
        return ranges.sorted { ($0.from, $0.heightFrom) < ($1.from, $1.heightFrom) }
    }

    /// Nil if a cell needs no cut.
    private func parts(of cell: Cell) throws(LayoutError) -> [Cell]? {
        guard cell.low != cell.high else { return nil }
        if let reach {
            let axis = cell.longerAxis
            return cell.high[axis] - cell.low[axis] > reach
                ? cell.split(along: axis) : try cut(cell, by: haveSameFaults)
        }
        if let parts = try cut(cell, by: haveSameRegime) { return parts }
        if let axis = [0, 1].first(where: { !isScaledAlike(in: cell, along: $0) }) {
            return cell.split(along: axis)
        }
        guard !subject.isOfAssertions else { return nil }
        if let parts = try cut(cell, by: haveSameFaults) { return parts }
        let tests =
            [0, 1].map { (axis: $0, corners: [cell.low, cell.end(along: $0)].uniqued()) } + [
                (cell.longerAxis, cell.corners)
            ]
        for (axis, corners) in tests.prefix(grid.isPlane ? 3 : 2) where corners.count > 1 {
            let all = try corners.map(layouts(at:))
            let paths = all[0].indices.map { scene in all.map { Survey($0[scene]) } }
            if paths.contains(where: { $0.mayHideOverlap || !grid.isPlane && $0.flickers }) {
                return cell.split(along: axis)
            }
        }
        return nil
    }

    /// Nil if all corners are alike. A boundary that is at the same step on both sides of the cell is taken for a straight one.
    private func cut(_ cell: Cell, by areAlike: (Point, Point) throws(LayoutError) -> Bool)
        throws(LayoutError) -> [Cell]?
    {
        var isUniform = true
        for axis in [0, 1] {
            let sides = [cell.low, cell.end(along: 1 - axis)].uniqued()
            var crossed = 0
            for start in sides where try !areAlike(start, start.with(cell.high[axis], along: axis)) {
                crossed += 1
            }
            isUniform = isUniform && crossed == 0
            guard crossed == sides.count else { continue }
            // The stride grows until it overshoots, so that a near boundary is found at once.
            var (last, beyond, stride) = (cell.low[axis], cell.high[axis], 1)
            while beyond - last > 1 {
                let step = min(last + stride, (last + beyond) / 2)
                if try areAlike(cell.low, cell.low.with(step, along: axis)) {
                    (last, stride) = (step, 8 * stride)
                } else {
                    beyond = step
                }
            }
            let other = sides[sides.count - 1]
            if try !areAlike(other.with(last, along: axis), other.with(beyond, along: axis)) {
                return cell.split(along: axis, after: last)
            }
        }
        return isUniform ? nil : cell.split(along: cell.longerAxis)
    }

    private func haveSameRegime(_ one: Point, _ other: Point) throws(LayoutError) -> Bool {
        guard one != other else { return true }
        guard isScaledAlike(one, other) else { return false }
        for point in [one, other] where regimes[point] == nil { _ = try layouts(at: point) }
        return regimes[one] == regimes[other]
    }

    private func haveSameFaults(_ one: Point, _ other: Point) throws(LayoutError) -> Bool {
        func state(_ point: Point) throws(LayoutError) -> Set<State> {
            Set(
                try findings(at: point).map {
                    State(key: $0.key, severity: $0.severity, when: $0.when, ties: $0.ties)
                })
        }
        let (first, second) = (try state(one), try state(other))
        return first == second
    }

    private func isScaledAlike(_ one: Point, _ other: Point) -> Bool {
        subject.policy.isNone
            || subject.policy.scales(
                subject.checker.scene, alikeOn: grid.screen(at: one), and: grid.screen(at: other))
    }

    /// A policy may come back to a factor that it had.
    private func isScaledAlike(in cell: Cell, along axis: Int) -> Bool {
        subject.policy.isNone
            || (cell.low[axis]..<cell.high[axis]).dropFirst().allSatisfy {
                isScaledAlike(cell.low, cell.low.with($0, along: axis))
            }
    }

    private func layouts(at point: Point) throws(LayoutError) -> [SolvedLayout] {
        if let known = layouts[point] { return known }
        try requireRoom()
        let (options, screen) = (subject.checker.options, grid.screen(at: point))
        var (regime, solved) = (Regime(), [SolvedLayout]())
        for (scene, environment) in try subject.scenes(screen) {
            let settings = options.layout.adopting(environment)
            let own = try scene.solvedWithRegime(on: screen, options: settings)
            regime.layouts.append(own.regime)
            for revealed in options.assertions.compactMap(scene.revealing) {
                regime.layouts.append(try revealed.solvedWithRegime(on: screen, options: settings).regime)
            }
            regime.assertions += try own.layout.readings(of: options.assertions).map {
                $0.excess == 0 ? nil : $0.excess.sign
            }
            solved.append(own.layout)
        }
        if numbers[regime] == nil { numbers[regime] = numbers.count }
        if layouts.count >= 16 { layouts = [:] }
        (regimes[point], layouts[point]) = (numbers[regime], solved)
        return solved
    }

    private func findings(at point: Point) throws(LayoutError) -> [Finding] {
        if let known = found[point] { return known }
        try requireRoom()
        // A hairline comes and goes from one pixel to the next, which would cut a plane into dust.
        let findings = try subject.findings(grid.screen(at: point)).filter {
            $0.severity != .note
                && !(grid.isPlane && $0.kind == .vanished && $0.amount ?? 0 < 1.5 * grid.step)
        }
        found[point] = findings
        return findings
    }

    private func requireRoom() throws(LayoutError) {
        guard max(regimes.count, found.count) > Self.mostSizes else { return }
        let scene = subject.checker.scene
        throw LayoutError(
            .limit,
            "Sweeping \(scene.name.quoted) takes over \(Self.mostSizes) layouts. Give fewer widths or heights.",
            file: scene.file)
    }
}

extension SizeGrid.Point {
    fileprivate func with(_ step: Int, along axis: Int) -> Self {
        var point = self
        point[axis] = step
        return point
    }
}
