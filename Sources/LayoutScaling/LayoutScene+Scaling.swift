import LayoutModel

extension LayoutScene {
    /// The scene with its constants, fonts and sizes scaled for a screen. It starts from the scene as
    /// designed, so scaling a scaled scene never compounds.
    ///
    /// - Throws: A `LayoutError` if the policy's factor is not between 1e-6 and 1000.
    public func scaled(by policy: ScalingPolicy, for device: Device) throws(LayoutError) -> LayoutScene {
        let factor = policy.factor(for: device, baseline: baseline)
        guard factor >= 1e-6, factor <= 1000 else {
            throw LayoutError(
                "The policy \(policy.name.quoted) gives \(name.quoted) a factor of \(factor) on \(device.id). "
                    + "Use a factor from 1e-6 to 1000.", file: file)
        }
        return Scaler(policy: policy, inputs: policy.inputs, factor: factor, unit: 1).scale(unscaled)
    }

    /// What this scaled scene should look like, at the size that it was designed at.
    ///
    /// Solved on the returned screen and multiplied by the factor, it gives the expected frames: the design,
    /// zoomed. What must not or cannot scale is enlarged here, so that it ends at its true size.
    package func zoomedDesign(under policy: ScalingPolicy, for device: Device) -> (LayoutScene, Device) {
        var screen = device
        screen.size = device.size.scaled(by: 1 / factor)
        screen.safeArea = device.safeArea.scaled(by: 1 / factor)
        return (Scaler(policy: policy, inputs: .all, factor: factor, unit: factor).scale(unscaled), screen)
    }
}
