/// UIKit's named colours, in the light style.
extension UIColor {
    public static var black: UIColor { UIColor(rgba: 0x0000_00FF) }
    public static var darkGray: UIColor { UIColor(rgba: 0x5555_55FF) }
    public static var gray: UIColor { UIColor(rgba: 0x8080_80FF) }
    public static var lightGray: UIColor { UIColor(rgba: 0xAAAA_AAFF) }
    public static var white: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    public static var red: UIColor { UIColor(rgba: 0xFF00_00FF) }
    public static var green: UIColor { UIColor(rgba: 0x00FF_00FF) }
    public static var blue: UIColor { UIColor(rgba: 0x0000_FFFF) }
    public static var cyan: UIColor { UIColor(rgba: 0x00FF_FFFF) }
    public static var yellow: UIColor { UIColor(rgba: 0xFFFF_00FF) }
    public static var magenta: UIColor { UIColor(rgba: 0xFF00_FFFF) }
    public static var orange: UIColor { UIColor(rgba: 0xFF80_00FF) }
    public static var purple: UIColor { UIColor(rgba: 0x8000_80FF) }
    public static var brown: UIColor { UIColor(rgba: 0x9966_33FF) }
    public static var clear: UIColor { UIColor(rgba: 0x0000_0000) }

    public static var systemRed: UIColor { UIColor(rgba: 0xFF3B_30FF) }
    public static var systemOrange: UIColor { UIColor(rgba: 0xFF95_00FF) }
    public static var systemYellow: UIColor { UIColor(rgba: 0xFFCC_00FF) }
    public static var systemGreen: UIColor { UIColor(rgba: 0x34C7_59FF) }
    public static var systemMint: UIColor { UIColor(rgba: 0x00C7_BEFF) }
    public static var systemTeal: UIColor { UIColor(rgba: 0x30B0_C7FF) }
    public static var systemCyan: UIColor { UIColor(rgba: 0x32AD_E6FF) }
    public static var systemBlue: UIColor { UIColor(rgba: 0x007A_FFFF) }
    public static var systemIndigo: UIColor { UIColor(rgba: 0x5856_D6FF) }
    public static var systemPurple: UIColor { UIColor(rgba: 0xAF52_DEFF) }
    public static var systemPink: UIColor { UIColor(rgba: 0xFF2D_55FF) }
    public static var systemBrown: UIColor { UIColor(rgba: 0xA284_5EFF) }
    public static var systemGray: UIColor { UIColor(rgba: 0x8E8E_93FF) }
    public static var systemGray2: UIColor { UIColor(rgba: 0xAEAE_B2FF) }
    public static var systemGray3: UIColor { UIColor(rgba: 0xC7C7_CCFF) }
    public static var systemGray4: UIColor { UIColor(rgba: 0xD1D1_D6FF) }
    public static var systemGray5: UIColor { UIColor(rgba: 0xE5E5_EAFF) }
    public static var systemGray6: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    public static var tintColor: UIColor { UIColor(rgba: 0x007A_FFFF) }

    public static var label: UIColor { UIColor(rgba: 0x0000_00FF) }
    public static var secondaryLabel: UIColor { UIColor(rgba: 0x3C3C_4399) }
    public static var tertiaryLabel: UIColor { UIColor(rgba: 0x3C3C_434C) }
    public static var quaternaryLabel: UIColor { UIColor(rgba: 0x3C3C_432E) }
    public static var placeholderText: UIColor { UIColor(rgba: 0x3C3C_434C) }
    public static var darkText: UIColor { UIColor(rgba: 0x0000_00FF) }
    public static var lightText: UIColor { UIColor(rgba: 0xFFFF_FF99) }
    public static var link: UIColor { UIColor(rgba: 0x007A_FFFF) }
    public static var separator: UIColor { UIColor(rgba: 0x3C3C_434A) }
    public static var opaqueSeparator: UIColor { UIColor(rgba: 0xC6C6_C8FF) }
    public static var systemBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    public static var secondarySystemBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    public static var tertiarySystemBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    public static var systemGroupedBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    public static var secondarySystemGroupedBackground: UIColor { UIColor(rgba: 0xFFFF_FFFF) }
    public static var tertiarySystemGroupedBackground: UIColor { UIColor(rgba: 0xF2F2_F7FF) }
    public static var systemFill: UIColor { UIColor(rgba: 0x7878_8033) }
    public static var secondarySystemFill: UIColor { UIColor(rgba: 0x7878_8029) }
    public static var tertiarySystemFill: UIColor { UIColor(rgba: 0x7676_801F) }
    public static var quaternarySystemFill: UIColor { UIColor(rgba: 0x7474_8014) }

    private convenience init(rgba: UInt32) {
        func part(_ shift: UInt32) -> CGFloat { CGFloat((rgba >> shift) & 0xFF) / 255 }
        self.init(red: part(24), green: part(16), blue: part(8), alpha: part(0))
    }
}
