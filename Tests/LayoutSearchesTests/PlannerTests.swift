import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import ScalingFactors
import TestSupport
import Testing

struct PlannerTests {
    private static let baseline = Device(width: 400, height: 800)
    private let small = Device(width: 300, height: 600)
    private let options = VerificationOptions(layout: LayoutOptions(measurer: BlockMeasurer()))

    private func plan(on devices: [Device]? = nil, _ build: (ViewHandle) -> Void) throws -> ScenePlan {
        try LayoutScene("Sign in", designedFor: Self.baseline, build: build).plan(
            on: devices ?? [small, Self.baseline], options: options)
    }

    @Test func aSoundSceneIsLeftAlone() throws {
        let plan = try plan { $0.addView("box").pin(to: $0, inset: 20) }
        #expect(plan.verdict == .fine && plan.screens.allSatisfy { $0.factors == .unscaled })
    }

    /// 400 k + 300 must leave 4 pt of 600, so k is at most 0.74.
    @Test func gapsGoFirstAndOnlyOnTheAxisThatNeedsIt() throws {
        let plan = try plan { $0.addView("box").put(in: $0, x: 20, y: 400, width: 100, height: 300) }
        #expect(
            plan.verdict == .scaled
                && plan.screens.map(\.factors) == [ScaleFactors(verticalGaps: 0.7), .unscaled])
        #expect(plan.screens[0].failures.map(\.amount) == [100])
    }

    /// 360 w must leave 4 pt of 300, and the label needs nothing. A square cannot lose its width alone.
    @Test(arguments: [(10.0, ScaleFactors(widths: 0.8)), (360.0, ScaleFactors(sizes: 0.8))])
    func widthsOrSizesComeNextAndFontsStay(height: Double, factors: ScaleFactors) throws {
        let plan = try plan { root in
            root.addView("bar").put(in: root, width: 360, height: height)
            root.addLabel("title", text: "Title").put(in: root, y: 400)
        }
        #expect(plan.screens[0].factors == factors)
    }

    /// 18 characters of half the font's size must fit in 300.
    @Test(arguments: [(40.0, 0.8), (12, nil)] as [(Double, Double?)])
    func fontsComeLastAndStayLegible(size: Double, fonts: Double?) throws {
        let plan = try plan { root in
            let label = root.addLabel(
                "title", text: String(repeating: "m", count: Int(720 / size)), font: .system(size))
            label.put(in: root)
            root.constrain { label.trailing == root.trailing }
        }
        #expect(
            plan.verdict == (fonts == nil ? .byHand : .scaled) && plan.screens[0].factors.fonts == fonts ?? 1)
    }

    @Test func noTapTargetIsSacrificed() throws {
        let plan = try plan { root in
            let row = root.addStack("row", axis: .horizontal, distribution: .fillEqually)
            row.put(in: root, width: 360, height: 50)
            for number in 0..<8 { row.addButton("key\(number)", title: "") }
        }
        #expect(plan.verdict == .byHand && plan.reason?.contains("finger") == true)
    }

    /// 290 + 110 k is the screen's width.
    @Test func aConflictOfEqualitiesIsEndedExactly() throws {
        let plan = try plan(on: [
            Device(width: 367, height: 800), Device(width: 433, height: 800), Device(width: 331, height: 800),
        ]) { root in
            let box = root.addView("box")
            box.put(in: root, x: 55, width: 290, height: 10)
            root.constrain { box.trailing == root.trailing - 55 }
        }
        #expect(plan.screens.map(\.factors.horizontalGaps).elementsEqual([0.7, 1.3, 41.0 / 110], by: ~=))
        #expect(plan.screens.allSatisfy { $0.factors.sizes == 1 })
    }

    /// 320 s + 80 g is the screen's width. Gaps stop at 1.5, which leaves s = 1.125 for 480, and 1.5 for 600.
    @Test(arguments: [(480.0, 1.125), (600, nil)] as [(Double, Double?)])
    func aViewGrowsRatherThanBePushedAside(width: Double, sizes: Double?) throws {
        let plan = try plan(on: [Device(width: width, height: 800)]) { root in
            let card = root.addView("card")
            card.put(in: root, x: 70, width: 320, height: 10)
            root.constrain { card.trailing == root.trailing - 10 }
        }
        #expect(plan.verdict == (sizes == nil ? .byHand : .scaled))
        #expect(
            plan.screens[0].factors == sizes.map { ScaleFactors(horizontalGaps: 1.5, widths: $0) }
                ?? .unscaled
        )
    }

    /// The design has 15 pt past each edge. 430 s must leave 4 pt on each side of 340, so s is at most 0.77.
    @Test func textComesInsideEvenIfTheDesignLeavesItOutside() throws {
        let plan = try plan(on: [Device(width: 340, height: 800)]) { root in
            let label = root.addLabel(
                "text", text: String(repeating: "m ", count: 200), font: .system(12), lines: 0)
            root.constrain {
                label.width == 430
                label.centerX == root.centerX
                label.top == root.top + 100
            }
        }
        #expect(plan.screens[0].factors == ScaleFactors(widths: 0.75))
    }

    @Test func screensThatAnAppCannotTellApartShareTheirFactors() throws {
        let twin = Device(id: "twin", width: 300, height: 600, safeArea: LayoutInsets(bottom: 100))
        let plan = try plan(on: [small, twin]) { root in
            let (top, bottom) = (root.addView("top"), root.addView("bottom"))
            top.put(in: root, y: 200, width: 50, height: 250)
            root.constrain {
                bottom.leading == root.leading
                bottom.width == 50
                bottom.height == 100
                bottom.bottom == root.safeArea.bottom
            }
        }
        #expect(plan.screens.map(\.factors.verticalGaps) == [0.7, 0.7])
    }

    @Test(arguments: 1...12)
    func whateverIsPlannedPassesAndAddsNothing(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let plan = try plan { root in
            var y = 0.0
            for index in 0..<5 {
                let (gap, height) = (Double(random.integer(5...70)), Double(random.integer(44...90)))
                let view =
                    random.chance(percent: 40)
                    ? root.addButton("v\(index)", title: "Continue") : root.addView("v\(index)")
                view.put(
                    in: root, x: Double(random.integer(0...100)), y: y + gap,
                    width: Double(random.integer(90...300)), height: height)
                y += gap + height
            }
        }
        let findings = try plan.scene.verify(.plan(plan.scalingPlan), on: [small], options: options).findings
        #expect(findings.isEmpty == (plan.verdict != .byHand))
        #expect(plan.screens[0].failures.isEmpty == (plan.verdict == .fine))
    }

    @Test func theCellsOfOneTableScaleAlike() throws {
        // 200 + x k must leave 4 pt of 300: k is 0.8 for x = 120, and 0.6 for 160.
        let planned = try [(120.0, "table"), (160, "table"), (120, "other"), (10, "table")].map { x, list in
            var scene = try LayoutScene("Cell", designedFor: Self.baseline) {
                $0.addView("box").put(in: $0, x: x, width: 200, height: 9)
            }
            scene.listID = list
            let planner = try Planner(SceneSource(scene), options: options, limits: ScalingPlan(screens: []))
            return (planner: planner, plan: try planner.plan(on: [small]))
        }
        #expect(
            Planner.matchingRows(planned).map { $0.screens[0].factors.horizontalGaps } == [0.6, 0.6, 0.8, 1])
    }

    @Test func membersAreValidAndDistinctWhateverScenesAreCalled() throws {
        let names = [
            ("Sign in", "signIn"), ("URLCell", "urlCell"), ("2FA code", "scene2FACode"), ("class", "class"),
            ("init", "sceneInit"),
            ("🙂", "scene"), ("Größe \"*/\n", "größe"), ("Row", "rowFeedRoot"), ("row", "rowFeedRoot_2"),
        ]
        let plans = try names.map { name, _ in
            var scene = try LayoutScene(name, designedFor: Self.baseline) {
                $0.addView("box").put(in: $0, x: 120, width: 200, height: 9)
            }
            scene.file = "App/Feed.xib"
            return try scene.plan(on: [small])
        }
        #expect(plans.map(PlanEntry.init).named().map(\.member) == names.map(\.1))
        #expect(plans[3].swiftSource().contains("static let `class` = ScalingPlan("))
    }
}
