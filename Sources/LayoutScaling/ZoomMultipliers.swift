import LayoutModel

/// One factor for each of some inputs, or what the policy's transform makes of it.
struct ZoomMultipliers: Multipliers {
    let design: LayoutScene
    let inputs: ScaledInputs
    let transform: (@Sendable (ScalingInput) -> Double)?
    let screen: Device
    let factor: Double
    let unit: Double

    var zoom: Double? { factor }
    var floorsFrames: Bool { false }

    func prepare(_ scene: inout LayoutScene) {
        func metric(_ value: Double, _ role: SceneLength.Role, _ axis: LayoutAxis?) -> Double {
            multiplier(of: SceneLength(role: role, value: value, axis: axis, view: 0, kind: .view, flags: []))
                / unit
        }
        (scene.factor, scene.pointScale) = (factor, 1 / unit)
        scene.metricScale *= metric(8 * design.metricScale, .margin, nil)
        scene.presentation.width = design.presentation.width.map { $0 * (factor / unit) }
        let isRowHeight = design.presentation.width == nil
        scene.presentation.height = design.presentation.height.map {
            $0 * (isRowHeight ? metric($0, .frameSize, .vertical) : factor / unit)
        }
    }

    func multiplier(of length: SceneLength) -> Double {
        guard inputs.contains(input(of: length)) else { return 1 }
        // A custom spacing counts as part of the view before it.
        if case .spacingAfter = length.role, length.flags.contains(.unscaled) { return 1 }
        guard let transform, length.value != 0, let kind = kind(of: length.role) else { return factor }
        var constraint: String?
        if case .constant(let index, _) = length.role { constraint = design.constraintName(index) }
        let input = ScalingInput(
            kind: kind, value: length.value, factor: factor, screen: screen, axis: length.axis,
            view: design.identifiers[length.view], constraint: constraint)
        let result = transform(input)
        return result == input.scaled ? factor : result / length.value
    }

    private func input(of length: SceneLength) -> ScaledInputs {
        switch length.role {
        case .constant(_, let constraint): constraint.owner == 0 ? .rootConstants : .innerConstants
        case .font: length.kind == .label || length.kind == .button ? .labelFonts : .fieldFonts
        default: .metrics
        }
    }

    /// What a transform is told. What only decorates is no input of its own.
    private func kind(of role: SceneLength.Role) -> ScalingInput.Kind? {
        switch role {
        case .constant(_, let constraint): constraint.first.attribute.isLength ? .size : .gap
        case .intrinsicSize, .imageSize, .wrappingWidth, .centeredSize, .frameSize: .size
        case .frameOrigin, .spacing, .spacingAfter: .gap
        case .margin, .padding: .margin
        case .font: .font
        case .alignmentInset, .cornerRadius, .borderWidth: nil
        }
    }
}
