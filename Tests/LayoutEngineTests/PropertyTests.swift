import LayoutEngine
import LayoutModel
import LinearConstraints
import TestSupport
import Testing

struct PropertyTests {
    private func errorsByPriority(_ layout: SolvedLayout) -> [Double: Double] {
        var errors: [Double: Double] = [:]
        for (row, priority) in layout.system.rows.priorities.enumerated() {
            errors[priority, default: 0] += layout.solution.error(of: ConstraintID(index: Int32(row)))
        }
        return errors
    }

    private func agree(_ a: SolvedLayout, _ b: SolvedLayout, zoom: Double = 1) -> Bool {
        zip(a.exactFrames, b.exactFrames).allSatisfy { $0.scaled(by: zoom).edgeDistance(to: $1) <= 1e-6 }
    }

    @Test func reducedAndDirectHaveTheSameErrorsAndFrames() throws {
        var conflicts = 0
        for seed in 1...250 {
            let scene = try LayoutScene.random(seed: seed)
            let reduced = try scene.solved()
            let direct = try scene.solved(options: LayoutOptions(solver: SolverOptions(strategy: .direct)))
            let expected = errorsByPriority(direct)
            #expect(errorsByPriority(reduced).allSatisfy { expected[$0] ~= $1 }, "seed \(seed)")
            #expect(agree(reduced, direct), "seed \(seed)")
            conflicts += min(1, direct.solution.conflicts.count)
        }
        #expect((10...200).contains(conflicts))
    }

    @Test func scalingASceneAndItsScreenScalesEveryFrame() throws {
        var ambiguous = 0
        for seed in 1001...1250 {
            let zoom = [320.0 / 390, 0.6154, 1.3][seed % 3]
            let layout = try LayoutScene.random(seed: seed).solved()
            #expect(
                agree(layout, try LayoutScene.random(seed: seed, zoom: zoom).solved(), zoom: zoom),
                "seed \(seed)")
            ambiguous += min(1, try layout.solution.ambiguities().count)
        }
        #expect(ambiguous >= 50)
    }

    @Test func aSessionGivesWhatAFreshDirectSolveGives() throws {
        let direct = LayoutOptions(solver: SolverOptions(strategy: .direct))
        var (replayed, conflicts) = (0, 0)
        for seed in 2001...2060 {
            let scene = try LayoutScene.random(seed: seed)
            let session = LayoutSession(scene)
            for device in [
                Device.iPhone13, .iPhone15, .iPhoneSE1, .iPhone8, Device.iPhone8.landscape, .iPhone13,
                .iPhone15,
            ] {
                let (own, fresh) = (
                    try session.solve(on: device), try scene.solved(on: device, options: direct)
                )
                #expect(agree(own, fresh) && own.brokenConstraints == fresh.brokenConstraints, "seed \(seed)")
                replayed += min(1, own.solution.statistics.replayedParts)
                conflicts += min(1, own.solution.conflicts.count)
            }
        }
        #expect(replayed > 50 && conflicts > 20)
    }

    @Test func manyTasksAtOnceGetTheirOwnAnswers() async throws {
        let scenes = try (3001...3040).map { try LayoutScene.random(seed: $0) }
        let alone = try scenes.map { try $0.solved().exactFrames }
        await withTaskGroup { group in
            for (index, scene) in scenes.enumerated() {
                group.addTask {
                    #expect(throws: LayoutError.self) { try scene.solved(on: Device(width: .nan, height: 1)) }
                    let frames = try? scene.solved().exactFrames
                    #expect(frames == alone[index])
                }
            }
        }
    }

    @Test func runningOutOfTimeIsAnError() throws {
        let scene = try LayoutScene.random(seed: 7)
        let options = LayoutOptions(solver: SolverOptions(strategy: .direct, timeLimit: 1e-9))
        let error = #expect(throws: LayoutError.self) { try scene.solved(options: options) }
        #expect(error?.message.contains("time limit") == true)
    }
}
