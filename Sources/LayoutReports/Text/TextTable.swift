/// Columns of text, padded to line up.
struct TextTable {
    struct Cell: ExpressibleByStringInterpolation {
        let text: String
        let ink: TerminalStyle.Ink?

        init(_ text: String, _ ink: TerminalStyle.Ink? = nil) { (self.text, self.ink) = (text, ink) }
        init(stringLiteral text: String) { self.init(text) }
    }

    private enum Row {
        case cells([Cell])
        /// A line that spans the table, and widens no column.
        case heading(String)
    }

    /// The columns that keep to the left; the others keep to the right.
    private let leftColumns: Set<Int>
    private var rows: [Row] = []

    init(leftColumns: Set<Int> = [0]) { self.leftColumns = leftColumns }

    mutating func add(_ cells: [Cell]) { rows.append(.cells(cells)) }
    mutating func add(heading: String) { rows.append(.heading(heading)) }

    func text(_ style: TerminalStyle) -> String {
        var widths: [Int] = []
        for case .cells(let cells) in rows {
            widths += repeatElement(0, count: max(0, cells.count - widths.count))
            for (column, cell) in cells.enumerated() { widths[column] = max(widths[column], cell.text.count) }
        }
        var text = ""
        for row in rows {
            switch row {
            case .heading(let heading): text += heading
            case .cells(let cells):
                var owed = 0
                for (column, cell) in cells.enumerated() {
                    let padding = widths[column] - cell.text.count
                    let keepsLeft = leftColumns.contains(column)
                    owed += keepsLeft ? 0 : padding
                    if !cell.text.isEmpty {
                        text += String(repeating: " ", count: owed) + style.paint(cell.text, cell.ink)
                        owed = 0
                    }
                    owed += 2 + (keepsLeft ? padding : 0)
                }
            }
            text += "\n"
        }
        return text
    }
}
