import LayoutModel
import ScalingFactors

/// What a call of `view.scale(plan:)` does not scale by that plan. Views go by their ids.
package struct PlanReach: Sendable {
    /// A length that code sets, or a view that it adds, after the call.
    package enum Setting: Hashable, Sendable {
        case view(String)
        case font(of: String)
        case frame(of: String)
        case image(of: String)
        /// Its margins, its padding, or a stack's spacing.
        case spacing(of: String)
        /// A constraint, by its anchors. Its rule would not do, since that has the constant.
        case constant([String])

        package init(constantOf record: ConstraintRecord, in scene: LayoutScene) {
            self = .constant(
                [record.first, record.second].compactMap { anchor in
                    anchor.map { "\(scene.identifiers[Int($0.view)]).\($0.attribute.rawValue)" }
                })
        }

        /// What a plan file calls it.
        package var name: String {
            switch self {
            case .view(let id): id
            case .font(let id): id + ".font"
            case .frame(let id): id + ".frame"
            case .image(let id): id + ".image"
            case .spacing(let id): id + ".spacing"
            case .constant(let anchors): anchors.joined(separator: " to ")
            }
        }
    }

    /// Each keeps the value that the code gives it. It has a place if a line there undoes what the call did.
    package var late: [Setting: Place?] = [:]
    /// The views at which the plan stops, such as another controller's, each with the plan that takes over.
    package var inner: [String: ScalingPlan] = [:]

    package init() {}

    /// Whether the call has no lasting effect on a length of a scene.
    func misses(_ length: SceneLength, in scene: LayoutScene) -> Bool {
        guard !late.isEmpty else { return false }
        let id = scene.identifiers[length.view]
        let setting: Setting? =
            switch length.role {
            case .constant(_, let record): Setting(constantOf: record, in: scene)
            case .font: .font(of: id)
            case .frameOrigin, .frameSize: .frame(of: id)
            case .intrinsicSize, .imageSize, .alignmentInset: .image(of: id)
            case .spacing, .margin, .padding: .spacing(of: id)
            default: nil
            }
        return late[.view(id)] != nil || setting.flatMap { late[$0] } != nil
    }
}

extension ScalingPlan {
    package func factors(on device: Device) -> ScaleFactors {
        factors(
            for: ScalingWindow(
                width: device.size.width, height: device.size.height, top: device.safeArea.top,
                isOnPad: device.isPad))
    }
}
