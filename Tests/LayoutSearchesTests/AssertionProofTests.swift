import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import TestSupport
import Testing

struct AssertionProofTests {
    /// One pixel to a point, and no safe area.
    private static let plain = Device(width: 390, height: 844, scale: 1)

    private func corners(_ range: FaultRange) -> [Double] {
        [range.from, range.to, range.heightFrom, range.heightTo]
    }

    private func isCovered(_ width: Double, _ height: Double, by range: FaultRange) -> Bool {
        (range.from - 1e-9...range.to + 1e-9).contains(width)
            && (range.heightFrom - 1e-9...range.heightTo + 1e-9).contains(height)
    }

    /// A square as wide as the screen, and 100 pt of button below it.
    private func poster() throws -> LayoutScene {
        try LayoutScene("Poster", designedFor: Self.plain) { root in
            let (picture, buy) = (root.addView("picture"), root.addView("buy"))
            picture.put(in: root)
            root.constrain {
                picture.width == root.width
                picture.height == picture.width
                buy.top == picture.bottom
                buy.leading == root.leading
                buy.width == root.width * 0.5
                buy.height == 100
            }
            root.expect { buy.height >= 44 }
        }
    }

    @Test func whatHoldsEverywhereIsProved() throws {
        #expect(
            try poster().prove(["buy.top == picture.bottom"], widths: 200...1200, heights: 200...1200).holds)
    }

    @Test func aFailureInOneLengthIsOneRange() throws {
        let proof = try poster().prove(["buy.width >= 150"], widths: 200...500, heights: 600...900)
        #expect(proof.failures.map(corners) == [[200, 299, 600, 900]])
        #expect(proof.failures.map(\.finding.amount) == [50] && proof.failures.map(\.worstWidth) == [200])
    }

    @Test func anEqualityHoldsAtOneWidthInsideAPiece() throws {
        let proof = try poster().prove(["buy.width == 150"], widths: 200...400)
        #expect(proof.failures.map(corners) == [[200, 299, 844, 844], [301, 400, 844, 844]])
    }

    @Test func aBoundaryThatSlantsIsFollowedPixelByPixel() throws {
        // It fails where the width and 100 are more than the height.
        let proof = try poster().prove(["buy.bottom <= root.bottom"], widths: 300...320, heights: 410...430)
        let rows: [[Double]] = stride(from: 410.0, through: 419, by: 1).map { [$0 - 99, 320, $0, $0] }
        #expect(proof.failures.map(corners) == rows)
        #expect(proof.svg().contains("buy.bottom &lt;= root.bottom"))
    }

    @Test func aPolicyScalesTheSceneAndNotTheAssertion() throws {
        // 100 w / 390 is under 90 below 351.
        let proof = try poster().prove(
            ["buy.height >= 90"], widths: 340...400, heights: 800...900, scaledBy: .uniform())
        #expect(proof.failures.map(corners) == [[340, 350, 800, 900]])
    }

    @Test func nothingToProveIsRefused() throws {
        let scene = try LayoutScene("Empty") { _ in }
        #expect(throws: LayoutError.self) { try scene.prove(widths: 300...400) }
        #expect(throws: LayoutError.self) { try scene.prove(["gone.width >= 1"], widths: 300...400) }
    }

    /// Each rule is worked out here from the frames of a fresh solve, with a bound that it meets in the middle of the sizes.
    @Test(arguments: 0..<30)
    func aProofAgreesWithSolvingAtSampledSizes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scene = try seed % 3 == 0 ? LayoutScene.article(&random) : LayoutScene.random(seed: seed)
        let (left, low) = (Double(random.pick([200, 300, 400, 655])), Double(random.pick([400, 585, 700])))
        func frames(_ width: Double, _ height: Double) throws -> [LayoutRect] {
            try scene.solved(on: scene.baseline.resized(width: width, height: height)).framesInRoot()
        }
        let parts: [(name: String, value: (LayoutRect) -> Double)] = [
            ("right", \.maxX), ("width", \.width), ("bottom", \.maxY), ("height", \.height),
        ]
        let middle = try frames(left + 15, low + 15)
        let rules = (0..<3).map { _ in
            let (view, part, sign) = (
                random.pick(Array(scene.views.dropFirst())), random.pick(parts), random.pick([1.0, -1])
            )
            let share = part.name == "bottom" ? 1.0 : 0
            let bound = (part.value(middle[view.index]) - share * (low + 15)).rounded() + 0.3
            let text =
                "\(scene.identifier(of: view)).\(part.name) \(sign > 0 ? "<=" : ">=") \(share > 0 ? "root.bottom + " : "")\(bound)"
            return (
                text: text,
                excess: { (all: [LayoutRect]) in
                    sign * (part.value(all[view.index]) - share * all[0].height - bound)
                }
            )
        }
        let proof = try scene.prove(
            rules.map { LayoutAssertion($0.text) }.uniqued(), widths: left...left + 30,
            heights: low...low + 30)
        let edges = proof.failures.prefix(8).flatMap {
            [($0.from, $0.heightFrom), ($0.to + 0.5, $0.heightTo), ($0.to, $0.heightTo + 0.5)]
        }
        let sizes = (0..<25).map { _ in
            (left + Double(random.integer(0...60)) / 2, low + Double(random.integer(0...60)) / 2)
        }
        for (width, height) in sizes + edges where width <= left + 30 && height <= low + 30 {
            let solved = try frames(width, height)
            for rule in rules {
                let ranges = proof.failures.filter {
                    $0.finding.constraints == [rule.text] && isCovered(width, height, by: $0)
                }
                #expect(
                    ranges.count == (rule.excess(solved) > 1e-5 ? 1 : 0),
                    "\(rule.text) at \(width) x \(height)")
            }
        }
    }

    @Test(arguments: 0..<12)
    func aSweepOfAPlaneAgreesWithCheckingSampledSizes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let scene = try seed % 3 == 0 ? LayoutScene.article(&random) : LayoutScene.random(seed: seed)
        let checker = try SceneChecker(
            SceneSource(scene), options: VerificationOptions(), checks: Checks.faults.subtracting(.variations)
        )
        let ranges = try SizeSweep(checker, policy: .none, widths: 150...170, heights: 200...230).ranges()
        for _ in 0..<20 {
            let (width, height) = (
                Double(random.integer(300...340)) / 2, Double(random.integer(400...460)) / 2
            )
            let check = try CheckSession(checker).check(
                on: scene.baseline.resized(width: width, height: height), under: .none)
            let found = check.findings.filter { $0.severity != .note && $0.kind != .vanished }
            let swept = ranges.filter { isCovered(width, height, by: $0) && $0.finding.kind != .vanished }
            #expect(
                FaultIndex(swept.map(\.finding.key)).pairing(found.map(\.key)).map { $0 ?? -1 }.sorted()
                    == Array(swept.indices), "at \(width) x \(height)")
        }
    }
}

extension LayoutScene {
    /// A picture of fixed shape, text that wraps below it, and a button that keeps to the bottom while there is room.
    fileprivate static func article(_ random: inout SeededGenerator) throws -> LayoutScene {
        let words = (0..<random.integer(20...60)).map { _ in
            random.pick(["a", "long", "paragraph", "of", "words"])
        }
        let shape = random.pick([0.5, 0.75, 1])
        return try LayoutScene(
            "Article",
            designedFor: Device(width: 390, height: 844, safeArea: LayoutInsets(top: 20, bottom: 34))
        ) { root in
            let (picture, buy) = (root.addView("picture"), root.addView("buy"))
            let text = root.addLabel("text", text: words.joined(separator: " "), lines: 0)
            picture.put(in: root)
            root.constrain {
                picture.width == root.width
                picture.height == picture.width * shape
                text.top == picture.bottom + 8
                text.leading == root.margins.leading
                text.trailing == root.margins.trailing
                buy.top >= text.bottom + 8
                (buy.bottom == root.safeArea.bottom).priority(200)
                buy.leading == text.leading
                buy.width == 120
                buy.height == 44
            }
        }
    }
}
