import LayoutModel
import ScalingFactors

/// One number of a scene that a policy may scale.
struct SceneLength {
    enum Role {
        /// The constant of the constraint at an index.
        case constant(Int, ConstraintRecord)
        case intrinsicSize, imageSize, wrappingWidth, centeredSize
        case frameOrigin, frameSize
        case spacing
        /// A custom spacing, with the flags of the stack that the view is in.
        case spacingAfter(stack: ViewFlags)
        case margin, padding, alignmentInset
        case cornerRadius, borderWidth
        /// The size of a view's first font.
        case font
    }

    let role: Role
    let value: Double
    let axis: LayoutAxis?
    /// Its view, which for a constraint is the first one.
    let view: Int
    let kind: ViewKind
    let flags: ViewFlags

    /// Whether it belongs to UIKit, or to a view that is kept from scaling, so that no policy is asked.
    var isOutOfReach: Bool {
        switch role {
        case .constant, .spacingAfter: false
        case .intrinsicSize, .imageSize, .centeredSize, .alignmentInset:
            kind.isSystemControl || !flags.isDisjoint(with: [.unscaled, .fixedContent])
        case .frameSize: kind.isSystemControl || !flags.isDisjoint(with: [.unscaled, .systemPlaced])
        case .frameOrigin, .margin: !flags.isDisjoint(with: [.unscaled, .systemPlaced])
        case .wrappingWidth, .spacing, .padding, .cornerRadius, .borderWidth, .font: flags.contains(.unscaled)
        }
    }
}

/// What a policy multiplies each kind of length by, on one screen. `Scaler` does the rest.
protocol Multipliers {
    /// The factor that the whole design follows, if there is one.
    var zoom: Double? { get }
    /// The result is in multiples of this many points.
    var unit: Double { get }
    /// Whether floors hold for frames and corners too, and not only for fonts and constraints.
    var floorsFrames: Bool { get }

    /// Scales what belongs to the scene as a whole, before its lengths are.
    func prepare(_ scene: inout LayoutScene)

    func multiplier(of length: SceneLength) -> Double
    /// The policy's floors, as they apply to one view.
    func floors(of view: Int, under stated: ScalingFloors) -> ScalingFloors
    /// Whether a view's fixed lengths are those of a tap target.
    func isTarget(_ view: Int, of kind: ViewKind) -> Bool
    /// The design that a view's plan keeps, if it keeps one.
    func design(of view: Int) -> ScalingPlan.Design?
}

extension Multipliers {
    func floors(of view: Int, under stated: ScalingFloors) -> ScalingFloors { stated }
    func isTarget(_ view: Int, of kind: ViewKind) -> Bool { kind.isTappable }
    func design(of view: Int) -> ScalingPlan.Design? { nil }
}
