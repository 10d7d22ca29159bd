/// The inputs of a layout that a policy can multiply.
public struct ScaledInputs: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The constants of constraints that a view below the root owns.
    public static let innerConstants: ScaledInputs = ScaledInputs(rawValue: 1 << 0)
    /// The constants of constraints that the root owns.
    public static let rootConstants: ScaledInputs = ScaledInputs(rawValue: 1 << 1)
    /// The fonts of labels and buttons.
    public static let labelFonts: ScaledInputs = ScaledInputs(rawValue: 1 << 2)
    /// The fonts of text fields and text views.
    public static let fieldFonts: ScaledInputs = ScaledInputs(rawValue: 1 << 3)
    /// Stack spacing, layout margins, content insets, intrinsic sizes, fixed frames and row heights.
    public static let metrics: ScaledInputs = ScaledInputs(rawValue: 1 << 4)
    /// Everything that can scale. Safe areas and system controls never do.
    public static let all: ScaledInputs = [
        .innerConstants, .rootConstants, .labelFonts, .fieldFonts, .metrics,
    ]
}
