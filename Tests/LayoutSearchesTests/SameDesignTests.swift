import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import LayoutSearches
import ScalingFactors
import TestSupport
import Testing

/// Designs drawn 400 by 800, with letters half as wide as their font's size.
struct SameDesignTests {
    private static let baseline = Device(width: 400, height: 800)
    private let small = Device(width: 300, height: 600)
    private let large = Device(width: 500, height: 1000)
    private let options = VerificationOptions(layout: LayoutOptions(measurer: BlockMeasurer()))

    private func plan(
        on devices: [Device], floors: ScalingFloors = ScalingFloors(), _ build: (ViewHandle) -> Void
    ) throws -> ScenePlan {
        try LayoutScene("Card", designedFor: Self.baseline, build: build).planSameDesign(
            on: devices, floors: floors, options: options)
    }

    private func layout(of plan: ScenePlan, on device: Device) throws -> SolvedLayout {
        try plan.scene.scaled(by: .plan(plan.scalingPlan), for: device).solved(
            on: device, options: options.layout)
    }

    @Test func itEnlargesAndShrinksAndAnUnlistedPhoneGetsTheRule() throws {
        let plan = try plan(on: [small, large]) {
            $0.addView("box").put(in: $0, x: 20, y: 40, width: 200, height: 100)
        }
        #expect(plan.verdict == .scaled && plan.scalingPlan.screens.isEmpty)
        #expect(plan.screens.map(\.factors) == [ScaleFactors(all: 0.75), ScaleFactors(all: 1.25)])
        #expect(try layout(of: plan, on: Device(width: 440, height: 950)).exact("box") ~= [22, 44, 220, 110])
    }

    @Test(arguments: [ScalingFloors(), ScalingFloors(fontSize: 12, tapTarget: 48)])
    func textAndControlsKeepTheirFloors(floors: ScalingFloors) throws {
        let plan = try plan(on: [small], floors: floors) { root in
            root.addLabel("note", text: "Note", font: .system(13)).put(in: root, y: 400)
            root.addButton("more", title: "").put(in: root, width: 50, height: 50)
        }
        let layout = try layout(of: plan, on: small)
        #expect(try layout.exact("more") ~= [0, 0, floors.tapTarget, floors.tapTarget])
        #expect(try layout.exact("note").width ~= 2 * floors.fontSize)
        // The zoomed design has the button 37.5 wide.
        #expect(plan.screens[0].deviation ~= floors.tapTarget - 37.5)
        #expect(plan.screens[0].cause == "the floor of \(Int(floors.tapTarget)) pt for 'more'")
    }

    /// The button fills a bar 48 high, which the zoom would make 36.
    @Test func aViewThatSizesAControlIsHeldToo() throws {
        let plan = try plan(on: [small]) { root in
            let bar = root.addView("bar")
            bar.put(in: root, width: 200, height: 48)
            bar.addButton("go", title: "").pin(to: bar)
        }
        #expect(try layout(of: plan, on: small).exact("go") ~= [0, 0, 150, 44])
    }

    /// Zoomed by 1.25, the box would end at 875 on a screen 820 high. Its top is 500 times the vertical gaps.
    @Test func aShortPhoneGivesUpOnlyVerticalGaps() throws {
        let short = Device(width: 500, height: 820)
        let plan = try plan(on: [short]) {
            $0.addView("box").put(in: $0, x: 20, y: 500, width: 200, height: 200)
        }
        let box = try layout(of: plan, on: short).exact("box")
        #expect(box.x == 25 && box.width == 250 && (800...820.1).contains(box.maxY))
        #expect(
            plan.screens[0].factors.fonts == 1.25
                && plan.screens[0].cause?.contains("offscreen of 'box'") == true)
    }

    @Test(arguments: 1...10)
    func noScreenGainsAnErrorOrAWarning(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let screens = [small, large, Device(width: 340, height: 560), Device(width: 450, height: 780)]
        let plan = try plan(on: screens) { root in
            var y = 0.0
            for index in 0..<6 {
                let (id, gap, height) = (
                    "view\(index)", Double(random.integer(2...50)), Double(random.integer(20...90))
                )
                let label = String(repeating: "m", count: random.integer(1...20))
                let view =
                    random.chance(percent: 50)
                    ? root.addButton(id, title: label)
                    : root.addLabel(id, text: label, font: .system(Double(random.integer(9...18))))
                view.put(
                    in: root, x: gap, y: y + gap, width: Double(random.integer(40...340)), height: height)
                y += gap + height
            }
        }
        func faults(_ policy: ScalingPolicy) throws -> Set<String> {
            let findings = try plan.scene.verify(policy, on: screens, options: options).findings
            return Set(
                findings.filter { $0.severity > .note }.map { "\($0.device) \($0.kind.rawValue) \($0.views)" }
            )
        }
        #expect(try faults(.plan(plan.scalingPlan)).subtracting(faults(.none)) == [])
    }
}
