import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing

struct LikenessTests {
    private let screens = Device.all + Device.all.map(\.landscape) + Device.all.compactMap(\.zoomed)

    /// A box from 24 to 366 across a design 390 wide, and from 20 to 80 below the safe area.
    private func lopsided() throws -> LayoutScene {
        try LayoutScene("Lopsided") { root in
            let box = root.addView("box")
            root.constrain {
                box.left == root.left + 24
                box.top == root.safeArea.top + 20
                box.width == 342
                box.height == 60
            }
        }
    }

    /// The right edge is furthest off: at 366 times the policy's factor, where the zoom has it at 366 k.
    @Test func deviationOnEveryScreenUnderEveryPolicy() throws {
        let policies: [(ScalingPolicy, (Double) -> Double)] = [
            (.none, { _ in 1 }), (.uniform(), { min($0, 1) }), (.uniform(maxFactor: 9), { $0 }),
            (.factors(.init(horizontalGaps: 0.8, verticalGaps: 0.8, sizes: 0.8)), { _ in 0.8 }),
        ]
        for (policy, factor) in policies {
            for screen in try lopsided().verify(policy, on: screens).screens {
                let zoom = screen.layout.device.shortSide / 390
                #expect(
                    screen.deviation ~= 366 * abs(factor(zoom) - zoom),
                    "\(policy.name) \(screen.layout.device.id)")
            }
        }
    }

    @Test func aLargerDeviationThanAllowedIsAnError() throws {
        var options = VerificationOptions()
        options.maxDeviation = 40
        let findings = try lopsided().verify(
            .uniform(), on: [.iPhone13ProMax, .iPhone16ProMax], options: options
        ).findings
        #expect(findings.map(\.device) == ["iphone-16-pro-max"] && findings[0].views == ["box"])
        #expect(findings[0].kind == .deviation && findings[0].amount ~= 366 * 50 / 390)
    }

    /// Two words of 190 pt and a space of 10 take one line from 390 up.
    @Test func rewrappingOnEveryScreen() throws {
        let scene = try LayoutScene("Text") { root in
            let word = String(repeating: "m", count: 19)
            let label = root.addLabel("text", text: "\(word) \(word)", font: .system(20), lines: 0)
            label.put(in: root)
            root.constrain { label.trailing == root.trailing }
        }
        let options = VerificationOptions(layout: LayoutOptions(measurer: BlockMeasurer()))
        for screen in try scene.verify(on: screens, options: options).screens {
            #expect(screen.rewrapped == (screen.layout.device.size.width < 390 ? ["text"] : []))
        }
    }

    @Test func aScaledSceneIsVerifiedAsItIs() throws {
        let scaled = try lopsided().scaled(by: .uniform(), for: .iPhoneSE1)
        let screen = try scaled.verify(on: [.iPhoneSE1]).screens[0]
        #expect(screen.findings.isEmpty && screen.layout.exactFrames[1].maxX ~= 366 * 320 / 390)
    }
}
