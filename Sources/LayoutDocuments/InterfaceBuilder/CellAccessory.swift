import LayoutModel

/// What a table's cell shows at its trailing end in a running app: a standard accessory, or a view of its own.
struct CellAccessory {
    /// Its frame in the cell as that is stored. A standard accessory has no height here.
    let frame: LayoutRect
    private let isStandard: Bool

    /// Nil if the root is no table cell, or has no accessory.
    init?(of root: LayoutRoot) throws(LayoutError) {
        guard root.role == .tableCell else { return nil }
        let outlet = root.element.list("connections").first { $0["property"] == "accessoryView" }
        let size: LayoutSize
        if let view = outlet?["destination"].flatMap({ root.file.elements[$0] }) {
            (size, isStandard) = (try Self.size(of: view), false)
        } else if let type = root.element["accessoryType"].flatMap(CellMetrics.Accessory.init) {
            (size, isStandard) = (LayoutSize(width: type.width, height: 0), true)
        } else {
            return nil
        }
        frame = LayoutRect(
            x: root.size.width - root.file.device.margin - size.width,
            y: (root.size.height - size.height) / 2,
            width: size.width, height: size.height)
    }

    /// Ends the content view where the accessory begins. Xcode stores that for a standard accessory, but not for a
    /// view, nor in a cell that it has not drawn.
    func narrow(_ content: inout LayoutRect, inCellOfWidth width: Double) {
        guard !isStandard || content.maxX >= width || width - content.maxX > 100 else { return }
        content.width = max(0, frame.x - content.x)
    }

    private static func size(of view: MarkupElement) throws(LayoutError) -> LayoutSize {
        var size = try view.child(key: "frame")?.size() ?? .zero
        for axis in LayoutAxis.allCases {
            if let length = try view.fixedLength(along: axis)?.number("constant") {
                size[axis] = max(0, length)
            }
        }
        return size
    }
}
