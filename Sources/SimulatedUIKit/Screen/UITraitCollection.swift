import LayoutEngine
import LayoutModel
import TextMetrics

/// The traits of a simulated screen. The style is always light.
public struct UITraitCollection: Hashable, Sendable {
    public let horizontalSizeClass: UIUserInterfaceSizeClass
    public let verticalSizeClass: UIUserInterfaceSizeClass
    public let displayScale: CGFloat
    public let userInterfaceIdiom: UIUserInterfaceIdiom
    public let layoutDirection: UITraitEnvironmentLayoutDirection
    public let preferredContentSizeCategory: UIContentSizeCategory
    public var userInterfaceStyle: UIUserInterfaceStyle { .light }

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

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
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
