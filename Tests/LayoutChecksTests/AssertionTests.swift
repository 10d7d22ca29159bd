import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing

struct AssertionTests {
    /// A button of 100 by 44 at (20, 500), inside a card that starts at (10, 400).
    private func checkout(_ more: (ViewHandle) -> Void = { _ in }) throws -> LayoutScene {
        try LayoutScene("Checkout") { root in
            let card = root.addView("card")
            card.put(in: root, x: 10, y: 400, width: 200, height: 150)
            card.addView("buy").put(in: card, x: 10, y: 100, width: 100, height: 44)
            more(root)
        }
    }

    private func shortfalls(
        of rule: LayoutAssertion, in scene: LayoutScene, on devices: [Device] = [.iPhoneSE1],
        _ policy: ScalingPolicy = .none,
        layout: LayoutOptions = LayoutOptions()
    ) throws -> [Double] {
        let findings = try scene.verify(
            policy, on: devices, options: VerificationOptions(layout: layout, assertions: [rule])
        ).findings
        return findings.filter { $0.kind == .assertion && $0.severity == .error }.compactMap(\.amount).map {
            ($0 * 1000).rounded() / 1000
        }
    }

    @Test(
        arguments: [
            ("buy.height >= 44", []), ("buy.height >= 50", [6]), ("buy.height <= 40", [4]),
            ("buy.width == card.width * 0.5", []),
            ("buy.width == 90", [10]), ("buy.bottom <= root.bottom - 30", [6]),
            ("buy.top >= root.safeArea.top + 490", [10]),
            ("buy.leading >= root.margins.leading + 5", [1]), ("buy.centerX == root.centerX", [90]),
            ("buy.top <= 480", [20]),
        ] as [(String, [Double])])
    func anErrorGivesTheShortfall(rule: String, expected: [Double]) throws {
        #expect(try shortfalls(of: LayoutAssertion(rule), in: checkout()) == expected)
    }

    @Test func itMovesNothingAndHoldsOnTheBaselineToo() throws {
        let scene = try checkout { root in root.expect { root.width <= 380 } }
        let result = try scene.verify(on: [.iPhoneSE1, .iPhone13])
        #expect(result.findings.map(\.device) == ["iphone-13"] && result.findings.map(\.amount) == [10])
        #expect(result.screens[1].layout.frames[0].width == 390)
    }

    @Test func itsNumbersAreNotScaled() throws {
        // 44 - 44 * 320 / 390
        #expect(try shortfalls(of: "buy.height >= 44", in: checkout(), .uniform()) == [7.897])
    }

    @Test func leadingIsTheRightEdgeRightToLeft() throws {
        let layout = LayoutOptions(isRightToLeft: true)
        #expect(try shortfalls(of: "buy.leading >= root.leading + 25", in: checkout(), layout: layout) == [5])
        #expect(try shortfalls(of: "buy.left >= root.left + 25", in: checkout(), layout: layout) == [])
    }

    @Test func aViewThatAStackHidesIsMeasuredOnceShown() throws {
        let scene = try checkout { root in
            let stack = root.addStack("stack", axis: .vertical)
            stack.put(in: root, width: 100)
            stack.addImage("logo", width: 100, height: 10)
            stack.addImage("banner", width: 100, height: 30).isHidden = true
        }
        #expect(try shortfalls(of: "banner.height >= 44", in: scene) == [14])
    }

    @Test(arguments: 0..<40)
    func aRequiredConstraintThatIsMetHoldsAsAnAssertion(seed: Int) throws {
        let scene = try LayoutScene.random(seed: seed)
        let layout = LayoutOptions(isRightToLeft: seed % 2 == 0)
        guard try scene.solved(on: .iPhoneSE1, options: layout).solution.conflicts.isEmpty else { return }
        // A multiplied position is measured in its owner by a constraint, and in the root by an assertion.
        for record in scene.constraintRecords
        where record.priority == 1000 && (record.multiplier == 1 || record.first.attribute.isLength) {
            #expect(
                try shortfalls(of: LayoutAssertion(scene.rule(record)), in: scene, layout: layout) == [],
                "\(scene.rule(record))")
        }
    }

    @Test func baselinesAreThoseOfConstraints() throws {
        let scene = try checkout { root in
            let (title, go) = (
                root.addLabel("title", text: "Total", font: .system(30)), root.addButton("go", title: "Go")
            )
            title.put(in: root, y: 100)
            root.constrain {
                go.leading == title.trailing
                go.height == 60
                go.firstBaseline == title.lastBaseline + 3
            }
        }
        #expect(try shortfalls(of: "go.firstBaseline == title.lastBaseline", in: scene) == [3])
    }

    @Test(arguments: [
        ("buyy.height >= 44", "Did you mean 'buy'?"), ("buy.height >= 44 @750", "has a priority"),
        ("buy.top == buy.width", "is invalid"),
        ("buy.height > 44", "strict inequality"),
    ])
    func aMistakeIsRefused(rule: String, words: String) throws {
        let error = #expect(throws: LayoutError.self) {
            try shortfalls(of: LayoutAssertion(rule), in: checkout())
        }
        #expect(error?.message.contains(words) == true)
    }
}
