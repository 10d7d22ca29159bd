import LayoutEngine
import LayoutModel
import LayoutScaling
import SimulatedUIKit
import TestSupport
import Testing
import UIKitScaling

/// Holds the frames that an app gets to those that CI checks, on random screens.
@MainActor @Suite struct AgreementTests {
    /// The phones, two with Display Zoom, and two that no plan lists.
    private nonisolated static let screens =
        Device.phones + Device.zoomedPhones.suffix(2) + [
            Device(width: 456, height: 990, scale: 3), Device(width: 360, height: 780),
        ]

    /// One call in an app, and the policy that stands for it.
    private struct Call {
        let policy: ScalingPolicy
        let run: (UIView) -> Void
    }

    private func someFactors(_ random: inout SeededGenerator) -> ScaleFactors {
        func factor(from least: Int) -> Double {
            random.chance(percent: 20) ? 1 : random.points(least...120) / 100
        }
        return ScaleFactors(
            horizontalGaps: factor(from: 30), verticalGaps: factor(from: 30), sizes: factor(from: 50),
            fonts: factor(from: 60), widths: factor(from: 50))
    }

    /// One call of each sort, in a random order.
    private func calls(_ random: inout SeededGenerator, on screen: RandomHierarchy) -> [Call] {
        let floors = ScalingFloors(
            fontSize: random.points(0...14), hairline: random.points(0...2), tapTarget: random.points(20...50)
        )
        let plan = ScalingPlan(
            screens: Device.phones.map {
                ScalingPlan.Screen(
                    width: $0.size.width, height: $0.size.height, top: $0.safeArea.top,
                    factors: someFactors(&random))
            },
            floors: floors, unscaledViews: Set(screen.viewNames.filter { _ in random.chance(percent: 10) }),
            unscaledConstraints: Set(screen.constraintNames.filter { _ in random.chance(percent: 10) }))
        // An app's plan, with an exception for some of the phones.
        var design = plan
        design.design = ScalingPlan.Design(
            width: random.pick([320, 375, 390, 440]), guardsControls: random.chance(percent: 50),
            shrinksText: random.chance(percent: 50))
        design.screens.removeAll { _ in random.chance(percent: 70) }
        let factors = someFactors(&random)
        var classic = ScalingPolicy.classic(kFor8: 0.8)
        classic.floors = floors
        return [
            Call(policy: .plan(plan)) { $0.scale(plan: plan) },
            Call(policy: .plan(design)) { view in
                // It is made at every layout.
                for _ in 0..<2 { view.scale(plan: ScalingPlan(scenes: ["UIViewController": design])) }
            },
            Call(policy: .factors(factors)) { $0.scale(factors: factors) },
            Call(policy: .none) { $0.scale(factors: .unscaled) },
            Call(policy: classic) { $0.scale(kFor8: 0.8, floors: floors) },
        ].shuffled(using: &random)
    }

    /// The views whose frames in the app are not those of the design under the policy.
    private func differences(_ screen: RandomHierarchy, from design: LayoutScene, under policy: ScalingPolicy)
        throws -> [String]
    {
        let device = UIScreen.main.device
        let expected = try design.scaled(by: policy, for: device).solved(on: device)
        let actual = try screen.controller.layoutScene().solved()
        try #require(actual.scene.identifiers == design.identifiers)
        return zip(design.identifiers, zip(actual.exactFrames, expected.exactFrames))
            .filter { !($1.0.edgeDistance(to: $1.1) < 1e-6) }.map { "\($0): \($1.0), not \($1.1)" }
            + design.identifiers.indices.filter { view in
                abs(actual.scene[details: view].minimumScale - expected.scene[details: view].minimumScale)
                    > 1e-6
            }.map { "\(design.identifiers[$0]) shrinks its text otherwise" }
    }

    /// The calls follow one another on the same views, so each must also undo the one before.
    @Test(arguments: screens.indices, 0..<3)
    func everyCallGivesTheCheckedFrames(phone: Int, round: Int) throws {
        let seed = 100 * round + phone
        let design = try RandomHierarchy(seed: seed).controller.layoutScene()
        try UIScreen.simulate(Self.screens[phone]) {
            let screen = RandomHierarchy(seed: seed)
            var random = screen.random
            for call in calls(&random, on: screen) {
                call.run(screen.controller.view)
                let wrong = try differences(screen, from: design, under: call.policy)
                try #require(wrong.first == nil, "\(call.policy.name)")
            }
        }
    }

    @Test(arguments: Device.phones.indices)
    func uniformScalingGivesTheCheckedFrames(phone: Int) throws {
        func make() -> RandomHierarchy { RandomHierarchy(seed: -1 - phone, spansSuperviews: false) }
        let design = try make().controller.layoutScene()
        var policy = ScalingPolicy.uniform(maxFactor: 2, kFor8: 0.8)
        policy.floors = ScalingFloors()
        try UIScreen.simulate(Device.phones[phone]) {
            let screen = make()
            screen.controller.view.scaleUniformly(maxFactor: 2, kFor8: 0.8, floors: ScalingFloors())
            let scaled = try differences(screen, from: design, under: policy)
            screen.controller.view.scale(factors: .unscaled)
            let restored = try differences(screen, from: design, under: .none)
            #expect(scaled.first == nil)
            #expect(restored.first == nil)
        }
    }

    @Test(arguments: ScaleFactors.Part.allCases.indices)
    func theComparisonNoticesOneWrongFactor(part: Int) throws {
        let screen = RandomHierarchy(seed: 1)
        let design = try screen.controller.layoutScene()
        var factors = ScaleFactors.unscaled
        factors[ScaleFactors.Part.allCases[part]] = 0.95
        screen.controller.view.scale(factors: factors)
        #expect(try !differences(screen, from: design, under: .none).isEmpty)
    }
}
