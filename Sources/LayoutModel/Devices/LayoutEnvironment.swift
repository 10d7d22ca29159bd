import TextMetrics

/// Everything outside a scene that decides its frames: a screen, and the settings of whoever holds it.
public struct LayoutEnvironment: Hashable, Codable, Sendable {
    /// The screen.
    public var device: Device
    /// Whether leading is the right edge.
    public var isRightToLeft: Bool
    /// The Dynamic Type category.
    public var textSize: TextSizeCategory
    /// The code of the translation shown, such as `de`, or `nil` for the text that the scene was drawn with.
    public var language: String?

    /// Creates an environment. The defaults are the settings that a design is drawn in.
    public init(
        device: Device, isRightToLeft: Bool = false, textSize: TextSizeCategory = .l, language: String? = nil
    ) {
        self.device = device
        self.isRightToLeft = isRightToLeft
        self.textSize = textSize
        self.language = language
    }

    /// What snapshots and accepted findings know it by: the screen's id, then each setting that is not the
    /// default, as in `iphone-13 rtl text-ax3 language-ar`.
    package var key: String {
        device.id + (isRightToLeft ? " rtl" : "") + (textSize == .l ? "" : " text-\(textSize.rawValue)")
            + (language.map { " language-\($0)" } ?? "")
    }

    /// What reports call it: the screen's id, and the text size unless that is the default.
    package var label: String { device.id + (textSize == .l ? "" : " at \(textSize.rawValue)") }

    /// The same settings in a language, which may run from right to left.
    package func translated(into language: String) -> LayoutEnvironment {
        LayoutEnvironment(
            device: device, isRightToLeft: isRightToLeft || Language.isRightToLeft(language),
            textSize: textSize, language: language)
    }

    /// The same settings in the base language.
    package var untranslated: LayoutEnvironment {
        LayoutEnvironment(device: device, isRightToLeft: isRightToLeft, textSize: textSize)
    }

    /// The same settings on another screen.
    package func on(_ device: Device) -> LayoutEnvironment {
        var moved = self
        moved.device = device
        return moved
    }
}

extension LayoutScene {
    /// The environment that the scene was drawn in: its baseline, left to right, at the default text size.
    package var asDesigned: LayoutEnvironment { LayoutEnvironment(device: baseline) }
}
