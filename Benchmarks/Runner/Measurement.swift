import Foundation
import Pantograph
import TextFiles

/// Times one scene from memory to frames.
struct Measurement {
    let scene: LayoutScene
    let options: LayoutOptions

    /// The figures of the fastest run, in milliseconds. Its phases are in wall time.
    func run() throws -> [(String, Double)] {
        let (milliseconds, statistics) = try fastest {
            try scene.solved(options: options).statistics
        }
        let phases = [
            ("lower", statistics.lowerSeconds), ("reduce", statistics.reduceSeconds),
            ("glpk", statistics.glpkSeconds), ("frames", statistics.frameSeconds),
        ]
        var figures = [("solve", milliseconds), ("passes", Double(statistics.passes))]
        for (name, seconds) in phases { figures.append((name, seconds * 1000)) }
        if let megabytes = Self.peakMegabytes() { figures.append(("megabytes", megabytes)) }
        return figures
    }

    /// The most memory that the process has held so far, the scene included, where the system tells.
    private static func peakMegabytes() -> Double? {
        let status = String(decoding: (try? FileAccess.read("/proc/self/status")) ?? Data(), as: UTF8.self)
        let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM:") }
        return line.flatMap { Double($0.filter(\.isNumber)) }.map { $0 / 1024 }
    }
}

/// A layout's linear system and its solution, as JSON for the driver.
enum RowFile {
    /// Rows come in the order in which an app would activate them: each once the last view that it names exists.
    /// The first fixes the root's width.
    static func text(_ layout: SolvedLayout) -> String {
        let table = layout.system.rows
        func terms(_ row: Int) -> Range<Int> { Int(table.starts[row])..<Int(table.starts[row + 1]) }
        let newest = table.constants.indices.map { row in
            terms(row).map { layout.view(owning: Variable(index: table.variables[$0])) }.max() ?? 0
        }
        let rows = table.constants.indices.sorted { (newest[$0], $0) < (newest[$1], $1) }.map { row in
            let head = [table.priorities[row], Double(table.relations[row].rawValue), table.constants[row]]
            let pairs = terms(row).flatMap { [Double(table.variables[$0]), table.coefficients[$0]] }
            return JSONOutput.array((head + pairs).map(JSONOutput.number))
        }
        let values = JSONOutput.array(layout.solution.values.map(JSONOutput.number))
        return JSONOutput.object([
            ("rows", .array(rows)), ("values", values), ("views", .number(Double(layout.frames.count))),
        ]).text(inlineFrom: 2)
    }
}
