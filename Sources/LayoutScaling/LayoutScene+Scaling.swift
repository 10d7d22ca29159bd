import LayoutModel
import ScalingFactors

extension LayoutScene {
    /// The scene with its constants, fonts and sizes scaled for a screen. It starts from the scene as
    /// designed, so scaling a scaled scene never compounds. A launch screen is never scaled, since no code
    /// runs there.
    ///
    /// - Throws: A `LayoutError` if the policy's factor is not between 1e-6 and 1000, one of a plan's is not
    ///   between 0.01 and 100, or its transform gives a value that no scene may have.
    public func scaled(by policy: ScalingPolicy, for device: Device) throws(LayoutError) -> LayoutScene {
        guard !isLaunchScreen else { return unscaled }
        guard let plan = policy.plan else {
            let factor = policy.factor(for: device, baseline: unscaled.scalingBaseline(for: device))
            guard factor >= 1e-6, factor <= 1000 else {
                throw LayoutError(
                    "The policy \(policy.name.quoted) gives \(name.quoted) a factor of \(factor) on \(device.id). "
                        + "Use a factor from 1e-6 to 1000.", file: file)
            }
            var scene = zoomed(policy.inputs, by: factor, unit: 1, under: policy, for: device)
            do { if policy.transform != nil { try scene.validate() } } catch {
                throw LayoutError(
                    "The transform of the policy \(policy.name.quoted) gives a wrong value on \(device.id). "
                        + error.message, file: error.file, line: error.line)
            }
            return scene
        }
        let multipliers = PlanMultipliers(plan, reach: policy.reach, for: unscaled, on: device)
        if let factors = multipliers.factors.first(where: { !$0.isInRange }) {
            throw LayoutError(
                "The plan gives \(name.quoted) \(factors) on \(device.id). Use factors from 0.01 to 100.",
                file: file)
        }
        guard multipliers.factors.contains(where: { $0 != .unscaled }) else { return unscaled }
        return Scaler(policy: policy, multipliers: multipliers).scale(unscaled, for: device)
    }

    /// The design, zoomed: what the scene should look like on a screen, at the size that it was designed at.
    ///
    /// Solved on the returned screen and multiplied by `factor`, it gives the expected frames. What must not or
    /// cannot scale under the policy is enlarged here, so that it ends at its true size.
    package func zoomedDesign(by factor: Double, under policy: ScalingPolicy, for device: Device) -> (
        LayoutScene, Device
    ) {
        var screen = device
        screen.size = device.size.scaled(by: 1 / factor)
        screen.safeArea = device.safeArea.scaled(by: 1 / factor)
        return (zoomed(policy.zoomedInputs, by: factor, unit: factor, under: policy, for: device), screen)
    }

    private func zoomed(
        _ inputs: ScaledInputs, by factor: Double, unit: Double, under policy: ScalingPolicy,
        for device: Device
    )
        -> LayoutScene
    {
        guard factor != 1 || policy.transform != nil else { return unscaled }
        let multipliers = ZoomMultipliers(
            design: unscaled, inputs: inputs, transform: policy.transform, screen: device, factor: factor,
            unit: unit)
        return Scaler(policy: policy, multipliers: multipliers).scale(unscaled, for: device)
    }
}
