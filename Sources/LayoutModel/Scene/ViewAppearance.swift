/// An sRGB colour. Each part runs from 0 to 1.
public struct LayoutColor: Hashable, Sendable {
    /// The red part.
    package let red: Double
    /// The green part.
    package let green: Double
    /// The blue part.
    package let blue: Double
    /// The opacity.
    package let alpha: Double

    /// Creates a colour. Parts outside 0...1 are clamped.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        func clamped(_ part: Double) -> Double { part >= 0 ? min(part, 1) : 0 }
        self.red = clamped(red)
        self.green = clamped(green)
        self.blue = clamped(blue)
        self.alpha = clamped(alpha)
    }

    /// Reads `#rrggbb` or `#rrggbbaa`.
    public init?(hex: String) {
        let digits = hex.dropFirst()
        guard hex.first == "#", digits.count == 6 || digits.count == 8, digits.allSatisfy(\.isHexDigit),
            let bits = UInt32(digits.count == 6 ? digits + "ff" : digits, radix: 16)
        else { return nil }
        func part(_ shift: UInt32) -> Double { Double((bits >> shift) & 0xFF) / 255 }
        self.init(red: part(24), green: part(16), blue: part(8), alpha: part(0))
    }

    /// The colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque.
    public var hex: String {
        "#"
            + ([red, green, blue] + (alpha < 1 ? [alpha] : [])).map {
                String(String(Int(($0 * 255).rounded()) + 256, radix: 16).dropFirst())
            }.joined()
    }
}

/// Where lines of text sit in their view.
public enum LineAlignment: String, CaseIterable, Sendable {
    case natural, left, center, right
}

/// How a view looks in pictures. None of it moves a frame.
public struct ViewAppearance: Hashable, Sendable {
    /// The fill, or `nil` for none.
    public var background: LayoutColor?
    /// The colour of its text, or `nil` for its kind's usual one.
    public var textColor: LayoutColor?
    /// Where its text sits.
    public var textAlignment: LineAlignment = .natural
    /// The radius of its corners, in points.
    public var cornerRadius: Double = 0
    /// The colour of its border.
    public var borderColor: LayoutColor?
    /// The width of its border, in points.
    public var borderWidth: Double = 0
    /// The opacity of the view and all inside it. At 0 it counts as hidden in checks.
    public var alpha: Double = 1

    /// The background, unless it is clear.
    package var fill: LayoutColor? { background.flatMap { $0.alpha > 0 ? $0 : nil } }

    /// Creates the look of a plain, clear view.
    public init() {}
}
