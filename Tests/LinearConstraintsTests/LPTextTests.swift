import Foundation
import LinearConstraints
import Testing

private let glpsol: URL? = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
    .map { URL(fileURLWithPath: "\($0)/glpsol") }
    .first { FileManager.default.isExecutableFile(atPath: $0.path) }

@Suite struct LPTextTests {
    @Test func stagesAreWrittenOut() throws {
        var system = LinearSystem()
        let width = system.addVariable("card.width", nonNegative: true)
        system.add(width <= 80)
        system.add((width >= 100).priority(.high))
        system.add((2 * width == 20).priority(.low))
        let lines = system.lpText(holding: try system.solve()).split(separator: "\n")
        #expect(lines.contains(" error: + over2 + under2"))
        #expect(lines.contains(" c1: + 1.0 v0_card.width + under1 >= 100.0"))
        #expect(lines.contains(" stage1: + under1 <= 20.0"))
        #expect(system.lpText().split(separator: "\n").contains(" error: + under1"))
    }

    @Test(.enabled(if: glpsol != nil))
    func glpsolFindsOurOptimum() throws {
        for seed in 0..<12 {
            let random = RandomSystem(seed: seed, variables: 6...14, conflictPercent: seed % 2 * 100)
            let solution = try random.solve()
            let errors = random.errors(of: solution).filter { $0.key != 1000 }.sorted { $0.key < $1.key }
            let last = try optimum(of: random.system.lpText(holding: solution))
            #expect(isClose(last, errors.first?.value ?? 0, within: 1e-5), "seed \(seed)")
            if solution.conflicts.isEmpty {
                #expect(
                    try isClose(optimum(of: random.system.lpText()), errors.last?.value ?? 0), "seed \(seed)")
            }
        }
    }

    @Test(.enabled(if: glpsol != nil))
    func glpsolReadsAwkwardNamesAndEmptySystems() throws {
        #expect(try optimum(of: LinearSystem().lpText()) == 0)
        var system = LinearSystem()
        for name in ["", "end", "a b\nEnd", "é😀 <= 3", "same", "same", String(repeating: "x", count: 400)] {
            let variable = system.addVariable(name, nonNegative: true)
            system.add((variable == -1).priority(.low))
        }
        #expect(try optimum(of: system.lpText()) == 7)
    }

    /// The objective that glpsol reaches, or nil if it finds no optimum.
    private func optimum(of text: String) throws -> Double? {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let (input, output) = (
            folder.appendingPathComponent("in.lp"), folder.appendingPathComponent("out.txt")
        )
        try Data(text.utf8).write(to: input)
        let process = Process()
        process.executableURL = glpsol
        process.arguments = ["--lp", input.path, "--write", output.path]
        process.standardOutput = FileHandle.nullDevice
        try process.run()
        process.waitUntilExit()
        // The summary reads "s bas rows columns primal dual objective", with "f" for feasible.
        let lines = try String(contentsOf: output, encoding: .utf8).split(separator: "\n")
        let words = try #require(lines.first { $0.hasPrefix("s ") }).split(separator: " ")
        return words[4...5] == ["f", "f"] ? Double(words[6]) : nil
    }
}
