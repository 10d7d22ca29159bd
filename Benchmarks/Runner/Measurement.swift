import DocumentSyntax
import Pantograph

/// Times one scene, phase by phase. Each figure is from the fastest of several runs.
struct Measurement {
    /// The points by which a resize widens the screen.
    static let resize = 40.0

    let scene: LayoutScene
    let options: LayoutOptions

    /// The figures, in milliseconds, and the system and frames for another solver if `rowsPath` is given.
    func run(rowsPath: String?) throws -> [(String, JSONOutput)] {
        let baseline = scene.baseline
        let (solveSeconds, statistics) = try fastest(within: 4) {
            try scene.solved(options: options).statistics
        }
        let memory = Self.peakMegabytes()
        let policy = ScalingPolicy.uniform().fixed(at: 0.8)
        let (scaleSeconds, _) = try fastest { try scene.scaled(by: policy, for: baseline).factor }

        let session = LayoutSession(scene, options: options)
        var screen = baseline
        if let rowsPath {
            try FileAccess.write(RowFile.text(try session.solve(on: baseline)), to: rowsPath)
        } else {
            _ = try session.solve(on: baseline)
        }
        let (resizeSeconds, _) = try fastest {
            screen.size.width = baseline.size.width + (screen == baseline ? Self.resize : 0)
            return try session.solve(on: screen).statistics
        }
        let phases = [
            ("solve", solveSeconds), ("scale", scaleSeconds), ("lower", statistics.lowerSeconds),
            ("reduce", statistics.reduceSeconds), ("glpk", statistics.glpkSeconds),
            ("frames", statistics.frameSeconds), ("resize", resizeSeconds),
        ]
        return phases.map { ($0, .number($1 * 1000)) } + [
            ("passes", .number(Double(statistics.passes))),
            ("megabytes", memory.map(JSONOutput.number) ?? .null),
        ]
    }

    /// Runs for about `budget` seconds, and at least twice.
    private func fastest<Output>(within budget: Double = 0.3, _ work: () throws -> Output) throws -> (
        Double, Output
    ) {
        var clock = Stopwatch()
        let first = try work()
        var best = (seconds: clock.lap(), output: first)
        var runs = 1
        while runs < 2 || (runs < 500 && clock.total < budget) {
            let output = try work()
            let seconds = clock.lap()
            if seconds < best.seconds { best = (seconds, output) }
            runs += 1
        }
        return best
    }

    /// The most memory that the process has held so far, the scene included, where the system tells.
    private static func peakMegabytes() -> Double? {
        let status = String(decoding: (try? FileAccess.read("/proc/self/status")) ?? [], as: UTF8.self)
        let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM:") }
        return line.flatMap { Double($0.filter(\.isNumber)) }.map { $0 / 1024 }
    }
}

/// A layout's linear system and its solution, as JSON for the driver.
enum RowFile {
    /// Rows come in the order in which an app would activate them: each once the last view that it names exists.
    /// The first fixes the root's width.
    static func text(_ layout: SolvedLayout) -> String {
        let table = layout.lowering.rows
        func terms(_ row: Int) -> Range<Int> { Int(table.starts[row])..<Int(table.starts[row + 1]) }
        let newest = table.constants.indices.map { row in
            terms(row).map { layout.lowering.owner(of: Int(table.variables[$0])).view }.max() ?? 0
        }
        let rows = table.constants.indices.sorted { (newest[$0], $0) < (newest[$1], $1) }.map { row in
            let head = [table.priorities[row], Double(table.relations[row].rawValue), table.constants[row]]
            let pairs = terms(row).flatMap { [Double(table.variables[$0]), table.coefficients[$0]] }
            return JSONOutput.array((head + pairs).map(JSONOutput.number))
        }
        let values = JSONOutput.array(layout.solution.values.map(JSONOutput.number))
        return JSONOutput.object([("rows", .array(rows)), ("values", values)]).text(inlineFrom: 2)
    }
}
