import Pantograph

/// A seeded hierarchy of about `count` views. Each has exactly one best layout, before and after a resize.
enum Workload: String, CaseIterable {
    case independent, chain, nested, grid, feed, squeeze, tangle, stacks

    func scene(count: Int) throws -> LayoutScene {
        let phone = Device(width: 390, height: 844)
        switch self {
        case .independent:
            return try LayoutScene(rawValue, designedFor: phone) { Self.independent($0, count) }
        case .chain: return try LayoutScene(rawValue, designedFor: phone) { Self.chain($0, count) }
        case .feed: return try LayoutScene(rawValue, designedFor: phone) { Self.feed($0, count) }
        case .stacks: return try LayoutScene(rawValue, designedFor: phone) { Self.stacks($0, count) }
        case .nested:
            let screen = Device(width: Double(2 * count + 390), height: Double(2 * count + 844))
            return try LayoutScene(rawValue, designedFor: screen) { Self.nested($0, count) }
        case .grid:
            let side = max(2, Int(Double(count).squareRoot()))
            let screen = Device(width: Double(40 * side), height: Double(60 * side))
            return try LayoutScene(rawValue, designedFor: screen) { Self.grid($0, side) }
        case .squeeze, .tangle:
            let row = SqueezedRow(count: count - 1)
            return try LayoutScene(rawValue, designedFor: Device(width: row.width, height: 844)) {
                row.build(in: $0, isTangled: self == .tangle)
            }
        }
    }

    /// Siblings, each tied to the root alone.
    private static func independent(_ root: ViewHandle, _ count: Int) {
        for number in 0..<count - 1 {
            let view = root.addView("v\(number + 1)")
            root.constrain {
                view.left == root.left + draw(number, 1, 0...99)
                view.right == root.right - draw(number, 2, 0...99)
                view.top == root.top + draw(number, 3, 0...799)
                view.height == draw(number, 4, 20...44)
            }
        }
    }

    /// A column in which each view copies the one above.
    private static func chain(_ root: ViewHandle, _ count: Int) {
        var above = root.addView("v1")
        root.constrain {
            above.left == root.left + 16
            above.right == root.right - 16
            above.top == root.top + 8
            above.height == 44
        }
        for number in 2..<count {
            let view = root.addView("v\(number)")
            root.constrain {
                view.left == above.left
                view.right == above.right
                view.top == above.bottom + 8
                view.height == above.height
            }
            above = view
        }
    }

    /// Each view a point inside the one before, so the depth is the count.
    private static func nested(_ root: ViewHandle, _ count: Int) {
        var outer = root
        for number in 1..<count {
            let view = outer.addView("v\(number)")
            root.constrain {
                view.left == outer.left + 1
                view.right == outer.right - 1
                view.top == outer.top + 1
                view.bottom == outer.bottom - 1
            }
            outer = view
        }
    }

    /// A square of cells that fills the root, with tracks of 1, 1.5 and 2 times the first.
    private static func grid(_ root: ViewHandle, _ side: Int) {
        let cells = (1...side * side).map { root.addView("v\($0)") }
        for (index, cell) in cells.enumerated() {
            let (row, column) = index.quotientAndRemainder(dividingBy: side)
            root.constrain {
                if row > 0 {
                    cell.left == cells[index - side].left
                    cell.width == cells[index - side].width
                } else if column > 0 {
                    cell.left == cells[index - 1].right + 1
                    cell.width == cells[0].width * (1 + Double(column % 3) / 2)
                    if column == side - 1 { cell.right == root.right }
                } else {
                    cell.left == root.left
                }
            }
            root.constrain {
                if column > 0 {
                    cell.top == cells[index - 1].top
                    cell.height == cells[index - 1].height
                } else if row > 0 {
                    cell.top == cells[index - side].bottom + 1
                    cell.height == cells[0].height * (1 + Double(row % 3) / 2)
                    if row == side - 1 { cell.bottom == root.bottom }
                } else {
                    cell.top == root.top
                }
            }
        }
    }
}

/// A repeatable pseudo-random whole number, from a 32-bit multiplicative hash of an index and a salt.
func draw(_ index: Int, _ salt: UInt32, _ range: ClosedRange<Int>) -> Double {
    let seeded = UInt32(truncatingIfNeeded: index) &* 2_654_435_761 &+ salt &* 40503
    let mixed = (seeded ^ (seeded >> 15)) &* 2_246_822_519
    return Double(range.lowerBound + Int(mixed >> 8) % range.count)
}

extension ViewHandle {
    /// Gives the view the content size and the priorities of a label.
    func actAsLabel(width: Double, height: Double, resisting: Double = 750) {
        intrinsicSize = AxisPair(horizontal: width, vertical: height)
        hugging = AxisPair(horizontal: 251, vertical: 251)
        resistance.horizontal = LayoutPriority(resisting)
    }
}
