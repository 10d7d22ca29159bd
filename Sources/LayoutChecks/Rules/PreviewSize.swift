import LayoutEngine
import LayoutModel

/// Weighs a fault that a larger root would cure, where the app picks the root's size and the xib only previews one.
///
/// A header drawn 60 pt high may be given 90 for its German text, so that fault is dropped, or doubted if the screen
/// alone brings it. The trial at least doubles the height. A fault that the screen's full width cures is doubted,
/// or dropped for a table's cell in a xib. Views that tie for the previewed height, or give way to it, are doubted too.
enum PreviewSize: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let scene = shown.screen.drawn.scene
        guard scene.isOfApp, shown.screen.checks.contains(.doubts),
            shown.layout.frames.count == scene.records.count
        else { return }
        func cure(by edit: SceneEdit) throws(LayoutError) -> (Fact) -> Bool {
            let lasting = try shown.faults(after: [edit])
            return { $0.kind.isAboutRoom && !lasting.contains($0.key) }
        }
        let isPreview =
            scene.presentation.height != nil && !scene.isTableCell && !scene.presentation.sizesItself
        try shown.doubt(&facts) { fact in
            guard isPreview, fact.axis(in: shown.layout.scene) == .vertical else { return nil }
            let isSqueezed = fact.kind == .overridden || fact.kind == .ambiguity && fact.amount != nil
            return isSqueezed ? .previewSize(.vertical) : nil
        }
        let whole = scene.isFromCode && scene.isComponent ? shown.layout.device.size.height : nil
        if let height = scene.presentation.height ?? whole, !scene.isTableCell || scene.isFromCode,
            !scene.presentation.sizesItself,
            let lack = facts.filter({ $0.axis == .vertical }).compactMap(\.amount).max()
        {
            let isCured = try cure(by: .height(height + max(2 * lack, height)))
            if !shown.isDrawn || scene.isFromCode { facts.removeAll { $0.axis == .vertical && isCured($0) } }
            try shown.doubt(&facts) { $0.axis == .vertical && isCured($0) ? .previewSize(.vertical) : nil }
        }
        let full = shown.layout.device.size.width
        // A storyboard's cell is drawn at the width that its list gives it.
        guard let width = scene.presentation.width, width < full, scene.listID == nil, !shown.isSupposed,
            facts.contains(where: \.kind.isAboutRoom)
        else { return }
        let isCured = try cure(by: .width(full))
        if scene.isTableCell { facts.removeAll(where: isCured) }
        try shown.doubt(&facts) { isCured($0) ? .previewSize(.horizontal) : nil }
    }
}
