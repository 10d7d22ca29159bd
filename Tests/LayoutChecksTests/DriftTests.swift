import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing

struct DriftTests {
    private let k = 320.0 / 390

    private func check(_ policy: ScalingPolicy, _ build: (ViewHandle) -> Void) throws -> (
        ScreenCheck, [Finding]
    ) {
        let screen = try LayoutScene("Test", build: build).verify(policy, on: [.iPhoneSE1]).screens[0]
        return (screen, screen.findings.filter { $0.kind == .drift })
    }

    @Test func underUniformASceneWithNoTextHasNone() throws {
        for seed in 4001...4120 {
            let screens = try LayoutScene.random(seed: seed).verify(
                .uniform(kFor8: 0.9), on: [.iPhoneSE1, .iPhoneX]
            ).screens
            #expect(screens.allSatisfy { $0.drift < 1e-6 && $0.layout.scene.factor < 1 }, "seed \(seed)")
        }
    }

    @Test func anImageIsBlamedAndNotWhatFollowsIt() throws {
        func build(_ root: ViewHandle) {
            let row = root.addView("row")
            row.pin(to: root)
            let (image, box) = (row.addImage("image", width: 78, height: 78), row.addView("box"))
            image.put(in: row)
            root.constrain {
                box.leading == image.trailing
                box.top == row.top
                box.width == 78
                box.height == 78
            }
        }
        let (uniform, none) = try check(.uniform(), build)
        #expect(
            try uniform.layout.exact("image").width ~= 64 && uniform.layout.exact("box").width ~= 64
                && none.isEmpty)
        let (classic, drift) = try check(.classic(), build)
        #expect(try classic.layout.exact("image").width ~= 78 && classic.layout.exact("box").width ~= 64)
        #expect(drift.map(\.views) == [["image"]] && drift[0].amount ~= 14 && drift[0].severity == .error)
        #expect(drift[0].message.contains("unscaled image"))
    }

    @Test func aRootOwnedConstantIsNamed() throws {
        let (screen, drift) = try check(.classic()) { root in
            let card = root.addView("card")
            card.put(in: root, y: 120, width: 100, height: 100)
            card.addView("inner").pin(to: card, inset: 10)
        }
        #expect(screen.drift ~= 120 * (1 - k))
        #expect(drift.map(\.views) == [["card"]] && drift[0].constraints == ["card.top == root.top + 120"])
    }

    @Test func smallCausesAddUpAtTheFirstViewPastTheTolerance() throws {
        let (_, drift) = try check(.classic()) { root in
            var edge = root.top
            for number in 1...6 {
                let view = root.addView("v\(number)")
                root.constrain {
                    view.top == edge + 2
                    view.leading == root.leading
                    view.width == 10
                    view.height == 10
                }
                edge = view.bottom
            }
        }
        #expect(drift.map(\.views) == [["v3"]] && drift[0].amount ~= 3 * 2 * (1 - k))
    }

    @Test func textAloneIsAWarning() throws {
        let (_, drift) = try check(.uniform()) { root in
            root.addLabel("label", text: "Tracking opens up as a font gets smaller", font: .system(17)).put(
                in: root)
        }
        #expect(drift.map(\.severity) == [.warning])
    }

    @Test func whatMustNotScaleIsNoDrift() throws {
        var policy = ScalingPolicy.uniform()
        (policy.minimumFontSize, policy.minimumLength) = (11, 2)
        let (screen, _) = try check(policy) { root in
            let stack = root.addStack("stack", axis: .vertical, spacing: 9, alignment: .leading)
            stack.put(in: root.safeArea)
            stack.addControl("toggle", .switch)
            stack.addLabel("floored", text: "At the floor", font: .system(12))
            stack.addButton("kept", title: "True size").isScaled = false
            let (tap, line) = (stack.addView("tap"), stack.addView("line"))
            root.constrain {
                (tap.height == 44).unscaled()
                line.height == 2
            }
        }
        #expect(screen.drift < 1e-6)
    }

    @Test func driftFollowsTheInputsOfAPolicyOfOnesOwn() throws {
        let policy = ScalingPolicy(name: "constants", inputs: [.innerConstants, .rootConstants]) { _, _ in 0.5
        }
        let (screen, drift) = try check(policy) { root in
            let box = root.addView("box")
            box.pin(to: root.margins, inset: 10)
            box.addLabel("title", text: "Stays as it is").put(in: box, x: 20, y: 20)
            box.addImage("logo", width: 40, height: 40).put(in: box, y: 200)
        }
        #expect(drift.isEmpty && screen.drift < 1e-6)
    }
}
