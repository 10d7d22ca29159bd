import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing

struct FactorTests {
    /// Plain; both multipliers; only `kFor8`; only `kFor5`. The baseline is 390 wide.
    @Test(arguments: [
        ("iphone-se-1", [0.8205, 0.6154, 0.6974, 0.6154]),
        ("iphone-13:zoomed", [0.8205, 0.6154, 0.8205, 0.6154]),
        ("iphone-8", [0.9615, 0.8173, 0.8173, 0.9615]), ("iphone-x", [0.9615, 0.9615, 0.9615, 0.9615]),
        ("iphone-13", [1, 1, 1, 1]), ("iphone-16-pro-max", [1, 1, 1, 1]),
        ("iphone-se-1:landscape", [1, 1, 1, 1]),
    ])
    func theClassicRecipe(name: String, factors: [Double]) throws {
        let policies: [ScalingPolicy] = [
            .classic(), .classic(kFor5: 0.75, kFor8: 0.85), .classic(kFor8: 0.85), .classic(kFor5: 0.75),
        ]
        for (policy, expected) in zip(policies, factors) {
            #expect(abs(policy.factor(for: try Device(named: name), baseline: .iPhone13) - expected) < 5e-5)
        }
    }

    @Test func onlyUniformIsTheSameBothWaysUp() throws {
        let scene = try LayoutScene("Font") { $0.addLabel("label", text: "a", font: .system(17)) }
        func size(_ policy: ScalingPolicy, _ device: Device) throws -> Double? {
            try scene.scaled(by: policy, for: device).text(of: scene.view("label"))?.runs[0].font.size
        }
        let scaled = 17 * 375.0 / 390
        #expect(
            try size(.uniform(), .iPhone8) ~= scaled && size(.uniform(), Device.iPhone8.landscape) ~= scaled)
        #expect(try size(.classic(), .iPhone8) ~= scaled && size(.classic(), Device.iPhone8.landscape) ~= 17)
    }

    @Test func uniformEnlargesOnlyAsFarAsItIsLet() {
        let factors: [Double] = [1, 1.05, 2].map {
            ScalingPolicy.uniform(maxFactor: $0).factor(for: .iPhone16ProMax, baseline: .iPhone13)
        }
        #expect(factors == [1, 1.05, 440.0 / 390])
        let turned = ScalingPolicy.uniform(kFor5: 0.5).factor(
            for: Device.iPhoneSE1.landscape, baseline: .iPhone13)
        #expect(turned ~= (160.0 / 390))
    }

    @Test func scalingNeverCompounds() throws {
        let scene = try LayoutScene("Once") { root in root.addView("box").put(in: root, width: 39, height: 39)
        }
        let twice = try scene.scaled(by: .uniform(), for: .iPhone8).scaled(by: .uniform(), for: .iPhoneSE1)
        #expect(try twice.solved(on: .iPhoneSE1).exact("box").width ~= 32)
        #expect(try twice.scaled(by: .none, for: .iPhoneSE1).solved().exact("box").width ~= 39)
    }

    @Test func floorsAndMarksHoldThingsAtTheirTrueSize() throws {
        let scene = try LayoutScene("Kept") { root in
            root.addView("line").put(in: root, width: 100, height: 0.5)
            root.addImage("icon", width: 40, height: 40)
            root.addLabel("small", text: "a", font: .system(12))
            root.addLabel("tiny", text: "a", font: .system(9))
            root.addControl("toggle", .switch)
            let (tap, named) = (root.addView("tap"), root.addView("named"))
            root.constrain {
                (tap.height == 44).unscaled()
                named.height == 30
            }
        }
        var policy = ScalingPolicy.uniform().fixed(at: 0.5)
        (policy.minimumLength, policy.minimumFontSize) = (1, 11)
        (policy.unscaledViews, policy.unscaledConstraints) = (["icon"], ["named.height == 30"])
        let layout = try scene.scaled(by: policy, for: .iPhone8).solved(
            options: LayoutOptions(measurer: BlockMeasurer()))
        let heights = try ["line", "icon", "small", "tiny", "toggle", "tap", "named"].map {
            try layout.exact($0).height
        }
        #expect(heights.elementsEqual([0.5, 40, 11, 9, 31, 44, 30]) { $0 ~= $1 })
        #expect(try layout.exact("line").width ~= 50)
    }

    @Test func aFactorOutOfRangeIsAnError() throws {
        let scene = try LayoutScene("Any") { _ in }
        for factor in [0, -1, .nan, .infinity] {
            #expect(throws: LayoutError.self) {
                try scene.scaled(by: .uniform().fixed(at: factor), for: .iPhone8)
            }
        }
    }
}
