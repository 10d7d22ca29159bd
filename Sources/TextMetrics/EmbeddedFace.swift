/// The part of the embedded table that stands for a font. Widths are in em.
struct EmbeddedFace {
    enum Family {
        case system, sans, monospaced

        init(of font: TextFont) {
            guard let name = font.customName.map(FoldedName.init) else {
                self = .system
                return
            }
            if name.hasPrefix("helvetica") || name.hasPrefix("arial") {
                self = .sans
            } else if name.hasPrefix("courier") || name.hasPrefix("menlo") {
                self = .monospaced
            } else {
                self = .system
            }
        }
    }

    private let table = WidthTable.shared
    private let family: Family
    private let weight: Int
    private let display: Double
    private let tracking: Double

    init(_ font: TextFont) {
        family = Family(of: font)
        weight = font.effectiveWeight.rank
        display = min(max((font.usableSize - 17) / 11, 0), 1)
        tracking = table.tracking(at: font.usableSize)
    }

    private var isBold: Bool { weight >= FontWeight.semibold.rank }

    func advance(row: Int) -> Double {
        if family == .monospaced { return 0.6 }
        if family == .sans, let advance = table.sansAdvance(row: row, isBold: isBold) {
            // Stored frames of Helvetica Neue Medium are about 3% wider than Liberation Sans Regular.
            return weight == FontWeight.medium.rank ? advance * 1.03 : advance
        }
        return table.advance(row: row, weight: weight, display: display) + tracking
    }

    /// The advance of a character that the table holds, such as any printable ASCII one.
    func advance(of scalar: Unicode.Scalar) -> Double {
        table.row(of: scalar).map(advance(row:)) ?? 0
    }

    func kerning(_ left: Int, _ right: Int) -> Double {
        switch family {
        case .system: table.kerning(left, right, weight: weight)
        case .sans: table.sansKerning(left, right, isBold: isBold)
        case .monospaced: 0
        }
    }
}
