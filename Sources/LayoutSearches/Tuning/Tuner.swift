import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling

/// Searches for a `Tuning`, from the policy's own factor down to 0.5 in steps of 0.005. A scene may pass at one
/// factor and fail at a smaller one, so every step is tried. Drift does not count.
package struct Tuner: Sendable {
    package static var lowest: Double { 0.5 }
    private static var stepsPerUnit: Double { 200 }

    private let checkers: [SceneChecker]
    private let policy: ScalingPolicy

    /// By scene: what fails on its baseline, which vetoes no factor.
    private var designFaults: [[Finding]] = []

    package init(_ checkers: [SceneChecker], policy: ScalingPolicy) {
        (self.checkers, self.policy) = (checkers, policy)
    }

    /// `progress` is called once for each screen.
    package func tune(on devices: [Device], progress: @Sendable () -> Void) throws(LayoutError) -> Tuning {
        var tuner = self
        tuner.designFaults = checkers.map { _ in [] }
        let trial = Trial(tuner)
        tuner.designFaults = try checkers.indices.map { scene throws(LayoutError) in
            try trial.errors(in: scene, on: checkers[scene].scene.baseline, factor: 1)
        }
        return try tuner.search(on: devices, progress: progress)
    }

    private func search(on devices: [Device], progress: @Sendable () -> Void) throws(LayoutError) -> Tuning {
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
        var advised = policy
        (advised.small.kFor5, advised.small.kFor8) = (kFor5 == 1 ? nil : kFor5, kFor8 == 1 ? nil : kFor8)
        var trial = Trial(self)
        var uncovered: [Device] = []
        for device in devices where try !trial.passes(on: device, factors: factors(of: advised, on: device)) {
            uncovered.append(device)
        }
        // Where the design's own faults are all that there is, a factor would claim more than it does.
        let hasSoundScene = zip(checkers, designFaults).contains { $1.isEmpty && $0.scene.records.count > 1 }
        if !hasSoundScene, designFaults.contains(where: { !$0.isEmpty }),
            screens.allSatisfy({ $0.failedFactor == nil })
        {
            screens = screens.map {
                Tuning.Screen(
                    device: $0.device, ownFactor: $0.ownFactor, factor: nil, obstacles: [], failedFactor: nil,
                    passesUnscaled: false)
            }
        }
        return Tuning(
            screens: screens, kFor5: advised.small.kFor5, kFor8: advised.small.kFor8,
            designFaults: Array(designFaults.joined()), uncovered: uncovered,
            tolerance: try trial.toleranceNeeded(under: advised, on: devices))
    }

    /// Each scene's factor.
    private func factors(of policy: ScalingPolicy, on device: Device) -> [Double] {
        checkers.map { policy.factor(for: device, baseline: $0.scene.scalingBaseline(for: device)) }
    }

    /// `top`, then each step below it down to `bottom`.
    private static func candidates(from top: Double, to bottom: Double) -> [Double] {
        let first = Int((min(top, 1000) * stepsPerUnit - 1e-6).rounded(.down))
        let last = Int((min(bottom, 1000) * stepsPerUnit - 1e-6).rounded(.up))
        return [top] + stride(from: first, through: last, by: -1).map { Double($0) / stepsPerUnit }
    }

    private func largestFactor(on device: Device) throws(LayoutError) -> Tuning.Screen {
        let own = factors(of: policy, on: device)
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
            let left = try trial.errors(in: scene, on: device, factor: min(own[scene], Self.lowest))
            let index = FaultIndex(left.map(\.key))
            lasting += errors.filter { index.contains($0.key) }
        }
        let passesUnscaled = failed == nil ? false : try trial.passes(on: device, factors: own.map { _ in 1 })
        return Tuning.Screen(
            device: device, ownFactor: top, factor: passed, obstacles: lasting.isEmpty ? obstacles : lasting,
            failedFactor: failed,
            passesUnscaled: passesUnscaled)
    }

    /// 1 if the screens pass as they are; `nil` if no multiplier helps.
    private func largestMultiplier(on devices: [Device]) throws(LayoutError) -> Double? {
        var plain = policy
        (plain.small.kFor5, plain.small.kFor8) = (nil, nil)
        let own = devices.map { factors(of: plain, on: $0) }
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
        let sessions: [CheckSession]
        var order: [Int]

        init(_ tuner: Tuner) {
            self.tuner = tuner
            sessions = tuner.checkers.map(CheckSession.init)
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
            let session = sessions[scene]
            let found = try session.check(on: device, under: tuner.policy.fixed(at: factor)).findings
            let designed = tuner.designFaults[scene].flatMap(\.parts).map { fault in
                var moved = fault
                moved.environment.device = device
                return moved
            }
            let failures = session.checker.options.failures(among: found)
            let new = Set(Comparison(from: designed, to: failures).findings(from: .new))
            return failures.filter { $0.parts.contains(where: new.contains) }
        }

        /// The largest drift that fails, in whole points.
        func toleranceNeeded(under policy: ScalingPolicy, on devices: [Device]) throws(LayoutError) -> Double?
        {
            var drifts: [Double] = []
            for session in sessions {
                for device in devices {
                    let check = try session.check(
                        in: session.checker.environment(on: device), under: policy, for: .drift)
                    if !session.checker.options.failures(among: check.findings).isEmpty {
                        drifts.append(check.drift)
                    }
                }
            }
            return drifts.max()?.rounded(.up)
        }
    }
}
