import LayoutEngine
import LayoutModel
import LayoutScaling

/// The largest scale factors at which some scenes have no conflict and no regression error.
package struct Tuning: Sendable {
    package struct Screen: Sendable {
        package let device: Device
        /// The policy's own factor; where baselines differ, the largest.
        package let ownFactor: Double
        /// The largest factor that passes, if any does.
        package let factor: Double?
        /// The errors at `failedFactor`: the step above `factor`, or the policy's own if none passes. Then they
        /// are those that the lowest factor leaves too, if it leaves any.
        package let obstacles: [Finding]
        package let failedFactor: Double?
        /// Whether `kFor5` or `kFor8` applies to it.
        package let takesMultiplier: Bool
    }

    package let screens: [Screen]
    package let kFor5: Double?
    package let kFor8: Double?
}

/// Searches for a `Tuning`. Passing need not be monotonic, so every step is tried, from the top down.
package struct Tuner: Sendable {
    package static var lowest: Double { 0.5 }
    private static var stepsPerUnit: Double { 200 }

    private let checkers: [SceneChecker]
    private let policy: ScalingPolicy
    private let counts: [@Sendable (Finding) -> Bool]
    private let failing: Severity

    /// With each scene comes a test of whether a finding counts, or is ignored.
    package init(
        _ scenes: [(checker: SceneChecker, counts: @Sendable (Finding) -> Bool)], policy: ScalingPolicy,
        failingFrom failing: Severity = .error
    ) {
        self.checkers = scenes.map(\.checker)
        self.counts = scenes.map(\.counts)
        self.policy = policy
        self.failing = failing
    }

    /// `progress` is called once for each screen.
    package func tune(on devices: [Device], progress: @Sendable () -> Void) throws(LayoutError) -> Tuning {
        var screens: [Tuning.Screen] = []
        let results = devices.parallelMap { device -> Result<Tuning.Screen, LayoutError> in
            defer { progress() }
            return Result { () throws(LayoutError) in try largestFactor(on: device) }
        }
        for result in results { screens.append(try result.get()) }

        let narrow = devices.filter(policy.small.takesKFor5)
        let kFor5 = try largestMultiplier(on: narrow)
        // With no kFor5, the narrowest screens fall through to kFor8, and must still pass.
        let short = devices.filter { policy.small.takesKFor8($0) && (kFor5 == 1 || !narrow.contains($0)) }
        let kFor8 = try largestMultiplier(on: short)
        return Tuning(screens: screens, kFor5: kFor5 == 1 ? nil : kFor5, kFor8: kFor8 == 1 ? nil : kFor8)
    }

    /// `top`, then each step below it down to `bottom`.
    private static func candidates(from top: Double, to bottom: Double) -> [Double] {
        let first = Int((min(top, 1000) * stepsPerUnit - 1e-6).rounded(.down))
        let last = Int((min(bottom, 1000) * stepsPerUnit - 1e-6).rounded(.up))
        return [top] + stride(from: first, through: last, by: -1).map { Double($0) / stepsPerUnit }
    }

    private func largestFactor(on device: Device) throws(LayoutError) -> Tuning.Screen {
        let own = checkers.map { policy.factor(for: device, baseline: $0.scene.baseline) }
        let top = own.max() ?? 1
        var trial = Trial(self)
        var (passed, failed): (Double?, Double?) = (nil, nil)
        for factor in Self.candidates(from: top, to: Self.lowest) where passed == nil {
            if try trial.passes(on: device, factors: own.map { min($0, factor) }) {
                passed = factor
            } else {
                failed = factor
            }
        }
        if passed == nil { failed = top }
        var obstacles: [Finding] = []
        var lasting: [Finding] = []
        for scene in checkers.indices {
            guard let failed else { break }
            let errors = try trial.errors(in: scene, on: device, factor: min(own[scene], failed))
            obstacles += errors
            guard passed == nil, !errors.isEmpty else { continue }
            let left = Set(
                try trial.errors(in: scene, on: device, factor: min(own[scene], Self.lowest)).map(\.identity))
            lasting += errors.filter { left.contains($0.identity) }
        }
        return Tuning.Screen(
            device: device, ownFactor: top, factor: passed, obstacles: lasting.isEmpty ? obstacles : lasting,
            failedFactor: failed,
            takesMultiplier: policy.small.takesKFor5(device) || policy.small.takesKFor8(device))
    }

    /// 1 if the screens pass as they are; `nil` if no multiplier helps.
    private func largestMultiplier(on devices: [Device]) throws(LayoutError) -> Double? {
        var plain = policy
        (plain.small.kFor5, plain.small.kFor8) = (nil, nil)
        let own = devices.map { device in
            checkers.map { plain.factor(for: device, baseline: $0.scene.baseline) }
        }
        var trial = Trial(self)
        search: for multiplier in Self.candidates(from: 1, to: Self.lowest / (own.joined().max() ?? 1)) {
            for (device, factors) in zip(devices, own) {
                guard try trial.passes(on: device, factors: factors.map { $0 * multiplier }) else {
                    continue search
                }
            }
            return multiplier
        }
        return nil
    }

    /// One thread's solver sessions, with the scene that failed last first in line.
    private struct Trial {
        let tuner: Tuner
        let sessions: [LayoutSession]
        var order: [Int]

        init(_ tuner: Tuner) {
            self.tuner = tuner
            sessions = tuner.checkers.map { $0.makeSession() }
            order = Array(sessions.indices)
        }

        mutating func passes(on device: Device, factors: [Double]) throws(LayoutError) -> Bool {
            for (place, scene) in order.enumerated()
            where try !errors(in: scene, on: device, factor: factors[scene]).isEmpty {
                order.insert(order.remove(at: place), at: 0)
                return false
            }
            return true
        }

        func errors(in scene: Int, on device: Device, factor: Double) throws(LayoutError) -> [Finding] {
            let checker = tuner.checkers[scene]
            let layout = try sessions[scene].solve(
                checker.scene, scaledBy: tuner.policy.fixed(at: factor), on: device)
            return (layout.conflictFindings() + checker.regressions(of: layout)).filter {
                $0.severity >= tuner.failing && tuner.counts[scene]($0)
            }
        }
    }
}
