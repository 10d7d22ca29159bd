/// The reader's Dynamic Type setting, from smallest to largest. The default on iOS is `l`.
public enum TextSizeCategory: String, CaseIterable, Codable, Sendable {
    case xs, s, m, l, xl, xxl, xxxl, ax1, ax2, ax3, ax4, ax5

    /// Reads a short name ("XL", "ax3") or UIKit's ("extraLarge", "accessibility-extra-large"), in any case.
    package init?(name: String) {
        let folded = FoldedName(name)
        let match = zip(Self.allCases, Self.longNames).first { category, longName in
            folded == FoldedName(category.rawValue) || folded == FoldedName(longName)
        }
        guard let match else { return nil }
        self = match.0
    }

    /// UIKit's name for it, such as `extraLarge`.
    package var longName: String { Self.longNames[Self.allCases.prefix { $0 != self }.count] }

    private static let longNames = [
        "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
        "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge",
        "accessibilityExtraExtraLarge", "accessibilityExtraExtraExtraLarge",
    ]
}
