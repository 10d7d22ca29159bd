/// UIKit's named colours, in the light style.
extension UIColor {
    /// #000000 in pictures.
    public static var black: UIColor { UIColor(rgba: 0x0000_00FF) }
    /// #555555 in pictures.
    public static var darkGray: UIColor { UIColor(rgba: 0x5555_55FF) }
    /// #808080 in pictures.
    public static var gray: UIColor { UIColor(rgba: 0x8080_80FF) }
    /// #AAAAAA in pictures.
    public static var lightGray: UIColor { UIColor(rgba: 0xAAAA_AAFF) }
    /// #FFFFFF in pictures.
    public static var white: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    /// #FF0000 in pictures.
    public static var red: UIColor { UIColor(rgba: 0xFF00_00FF) }
    /// #00FF00 in pictures.
    public static var green: UIColor { UIColor(rgba: 0x00FF_00FF) }
    /// #0000FF in pictures.
    public static var blue: UIColor { UIColor(rgba: 0x0000_FFFF) }
    /// #00FFFF in pictures.
    public static var cyan: UIColor { UIColor(rgba: 0x00FF_FFFF) }
    /// #FFFF00 in pictures.
    public static var yellow: UIColor { UIColor(rgba: 0xFFFF_00FF) }
    /// #FF00FF in pictures.
    public static var magenta: UIColor { UIColor(rgba: 0xFF00_FFFF) }
    /// #FF8000 in pictures.
    public static var orange: UIColor { UIColor(rgba: 0xFF80_00FF) }
    /// #800080 in pictures.
    public static var purple: UIColor { UIColor(rgba: 0x8000_80FF) }
    /// #996633 in pictures.
    public static var brown: UIColor { UIColor(rgba: 0x9966_33FF) }
    /// No colour at all.
    public static var clear: UIColor { UIColor(rgba: 0x0000_0000) }

    /// #FF3B30 in pictures.
    public static var systemRed: UIColor { UIColor(rgba: 0xFF3B_30FF) }
    /// #FF9500 in pictures.
    public static var systemOrange: UIColor { UIColor(rgba: 0xFF95_00FF) }
    /// #FFCC00 in pictures.
    public static var systemYellow: UIColor { UIColor(rgba: 0xFFCC_00FF) }
    /// #34C759 in pictures.
    public static var systemGreen: UIColor { UIColor(rgba: 0x34C7_59FF) }
    /// #00C7BE in pictures.
    public static var systemMint: UIColor { UIColor(rgba: 0x00C7_BEFF) }
    /// #30B0C7 in pictures.
    public static var systemTeal: UIColor { UIColor(rgba: 0x30B0_C7FF) }
    /// #32ADE6 in pictures.
    public static var systemCyan: UIColor { UIColor(rgba: 0x32AD_E6FF) }
    /// #007AFF in pictures.
    public static var systemBlue: UIColor { UIColor(rgba: 0x007A_FFFF) }
    /// #5856D6 in pictures.
    public static var systemIndigo: UIColor { UIColor(rgba: 0x5856_D6FF) }
    /// #AF52DE in pictures.
    public static var systemPurple: UIColor { UIColor(rgba: 0xAF52_DEFF) }
    /// #FF2D55 in pictures.
    public static var systemPink: UIColor { UIColor(rgba: 0xFF2D_55FF) }
    /// #A2845E in pictures.
    public static var systemBrown: UIColor { UIColor(rgba: 0xA284_5EFF) }
    /// #8E8E93 in pictures.
    public static var systemGray: UIColor { UIColor(rgba: 0x8E8E_93FF) }
    /// #AEAEB2 in pictures.
    public static var systemGray2: UIColor { UIColor(rgba: 0xAEAE_B2FF) }
    /// #C7C7CC in pictures.
    public static var systemGray3: UIColor { UIColor(rgba: 0xC7C7_CCFF) }
    /// #D1D1D6 in pictures.
    public static var systemGray4: UIColor { UIColor(rgba: 0xD1D1_D6FF) }
    /// #E5E5EA in pictures.
    public static var systemGray5: UIColor { UIColor(rgba: 0xE5E5_EAFF) }
    /// #F2F2F7 in pictures.
    public static var systemGray6: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    /// #007AFF in pictures.
    public static var tintColor: UIColor { UIColor(rgba: 0x007A_FFFF) }

    /// #000000 in pictures.
    public static var label: UIColor { UIColor(rgba: 0x0000_00FF) }
    /// #3C3C43 in pictures, 60% opaque.
    public static var secondaryLabel: UIColor { UIColor(rgba: 0x3C3C_4399) }
    /// #3C3C43 in pictures, 30% opaque.
    public static var tertiaryLabel: UIColor { UIColor(rgba: 0x3C3C_434C) }
    /// #3C3C43 in pictures, 18% opaque.
    public static var quaternaryLabel: UIColor { UIColor(rgba: 0x3C3C_432E) }
    /// #3C3C43 in pictures, 30% opaque.
    public static var placeholderText: UIColor { UIColor(rgba: 0x3C3C_434C) }
    /// #000000 in pictures.
    public static var darkText: UIColor { UIColor(rgba: 0x0000_00FF) }
    /// #FFFFFF in pictures, 60% opaque.
    public static var lightText: UIColor { UIColor(rgba: 0xFFFF_FF99) }
    /// #007AFF in pictures.
    public static var link: UIColor { UIColor(rgba: 0x007A_FFFF) }
    /// #3C3C43 in pictures, 29% opaque.
    public static var separator: UIColor { UIColor(rgba: 0x3C3C_434A) }
    /// #C6C6C8 in pictures.
    public static var opaqueSeparator: UIColor { UIColor(rgba: 0xC6C6_C8FF) }
    /// #FFFFFF in pictures.
    public static var systemBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    /// #F2F2F7 in pictures.
    public static var secondarySystemBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    /// #FFFFFF in pictures.
    public static var tertiarySystemBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    /// #F2F2F7 in pictures.
    public static var systemGroupedBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    /// #FFFFFF in pictures.
    public static var secondarySystemGroupedBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    /// #F2F2F7 in pictures.
    public static var tertiarySystemGroupedBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    /// #787880 in pictures, 20% opaque.
    public static var systemFill: UIColor { UIColor(rgba: 0x7878_8033) }
    /// #787880 in pictures, 16% opaque.
    public static var secondarySystemFill: UIColor { UIColor(rgba: 0x7878_8029) }
    /// #767680 in pictures, 12% opaque.
    public static var tertiarySystemFill: UIColor { UIColor(rgba: 0x7676_801F) }
    /// #747480 in pictures, 8% opaque.
    public static var quaternarySystemFill: UIColor { UIColor(rgba: 0x7474_8014) }

    private convenience init(rgba: UInt32) {
        func part(_ shift: UInt32) -> CGFloat { CGFloat((rgba >> shift) & 0xFF) / 255 }
        self.init(red: part(24), green: part(16), blue: part(8), alpha: part(0))
    }
}
