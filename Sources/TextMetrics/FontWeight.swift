/// The weight of a font, from lightest to heaviest, with UIKit's names.
public enum FontWeight: String, CaseIterable, Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    /// The position in `allCases`.
    package var rank: Int {
        switch self {
        case .ultraLight: 0
        case .thin: 1
        case .light: 2
        case .regular: 3
        case .medium: 4
        case .semibold: 5
        case .bold: 6
        case .heavy: 7
        case .black: 8
        }
    }

    /// The weight that a name such as "Avenir-Heavy" states, or nil if it states none.
    package init?(fontName: String) {
        // Only what follows the hyphen is the style: "BlackOpsOne-Regular" is regular.
        let style = FoldedName(String(fontName.split(separator: "-").last ?? ""))
        guard let match = Self.words.first(where: { style.contains($0.word) }) else { return nil }
        self = match.weight
    }

    /// Compounds come before the words that they contain.
    private static let words: [(word: String, weight: FontWeight)] = [
        ("ultralight", .ultraLight), ("extralight", .thin), ("semibold", .semibold), ("demi", .semibold),
        ("extrabold", .heavy), ("ultrabold", .heavy), ("bold", .bold), ("heavy", .heavy), ("black", .black),
        ("medium", .medium), ("light", .light), ("thin", .thin),
    ]
}
