import LayoutModel

/// A colour for pictures, in sRGB.
public final class UIColor: Hashable, Sendable {
    /// The same colour, for a layer.
    public let cgColor: CGColor

    /// Wraps a layer's colour.
    public init(cgColor: CGColor) { self.cgColor = cgColor }

    /// Takes sRGB components from 0 to 1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Takes the components as sRGB, with no conversion.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Makes a grey, from 0 for black to 1 for white.
    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    /// Converts to sRGB. Each argument runs from 0 to 1.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func part(_ offset: CGFloat) -> CGFloat {
            let sector = (offset + hue * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: part(5), green: part(3), blue: part(1), alpha: alpha)
    }

    /// Grey for any name: there is no asset catalog.
    public convenience init?(named name: String) { self.init(white: 0.5, alpha: 1) }

    /// Asks once, for the current traits.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        self.init(cgColor: dynamicProvider(.current).cgColor)
    }

    /// The same colour with its opacity replaced.
    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(red: modelled.red, green: modelled.green, blue: modelled.blue, alpha: alpha)
    }

    /// Whether all four components are equal.
    public static func == (left: UIColor, right: UIColor) -> Bool { left.cgColor == right.cgColor }
    /// Hashes the components.
    public func hash(into hasher: inout Hasher) { hasher.combine(cgColor) }

    var modelled: LayoutColor { cgColor.modelled }
}

extension UIColor: _ExpressibleByColorLiteral {
    /// What `#colorLiteral` calls.
    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }
}

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

/// A colour, as a layer takes it.
public struct CGColor: Hashable, Sendable {
    let modelled: LayoutColor

    /// Takes sRGB components from 0 to 1.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        modelled = LayoutColor(red: red, green: green, blue: blue, alpha: alpha)
    }
}
