import LayoutChecks
import LayoutEngine
import LayoutModel
import TextFiles

/// What the page shows of one layout. Its size is bounded, so that the layout itself can be freed.
package struct Picture: Sendable {
    /// The most views drawn.
    static var viewLimit: Int { 1500 }
    /// The most constraints kept for inspection.
    static var constraintLimit: Int { 6000 }
    /// The most findings listed, of the faults and again of the notes.
    static var findingLimit: Int { 100 }

    /// The most scroll views whose content gets a picture of its own.
    static var scrollLimit: Int { 3 }

    struct View: Sendable {
        let index: Int
        /// In its parent.
        let frame: LayoutRect
        /// In the picture.
        let origin: (x: Double, y: Double)
        let fontSize: Double?
    }

    struct Constraint: Sendable {
        let index: Int
        /// After scaling.
        let constant: Double
        let state: ConstraintState
    }

    /// The scene as designed, whose storage all its pictures share.
    let design: LayoutScene
    let device: Device
    let drawing: Drawing
    let findings: [Finding]
    /// The views drawn, from back to front, and then those that only a finding names.
    let views: [View]
    /// Where the design, zoomed to this screen, has the views drawn.
    let zoomedFrames: [LayoutRect]
    private(set) var constraints: [Constraint] = []
    private(set) var omittedConstraintCount = 0
    /// The whole content of each scroll view that cannot show it all at once.
    private(set) var scrolled: [Picture] = []
    /// Whether this is one of those.
    var isContent: Bool { drawing.fold != nil }

    /// Draws a layout, and keeps the frames of the views that some findings name even if they do not show.
    /// `images` are the app's own, by the ids of the views that show them.
    package init(
        _ layout: SolvedLayout, findings: [Finding] = [], zoomed: [LayoutRect] = [],
        images: [String: ViewImage] = [:]
    ) {
        let drawing = Drawing(layout, viewLimit: Self.viewLimit, images: images)
        self.init(layout, drawing, findings: findings, zoomed: zoomed)
        for scroll in drawing.views where scrolled.count < Self.scrollLimit {
            guard
                let content = Drawing(
                    contentOf: scroll, in: layout, viewLimit: Self.viewLimit, images: images)
            else { continue }
            // A finding belongs to the content if it names one of its views.
            let inside = Set(content.views.dropFirst().map { layout.scene.identifiers[$0] })
            let own = findings.filter { $0.views.contains(where: inside.contains) }
            scrolled.append(Picture(layout, content, findings: own, zoomed: []))
        }
    }

    private init(_ layout: SolvedLayout, _ drawing: Drawing, findings: [Finding], zoomed: [LayoutRect]) {
        design = layout.scene.unscaled
        device = layout.device
        (self.drawing, self.findings) = (drawing, findings)
        let named = Self.faults(among: findings).flatMap { $0.views.prefix(Self.markLimit) }
            .compactMap { layout.scene.indexByIdentifier[$0] }.map { Int($0) }
        let inRoot = layout.roundedFramesInRoot()
        views = (drawing.views + (drawing.fold == nil ? named : [])).uniqued().map {
            View(
                index: $0, frame: layout.frames[$0],
                origin: (inRoot[$0].x - drawing.area.x, inRoot[$0].y - drawing.area.y),
                fontSize: layout.text(of: $0)?.fit.fontSize)
        }
        zoomedFrames =
            zoomed.isEmpty
            ? []
            : drawing.views.dropFirst().filter { layout.scene.records[$0].kind != .stack }.map { zoomed[$0] }
        listConstraints(of: layout)
    }

    /// Whether a finding's first view shows only after scrolling.
    func isPastFold(_ finding: Finding) -> Bool {
        guard let fold = drawing.fold, let first = finding.views(in: design).first,
            let view = views.first(where: { $0.index == first })
        else { return false }
        return view.origin.x >= fold.maxX || view.origin.y >= fold.maxY
    }

    /// The most views marked for one finding.
    static var markLimit: Int { 8 }

    /// The findings that are listed and marked: errors, and then warnings.
    static func faults(among findings: [Finding]) -> [Finding] {
        Array(
            [Severity.error, .warning].flatMap { level in findings.filter { $0.severity == level } }.prefix(
                findingLimit))
    }

    /// Keeps the installed constraints of the views kept. The root's count only if their other view is kept.
    private mutating func listConstraints(of layout: SolvedLayout) {
        let kept = Set(views.map { Int32($0.index) }).subtracting([0])
        for (index, state) in layout.constraintStates() {
            let record = layout.scene.constraintRecords[index]
            let (first, second) = (record.first.view, (record.second ?? record.first).view)
            guard kept.contains(first) || kept.contains(second) || (first == 0 && second == 0) else {
                continue
            }
            guard constraints.count < Self.constraintLimit else {
                omittedConstraintCount += 1
                continue
            }
            constraints.append(Constraint(index: index, constant: record.constant, state: state))
        }
    }
}
