import LayoutChecks
import LayoutEngine
import LayoutModel

/// Where a fault can be worse inside a linear stretch of widths than at both of its ends.
///
/// Leaving a parent, lacking room and being too small are at their worst at an end. Overlap is not, since one view
/// can pass through another.
struct TurningPoints {
    /// The widths at which two views overlap most.
    private(set) var widths: [Double] = []
    /// Whether a view thinner than a pixel moves across the grid, so that it shows at some widths and not at others.
    private(set) var flickers = false

    /// A rectangle at the two ends of the stretch.
    private struct Path {
        let view: Int
        let start: LayoutRect
        let end: LayoutRect

        var top: Double { min(start.y, end.y) }
        var bottom: Double { max(start.maxY, end.maxY) }
    }

    init(_ stretch: WidthWalk.Stretch) {
        let (start, end) = (Survey(stretch.first), Survey(stretch.last))
        let (from, to) = (stretch.first.device.size.width, stretch.last.device.size.width)
        var paths: [Path] = []
        for view in start.frames.indices where start.isSolid[view] {
            let frame = Path(view: view, start: start.unclipped[view], end: end.unclipped[view])
            let ink = Path(view: view, start: start.visibleInk(of: view), end: end.visibleInk(of: view))
            paths += ink.start == frame.start && ink.end == frame.end ? [frame] : [frame, ink]
            flickers =
                flickers
                || Self.flickers(start.frames[view], end.frames[view], scale: stretch.first.device.scale)
        }
        paths.sort { $0.top < $1.top }
        for (index, path) in paths.enumerated() {
            for other in paths[(index + 1)...].prefix(while: { $0.top < path.bottom })
            where other.view != path.view && !start.layout.ancestry.areNested(path.view, other.view) {
                if let share = Self.peak(path, other) { widths.append(from + share * (to - from)) }
            }
        }
    }

    private static func flickers(_ start: LayoutRect, _ end: LayoutRect, scale: Double) -> Bool {
        LayoutAxis.allCases.contains { axis in
            (1e-6..<1 - 1e-6).contains(max(start.size[axis], end.size[axis]) * scale)
                && start.edgeDistance(to: end, along: axis) > 1e-6
        }
    }

    /// How far along the stretch two rectangles overlap most, unless they do so at an end or never.
    private static func peak(_ one: Path, _ other: Path) -> Double? {
        // Their overlap is the least of four depths, each a line. So it peaks where two of those cross.
        func depths(_ a: LayoutRect, _ b: LayoutRect) -> [Double] {
            [a.maxX - b.x, b.maxX - a.x, a.maxY - b.y, b.maxY - a.y]
        }
        let lines = Array(zip(depths(one.start, other.start), depths(one.end, other.end)))
        guard lines.allSatisfy({ max($0, $1) > 0 }) else { return nil }
        func overlap(at share: Double) -> Double {
            lines.reduce(.infinity) { min($0, $1.0 + share * ($1.1 - $1.0)) }
        }
        let crossings = lines.flatMap { a in lines.map { b in (b.0 - a.0) / (a.1 - a.0 - b.1 + b.0) } }
        return crossings.filter {
            $0 > 0 && $0 < 1 && overlap(at: $0) > max(0, overlap(at: 0), overlap(at: 1)) + 1e-6
        }
        .max { overlap(at: $0) < overlap(at: $1) }
    }
}
