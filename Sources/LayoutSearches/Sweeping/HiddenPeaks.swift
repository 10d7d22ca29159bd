import LayoutChecks
import LayoutModel

/// Whether a fault can be worse among some sizes with linear frames than at all of their corners.
///
/// Leaving a parent, lacking room, being too small and failing an assertion are at their worst at a corner. Overlap is not,
/// since one view can pass through another.
extension [Survey] {
    var mayHideOverlap: Bool {
        guard count > 1 else { return false }
        var paths: [(view: Int, rects: [LayoutRect], top: Double)] = []
        for view in self[0].frames.indices where self[0].isSolid[view] {
            paths += [map { $0.unclipped[view] }, map { $0.visibleInk(of: view) }].uniqued().map {
                (view, $0, $0.map(\.y).min() ?? 0)
            }
        }
        paths.sort { $0.top < $1.top }
        return paths.enumerated().contains { index, path in
            let bottom = path.rects.map(\.maxY).max() ?? 0
            return paths[(index + 1)...].lazy.prefix { $0.top < bottom }.contains { other in
                other.view != path.view && !self[0].layout.ancestry.areNested(path.view, other.view)
                    && Self.mayPeak(path.rects, other.rects)
            }
        }
    }

    /// Whether a view thinner than a pixel moves across the grid, so that it shows at some sizes and not at others.
    var flickers: Bool {
        self[0].frames.indices.contains { view in
            self[0].isSolid[view]
                && LayoutAxis.allCases.contains { axis in
                    (1e-6..<1 - 1e-6).contains(
                        (map { $0.frames[view].size[axis] }.max() ?? 0) * self[0].layout.device.scale)
                        && contains {
                            $0.frames[view].edgeDistance(to: self[0].frames[view], along: axis) > 1e-6
                        }
                }
        }
    }

    /// An overlap is the least of some lengths, each of them linear. So it is nowhere more than the least of their maxima.
    private static func mayPeak(_ one: [LayoutRect], _ other: [LayoutRect]) -> Bool {
        let lengths = zip(one, other).map { a, b in
            [a.maxX - b.x, b.maxX - a.x, a.width, b.width, a.maxY - b.y, b.maxY - a.y, a.height, b.height]
        }
        func bound(_ group: Range<Int>) -> Double {
            group.map { line in lengths.map { $0[line] }.max() ?? 0 }.min() ?? 0
        }
        guard bound(0..<8) > 1e-6 else { return false }
        return [0..<4, 4..<8, 0..<8].contains { group in
            bound(group) > (lengths.map { $0[group].min() ?? 0 }.max() ?? 0) + 1e-6
        }
    }
}
