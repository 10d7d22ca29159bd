/// The embedded advances, kerning and tracking, decoded on first use. Lengths are in em.
final class WidthTable: Sendable {
    static let shared = WidthTable()

    /// The column at which Liberation Sans starts, in each table.
    private static let sansAdvance = 18
    private static let sansKerning = 9
    private static let advanceColumns = 21
    private static let kerningColumns = 13
    private static let unit = 1.0 / 2048

    private let advances: [Int32]
    private let pairs: [Int32]
    private let tracking: [Int32]
    /// The row of each code point, or -1.
    private let rows: [Int16]
    /// The row in `pairs` of each pair of kerned rows, or -1.
    private let pairRows: [Int16]

    private init() {
        advances = Self.numbers(in: Self.advanceData)
        pairs = Self.numbers(in: Self.kerningData)
        tracking = Self.numbers(in: Self.trackingData)

        var rows = [Int16](repeating: -1, count: 0x2800)
        for row in 0..<advances.count / Self.advanceColumns {
            rows[Int(advances[row * Self.advanceColumns])] = Int16(row)
        }
        let aliases = Self.numbers(in: Self.aliasData)
        for index in stride(from: 0, to: aliases.count, by: 2) {
            rows[Int(aliases[index])] = rows[Int(aliases[index + 1])]
        }
        var pairRows = [Int16](repeating: -1, count: Self.kernedCount * Self.kernedCount)
        for row in 0..<pairs.count / Self.kerningColumns {
            let left = Int(rows[Int(pairs[row * Self.kerningColumns])])
            let right = Int(rows[Int(pairs[row * Self.kerningColumns + 1])])
            pairRows[left * Self.kernedCount + right] = Int16(row)
        }
        self.rows = rows
        self.pairRows = pairRows
    }

    /// The row of a character. An accented letter shares the row of its base.
    func row(of scalar: Unicode.Scalar) -> Int? {
        let code = Int(scalar.value)
        return code < rows.count && rows[code] >= 0 ? Int(rows[code]) : nil
    }

    /// An advance in the system font. `display` runs from 0 for the Text design to 1 for Display.
    func advance(row: Int, weight: Int, display: Double) -> Double {
        let index = row * Self.advanceColumns + 1 + 2 * weight
        return (Double(advances[index]) * (1 - display) + Double(advances[index + 1]) * display) * Self.unit
    }

    /// An advance in Liberation Sans, or nil if it lacks the character.
    func sansAdvance(row: Int, isBold: Bool) -> Double? {
        let units = advances[row * Self.advanceColumns + 1 + Self.sansAdvance + (isBold ? 1 : 0)]
        return units > 0 ? Double(units) * Self.unit : nil
    }

    /// The kerning between two rows in the system font.
    func kerning(_ left: Int, _ right: Int, weight: Int) -> Double {
        kerning(left, right, column: weight)
    }

    /// The kerning between two rows in Liberation Sans.
    func sansKerning(_ left: Int, _ right: Int, isBold: Bool) -> Double {
        kerning(left, right, column: Self.sansKerning + (isBold ? 1 : 0))
    }

    /// What the system font adds to every advance at a size that is not negative.
    func tracking(at size: Double) -> Double {
        let position = min(size, Double(tracking.count - 1))
        let index = min(Int(position), tracking.count - 2)
        let share = position - Double(index)
        return (Double(tracking[index]) * (1 - share) + Double(tracking[index + 1]) * share) / 1e6
    }

    private func kerning(_ left: Int, _ right: Int, column: Int) -> Double {
        guard left < Self.kernedCount, right < Self.kernedCount else { return 0 }
        let row = Int(pairRows[left * Self.kernedCount + right])
        return row < 0 ? 0 : Double(pairs[row * Self.kerningColumns + 2 + column]) * Self.unit
    }

    /// Reads integers that are separated by single spaces or newlines.
    private static func numbers(in text: StaticString) -> [Int32] {
        let bytes = text.utf8Start
        let count = text.utf8CodeUnitCount
        var numbers: [Int32] = []
        numbers.reserveCapacity(count / 2)
        var index = 0
        while index < count {
            let isNegative = bytes[index] == UInt8(ascii: "-")
            if isNegative { index += 1 }
            var value: Int32 = 0
            while index < count, bytes[index] >= 0x30 {
                value = value * 10 + Int32(bytes[index] - 0x30)
                index += 1
            }
            numbers.append(isNegative ? -value : value)
            index += 1
        }
        return numbers
    }
}
