import LayoutChecks
import LayoutModel
import LayoutSearches

extension AssertionProof {
    /// A map of the widths and heights, in which the sizes that fail each assertion are shaded.
    public func svg() -> String { SizeMap(of: failures, in: grid).svg }
}

/// The sizes of a sweep as a picture: a chart for each fault, with widths across and heights up.
struct SizeMap {
    static var mostFaults: Int { 6 }

    private let faults: [[FaultRange]]
    private let grid: SizeGrid

    init(of ranges: [FaultRange], in grid: SizeGrid) {
        faults = ranges.byFault.sorted { $0[0].finding.severity > $1[0].finding.severity }
        self.grid = grid
    }

    var svg: String {
        let charts = faults.isEmpty ? [[]] : faults.prefix(Self.mostFaults)
        let size = LayoutSize(
            width: 290, height: grid.heights.lowerBound == grid.heights.upperBound ? 18 : 170)
        let (across, down) = (size.width + 70, size.height + 48)
        let page = LayoutRect(
            x: 0, y: 0, width: 2 * across, height: down * Double((charts.count + 1) / 2) + 26)
        let rest =
            faults.count > charts.count
            ? " Left out: \((faults.count - charts.count).counted("more fault"))." : ""
        let parts = charts.enumerated().flatMap { number, ranges in
            chart(
                of: ranges,
                in: LayoutRect(
                    x: 48 + across * Double(number % 2), y: 26 + down * Double(number / 2), width: size.width,
                    height: size.height))
        }
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(page.width.pointsText)" height="\(page.height.pointsText)" \
            viewBox="0 0 \(page.width.pointsText) \(page.height.pointsText)" role="img" font-family="sans-serif" font-size="11">
            <title>The screen sizes that fail</title>
            \(shape([page], fill: "#ffffff"))
            \(parts.joined(separator: "\n"))
            \(text("Width across and height up, in points. The pale green sizes pass." + rest, x: 48, y: page.height - 12))
            </svg>

            """
    }

    private func chart(of ranges: [FaultRange], in plot: LayoutRect) -> [String] {
        func share(of length: Double, in range: ClosedRange<Double>) -> Double {
            (length - range.lowerBound) / (range.upperBound - range.lowerBound + grid.step)
        }
        func x(_ width: Double) -> Double { plot.x + plot.width * share(of: width, in: grid.widths) }
        func y(_ height: Double) -> Double { plot.maxY - plot.height * share(of: height, in: grid.heights) }
        let areas = ranges.map { range in
            let (left, top) = (x(range.from), y(range.heightTo + grid.step))
            return LayoutRect(
                x: left, y: top, width: x(range.to + grid.step) - left, height: y(range.heightFrom) - top)
        }
        return [
            text(ranges.isEmpty ? "No fault" : ranges.title.oneLine(limit: 52), x: plot.x, y: plot.y - 7),
            shape([plot], fill: "#e6f4ea"),
            shape(areas, fill: ranges.first?.finding.severity == .error ? "#d9484f" : "#e0a03a"),
        ]
            + Self.ticks(in: grid.widths).map {
                text($0.pointsText, x: x($0 + grid.step / 2), y: plot.maxY + 14, anchor: "middle")
            }
            + Self.ticks(in: grid.heights).map {
                text($0.pointsText, x: plot.x - 6, y: y($0 + grid.step / 2) + 4, anchor: "end")
            }
    }

    private static func ticks(in range: ClosedRange<Double>) -> [Double] {
        (0...4).map { (range.lowerBound + (range.upperBound - range.lowerBound) * Double($0) / 4).rounded() }
            .filter(range.contains).uniqued()
    }

    private func shape(_ rects: [LayoutRect], fill: String) -> String {
        let outlines = rects.map {
            "M\($0.x.pointsText) \($0.y.pointsText)H\($0.maxX.pointsText)V\($0.maxY.pointsText)H\($0.x.pointsText)Z"
        }
        return #"<path d="\#(outlines.joined())" fill="\#(fill)"/>"#
    }

    private func text(_ words: String, x: Double, y: Double, anchor: String = "start") -> String {
        ##"<text x="\##(x.pointsText)" y="\##(y.pointsText)" text-anchor="\##(anchor)" fill="#171a21">\##(words.xmlEscaped)</text>"##
    }
}

extension [FaultRange] {
    /// What the ranges of one fault are called.
    var title: String {
        let finding = self[0].finding
        let subject =
            finding.kind == .assertion
            ? finding.constraints[0]
            : "\(finding.kind.rawValue) of \(finding.views.map(\.quoted).listed(limit: 2))"
        return subject + (finding.languages.isEmpty ? "" : ", in \(finding.languages.listed(limit: 3))")
    }
}
