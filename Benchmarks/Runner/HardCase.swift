import Pantograph

/// A scene that couples all of its views, or has a conflict for nearly each. These are timed through `check`.
enum HardCase: String, CaseIterable {
    /// `tangle` on a screen twice as wide, where the labels share spare room.
    case roomy
    /// Labels in an `equalCentering` stack with room to spare.
    case centered
    /// The same stack with room for the labels, but too little to space their centres evenly.
    case uneven
    /// The same stack without room.
    case crowded
    /// Rows that are each 44 high, in a stack one screen high.
    case overfull

    func scene(count: Int) throws -> LayoutScene {
        switch self {
        case .roomy:
            let row = SqueezedRow(count: count - 1)
            return try LayoutScene(rawValue, designedFor: Device(width: 2 * row.width, height: 844)) {
                row.build(in: $0, isTangled: true)
            }
        case .centered, .uneven, .crowded:
            let room = self == .centered ? 130 : self == .uneven ? 100 : 60
            let screen = Device(width: Double(count * room), height: 844)
            return try LayoutScene(rawValue, designedFor: screen) { root in
                let stack = Self.fill(root, with: root.addStack("stack", distribution: .equalCentering))
                for number in 0..<count {
                    stack.addView("v\(number)").actAsLabel(width: draw(number, 1, 40...120), height: 20)
                }
            }
        case .overfull:
            return try LayoutScene(rawValue, designedFor: Device(width: 390, height: 844)) { root in
                let stack = Self.fill(root, with: root.addStack("stack", axis: .vertical))
                for number in 0..<count {
                    let row = stack.addView("v\(number)")
                    root.constrain { row.height == 44 }
                }
            }
        }
    }

    private static func fill(_ root: ViewHandle, with stack: ViewHandle) -> ViewHandle {
        root.constrain {
            stack.left == root.left
            stack.right == root.right
            stack.top == root.top
            stack.bottom == root.bottom
        }
        return stack
    }
}
