#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// The screen that a design was drawn for.
public struct ScalingBaseline: Hashable, Sendable {
    /// The width in points.
    public let width: CGFloat
    /// The height in points.
    public let height: CGFloat

    /// Names a screen by its size in points.
    public init(width: CGFloat, height: CGFloat) {
        self.width = width
        self.height = height
    }

    /// 320 x 568.
    public static let iPhoneSE1: ScalingBaseline = ScalingBaseline(width: 320, height: 568)
    /// 375 x 667.
    public static let iPhone8: ScalingBaseline = ScalingBaseline(width: 375, height: 667)
    /// 375 x 812.
    public static let iPhoneX: ScalingBaseline = ScalingBaseline(width: 375, height: 812)
    /// 414 x 896.
    public static let iPhone11: ScalingBaseline = ScalingBaseline(width: 414, height: 896)
    /// 390 x 844.
    public static let iPhone13: ScalingBaseline = ScalingBaseline(width: 390, height: 844)
    /// 393 x 852.
    public static let iPhone15: ScalingBaseline = ScalingBaseline(width: 393, height: 852)
    /// 402 x 874.
    public static let iPhone16Pro: ScalingBaseline = ScalingBaseline(width: 402, height: 874)
}
