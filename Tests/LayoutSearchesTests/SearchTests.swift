import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import LayoutSearches
import TestSupport
import Testing

struct SearchTests {
    private func checker(only kind: FindingKind? = nil, _ build: (ViewHandle) -> Void) throws -> SceneChecker
    {
        var options = VerificationOptions()
        options.filter = { $0.filter { kind ?? $0.kind == $0.kind } }
        return try SceneChecker(
            SceneSource(LayoutScene("Test", build: build)), options: options, checks: .faults)
    }

    private func tune(on devices: [Device], _ build: (ViewHandle) -> Void) throws -> Tuning {
        try Tuner([checker(build)], policy: .uniform()).tune(on: devices) {}
    }

    @Test func theFactorIsTheLargestStepThatFits() throws {
        // 800 k must fit in 568, then in 667; the multipliers are those over 320/390 and 375/390.
        let tuning = try tune(on: [.iPhoneSE1, .iPhone8, .iPhone13]) { root in
            root.addView("tall").put(in: root, width: 100, height: 800)
        }
        #expect(tuning.screens.map(\.factor) == [0.71, 0.83, 1])
        #expect(tuning.screens.map { $0.obstacles.map(\.kind) } == [[.offscreen], [.offscreen], []])
        #expect(tuning.kFor5 == 0.865 && tuning.kFor8 == 0.865)
    }

    @Test func passingNeedNotBeMonotonic() throws {
        // It fits only while 800 k <= 568 and 100 k >= 70.
        let tuning = try tune(on: [.iPhoneSE1]) { root in
            let box = root.addView("box")
            box.put(in: root, width: 100, height: 800)
            root.constrain { (box.width >= 70).unscaled() }
        }
        #expect(tuning.screens[0].factor == 0.71)
    }

    @Test func whereNoFactorPassesItSaysWhy() throws {
        let tuning = try tune(on: [.iPhoneSE1]) { root in
            let box = root.addView("box")
            box.pin(to: root)
            root.constrain { (box.width >= 350).unscaled() }
        }
        #expect(tuning.screens[0].factor == nil && tuning.kFor5 == nil)
        #expect(tuning.screens[0].obstacles.map(\.kind) == [.conflict])
    }

    @Test func aSweepFindsAnOverlapThatNeitherEndHas() throws {
        let checker = try checker(only: .overlap) { root in
            let (post, slider) = (
                root.addImage("post", width: 10, height: 10), root.addImage("slider", width: 10, height: 10)
            )
            post.put(in: root, y: 100)
            root.constrain {
                slider.leading == root.trailing - 360
                slider.top == post.top
            }
        }
        let sweep = try SizeSweep(checker, policy: .none, widths: 340...400, heights: nil)
        let ranges = try sweep.ranges()
        let expected: [Double] = [350 + 1.0 / 3, 360, 370 - 1.0 / 3]
        #expect(ranges.flatMap { [$0.from, $0.worstWidth, $0.to] }.elementsEqual(expected, by: ~=))
        #expect(sweep.grid.widths(outside: ranges) == [340...350, 370...400])
    }

    @Test(arguments: 0..<25)
    func aSweepAgreesWithCheckingEveryWidth(seed: Int) throws {
        let scene = try LayoutScene.random(seed: seed)
        let checker = try SceneChecker(
            SceneSource(scene), options: VerificationOptions(), checks: Checks.faults.subtracting(.variations)
        )
        let ranges = try SizeSweep(checker, policy: .none, widths: 100...500, heights: nil).ranges()
        let session = CheckSession(checker)
        for width in stride(from: 100.0, through: 500, by: 8.5) {
            let screen = scene.baseline.resized(width: width, height: scene.baseline.size.height)
            let found = try session.check(on: screen, under: .none).findings.filter { $0.severity != .note }
            let swept = ranges.filter { ($0.from...$0.to).contains(width) }
            let pairs = FaultIndex(swept.map(\.finding.key)).pairing(found.map(\.key))
            #expect(
                pairs.map { $0 ?? -1 }.sorted() == Array(swept.indices),
                "at \(width)")
        }
    }

    @Test func aSweepFindsWhereEachFaultHolds() throws {
        let checker = try checker { root in
            let (title, price) = (root.addView("title"), root.addImage("price", width: 131, height: 20))
            title.put(in: root, y: 100, width: 200, height: 20)
            let banner = root.addView("banner")
            banner.put(in: root, y: 200, height: 10)
            root.constrain {
                price.trailing == root.trailing
                price.top == title.top
                banner.trailing == root.trailing
                banner.width <= 400
            }
        }
        let ranges = try SizeSweep(checker, policy: .none, widths: 300...420, heights: nil).ranges()
        #expect(ranges.map(\.finding.kind) == [.overlap, .conflict])
        let ends: [Double] = [300, 331 - 1.0 / 3, 400 + 1.0 / 3, 420]
        #expect(ranges.flatMap { [$0.from, $0.to] }.elementsEqual(ends, by: ~=))
    }
}
