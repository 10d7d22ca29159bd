import LayoutModel

/// The screen sizes of a sweep: every width and height in two ranges that is a whole number of the baseline's pixels.
package struct SizeGrid: Sendable {
    /// One size, by its steps from the least width and the least height.
    typealias Point = SIMD2<Int>

    /// A rectangle of sizes, with both corners in it. Its axes are 0 for the width and 1 for the height.
    struct Cell: Hashable {
        var low: Point
        var high: Point

        var corners: [Point] { [low, Point(high.x, low.y), Point(low.x, high.y), high].uniqued() }
        var longerAxis: Int { high.y - low.y > high.x - low.x ? 1 : 0 }

        /// The corner that lies along one axis from the lowest.
        func end(along axis: Int) -> Point { axis == 0 ? Point(high.x, low.y) : Point(low.x, high.y) }

        /// The part up to a step, and the rest.
        func split(along axis: Int, after step: Int? = nil) -> [Cell] {
            var parts = [self, self]
            parts[0].high[axis] = step ?? (low[axis] + high[axis]) / 2
            parts[1].low[axis] = parts[0].high[axis] + 1
            return parts
        }

        func holds(_ point: Point) -> Bool { meets(Cell(low: point, high: point)) }

        func meets(_ other: Cell) -> Bool {
            low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y
        }
    }

    private static var mostSteps: Double { 100_000 }

    private let baseline: Device
    /// The least width and height, in pixels.
    private let origin: SIMD2<Double>
    let whole: Cell

    /// A range of one length need not be on the grid. With no heights, it is the baseline's.
    package init(for scene: LayoutScene, widths: ClosedRange<Double>, heights: ClosedRange<Double>?)
        throws(LayoutError)
    {
        let (scale, own) = (scene.baseline.scale, scene.baseline.size.height)
        func pixels(in range: ClosedRange<Double>, _ name: String) throws(LayoutError) -> (
            first: Double, steps: Int
        ) {
            if range.lowerBound == range.upperBound { return (range.lowerBound * scale, 0) }
            let first = max(1, (range.lowerBound * scale - 1e-6).rounded(.up))
            let last = (range.upperBound * scale + 1e-6).rounded(.down)
            guard last >= first, last - first < Self.mostSteps else {
                throw LayoutError(
                    .usage,
                    "The \(name)s \(range.lowerBound.exactText)...\(range.upperBound.exactText) must span from 1 to "
                        + "100000 pixels of \(scene.baseline.id). Give another --\(name).", file: scene.file)
            }
            return (first, Int(last - first))
        }
        let (across, down) = (try pixels(in: widths, "width"), try pixels(in: heights ?? own...own, "height"))
        (baseline, origin) = (scene.baseline, SIMD2(across.first, down.first))
        whole = Cell(low: .zero, high: Point(across.steps, down.steps))
    }

    package var widths: ClosedRange<Double> { size(at: whole.low).width...size(at: whole.high).width }
    package var heights: ClosedRange<Double> { size(at: whole.low).height...size(at: whole.high).height }
    /// The length of a pixel, in points.
    package var step: Double { 1 / baseline.scale }
    /// Whether both the width and the height vary.
    package var isPlane: Bool { all(whole.high .> 0) }

    func size(at point: Point) -> LayoutSize {
        let size = (origin + SIMD2(point)) / baseline.scale
        return LayoutSize(width: size.x, height: size.y)
    }

    /// It has the baseline's pixels and safe area, and the margins and size classes of a real device of its size.
    func screen(at point: Point) -> Device {
        baseline.resized(width: size(at: point).width, height: size(at: point).height)
    }

    /// The widths that some ranges leave free at every height.
    package func widths(outside ranges: [FaultRange]) -> [ClosedRange<Double>] {
        func column(_ width: Double) -> Int { Int((width * baseline.scale - origin.x).rounded()) }
        var (free, next) = ([ClosedRange<Int>](), 0)
        for range in ranges.sorted(by: { $0.from < $1.from }) {
            if column(range.from) > next { free.append(next...column(range.from) - 1) }
            next = max(next, column(range.to) + 1)
        }
        if next <= whole.high.x { free.append(next...whole.high.x) }
        return free.map { size(at: Point($0.lowerBound, 0)).width...size(at: Point($0.upperBound, 0)).width }
    }
}

extension [SizeGrid.Cell] {
    /// The sizes of some cells that do not overlap, as rectangles that are each as wide as can be, and then as high.
    func joined() -> [SizeGrid.Cell] {
        let edges = Set(flatMap { [$0.low.y, $0.high.y + 1] }).sorted()
        var (waiting, crossing) = (sorted { $0.low.y < $1.low.y }[...], [SizeGrid.Cell]())
        var joined: [SizeGrid.Cell] = []
        // By its first and last column: the rectangle that reaches the band below.
        var open: [SizeGrid.Point: Int] = [:]
        for (bottom, top) in zip(edges, edges.dropFirst()) {
            while let next = waiting.first, next.low.y == bottom { crossing.append(waiting.removeFirst()) }
            crossing.removeAll { $0.high.y < bottom }
            var runs: [SizeGrid.Point] = []
            for cell in crossing.sorted(by: { $0.low.x < $1.low.x }) {
                if runs.last?.y == cell.low.x - 1 {
                    runs[runs.count - 1].y = cell.high.x
                } else {
                    runs.append([cell.low.x, cell.high.x])
                }
            }
            open = Dictionary(
                uniqueKeysWithValues: runs.map { run in
                    let place = open[run] ?? joined.count
                    if place == joined.count {
                        joined.append(SizeGrid.Cell(low: [run.x, bottom], high: [run.y, bottom]))
                    }
                    joined[place].high.y = top - 1
                    return (run, place)
                })
        }
        return joined
    }
}
