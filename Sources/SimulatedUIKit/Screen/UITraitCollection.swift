import LayoutEngine
import LayoutModel
import TextMetrics

/// The traits of a simulated screen. The style is always light.
public struct UITraitCollection: Hashable, Sendable {
    /// The device's class of width, the way that it is held.
    public let horizontalSizeClass: UIUserInterfaceSizeClass
    /// The device's class of height, the way that it is held.
    public let verticalSizeClass: UIUserInterfaceSizeClass
    /// Pixels per point.
    public let displayScale: CGFloat
    /// `pad` if the screen's short side is 700 points or more, else `phone`.
    public let userInterfaceIdiom: UIUserInterfaceIdiom
    /// The direction in the options of `UIScreen.simulate`.
    public let layoutDirection: UITraitEnvironmentLayoutDirection
    /// The text size in the options of `UIScreen.simulate`.
    public let preferredContentSizeCategory: UIContentSizeCategory
    /// Always `light`.
    public var userInterfaceStyle: UIUserInterfaceStyle { .light }

    /// The traits of `UIScreen.main`.
    public static var current: UITraitCollection { UIScreen.main.traitCollection }

    init(_ device: Device, options: LayoutOptions) {
        horizontalSizeClass = device.widthClass == .compact ? .compact : .regular
        verticalSizeClass = device.heightClass == .compact ? .compact : .regular
        displayScale = device.scale
        userInterfaceIdiom = device.shortSide >= 700 ? .pad : .phone
        layoutDirection = options.isRightToLeft ? .rightToLeft : .leftToRight
        let rank = TextSizeCategory.allCases.firstIndex(of: options.textSize)
        preferredContentSizeCategory = rank.flatMap(UIContentSizeCategory.init) ?? .large
    }
}

/// The reader's Dynamic Type setting.
public enum UIContentSizeCategory: Int, Comparable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    /// Whether it is one of the five largest.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
    /// Whether the left one makes smaller text.
    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// The room along one axis.
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }

/// The kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
}

/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

/// The side that leads in a view.
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

/// The side that leads on a screen.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// Whether a view follows the screen's direction.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}
