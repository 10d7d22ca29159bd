import LayoutEngine
import LayoutModel

/// How a root sits on a screen. A controller's view fills it. A component has no host here, so it gets the screen's width and
/// the height that it asks for.
struct Staging: Sendable {
    /// A controller's view that asks for less of the screen's height than this, and fights any more, is embedded in another.
    fileprivate static let partOfScreen = 0.6

    var presentation = Presentation()
    /// The priorities at which the root keeps that size, unless they are required.
    var sizePriorities: AxisPair<Double>?
    /// Whether the size is ours, and no host's.
    var isInvented = false
    var isTableCell = false

    func apply(to scene: inout LayoutScene) {
        scene.presentation = presentation
        if isInvented { (scene.isComponent, scene.isTableCell) = (!isTableCell, isTableCell) }
        if isInvented, presentation.height != nil { scene.records[0].flags.insert(.yieldsHeight) }
        guard let sizePriorities else { return }
        let index = scene.records[0].requireDetails(in: &scene.details)
        scene.details[index].sizePriorities = sizePriorities
    }

    /// For a preview that takes its compressed fitting size.
    static var fitting: Staging {
        var staging = Staging(sizePriorities: AxisPair(horizontal: 50, vertical: 50))
        (staging.presentation.width, staging.presentation.height) = (0, 0)
        return staging
    }

    /// Finds a size for a root by trying some on the baseline.
    ///
    /// - Parameter isScreen: Whether it is a controller's view. That fills the screen, unless it can only be a part of one.
    init(for scene: LayoutScene, isTableCell: Bool, isScreen: Bool, options: LayoutOptions) {
        func layout() -> SolvedLayout? {
            var staged = scene
            apply(to: &staged)
            return try? staged.solved(options: options)
        }
        guard !isScreen || layout()?.resistsItsHeight == true else { return }
        (isInvented, self.isTableCell) = (true, isTableCell)
        (presentation.sizesItself, presentation.height) = (true, 0)
        var fitted = layout()
        if isScreen,
            fitted.map({
                $0.holdsItsViews && $0.frames[0].height < Self.partOfScreen * scene.baseline.size.height
            }) != true
        {
            self = Staging()
            return
        }
        // A view with a width of its own keeps that, unless its text then has no room. So does one that is only some text or a picture.
        let hugs =
            scene.records[0].kind.showsText && !scene.records.dropFirst().contains { $0.kind == .label }
            || scene.records[0].intrinsic.horizontal >= 0
        if !isTableCell, hugs || fitted?.restsOnRoot(along: .horizontal) == true {
            sizePriorities = AxisPair(horizontal: hugs ? 50 : 998, vertical: 1000)
            if let narrow = layout(), hugs || !narrow.splitsWords {
                fitted = narrow
            } else {
                sizePriorities = nil
            }
        }
        if let fitted, fitted.holdsItsViews {
            presentation.height = fitted.frames[0].height
            return
        }
        presentation.sizesItself = false
        let scrolls = scene.records.contains { $0.kind == .list || $0.kind == .scroll }
        for height in scrolls && !isTableCell ? [] : [44.0, 64, 96, 144, 216, 324, 486]
        where height > fitted?.frames[0].height ?? 0 {
            presentation.height = height
            if layout()?.holdsItsViews == true { return }
        }
        presentation.height = isTableCell ? 216 : nil
    }

    init(presentation: Presentation = Presentation(), sizePriorities: AxisPair<Double>? = nil) {
        (self.presentation, self.sizePriorities) = (presentation, sizePriorities)
    }
}

extension SolvedLayout {
    /// Whether some conflict needs one of the root's lengths.
    fileprivate func restsOnRoot(along axis: LayoutAxis) -> Bool {
        conflicts().contains {
            $0.members.contains { if case .rootLength(axis) = $0 { true } else { false } }
        }
    }

    /// Whether the root's height is in conflict, or could be shared out among its views in any way.
    fileprivate var resistsItsHeight: Bool {
        let least = frames[0].height * (1 - Staging.partOfScreen)
        return restsOnRoot(along: .vertical)
            || (try? freedoms())?.joined().contains {
                $0.attribute.part == .height && (least..<frames[0].height).contains($0.span ?? 0)
            } == true
    }

    fileprivate var splitsWords: Bool {
        frames.indices.contains { isVisible(ViewID($0)) && text(of: $0)?.fit.splitWord ?? 0 > 1 }
    }

    /// Whether the root has a height, in which its lists have one too and nothing that shows sticks out.
    fileprivate var holdsItsViews: Bool {
        let (frames, records) = (framesInRoot(), scene.records)
        var scrolls = [false]
        for record in records.dropFirst() {
            scrolls.append(scrolls[Int(record.parent)] || records[Int(record.parent)].kind == .scroll)
        }
        return frames[0].height >= 0.25
            && frames.indices.dropFirst().allSatisfy { view in
                guard isVisible(ViewID(view)), !scrolls[view], scene[details: view].placement == nil else {
                    return true
                }
                if records[view].kind == .list || records[view].kind == .scroll {
                    return frames[view].height >= 1
                }
                // A badge may lie over the edge on purpose.
                let slack = min(frames[view].height, frames[0].height) / 8
                return records[view].kind == .view
                    || frames[view].y >= -slack && frames[view].maxY <= frames[0].height + slack
            }
    }
}
