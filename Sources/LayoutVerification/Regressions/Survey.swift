import LayoutEngine
import LayoutModel

/// What a person would see of a layout: which views draw, where, and what scrolls.
struct Survey: Sendable {
    let layout: SolvedLayout
    /// Frames in the root's coordinates.
    let frames: [LayoutRect]
    /// The parts of those frames that no ancestor below the root or a scroll view cuts off.
    private(set) var unclipped: [LayoutRect]
    /// Whether a view can be seen: neither it nor an ancestor is hidden or transparent.
    private(set) var isShown: [Bool]
    /// Whether a view is shown and draws something itself.
    private(set) var isSolid: [Bool]
    /// The nearest scroll view that holds each view, or -1.
    private(set) var scrollers: [Int32]
    /// The nearest solid ancestor below the root, or -1.
    private(set) var solidAncestors: [Int32]

    var scene: LayoutScene { layout.scene }

    init(_ layout: SolvedLayout) {
        self.layout = layout
        frames = layout.framesInRoot()
        unclipped = frames
        isShown = [Bool](repeating: true, count: frames.count)
        isSolid = [Bool](repeating: false, count: frames.count)
        scrollers = [Int32](repeating: -1, count: frames.count)
        solidAncestors = scrollers
        let scene = layout.scene
        var windows = [LayoutRect?](repeating: nil, count: frames.count)
        for view in frames.indices.dropFirst() {
            let parent = Int(scene.records[view].parent)
            let scrolls = scene.records[parent].kind == .scroll || scene.records[parent].kind == .list
            isShown[view] =
                isShown[parent] && layout.isVisible(ViewID(view)) && scene[details: view].appearance.alpha > 0
            isSolid[view] = isShown[view] && Self.draws(view, in: layout)
            scrollers[view] = scrolls ? Int32(parent) : scrollers[parent]
            solidAncestors[view] = isSolid[parent] ? Int32(parent) : solidAncestors[parent]
            if !scrolls {
                let clips = parent > 0 && scene.records[parent].flags.contains(.clips)
                windows[view] = clips ? unclipped[parent] : windows[parent]
            }
            if let window = windows[view] { unclipped[view] = frames[view].intersection(window) }
        }
    }

    /// A stack, a clear view, an empty label and a spacer draw nothing. A view with no stated colour may.
    private static func draws(_ view: Int, in layout: SolvedLayout) -> Bool {
        let scene = layout.scene
        let appearance = scene[details: view].appearance
        if appearance.borderWidth > 0 || appearance.background?.alpha ?? 0 > 0 { return true }
        switch scene.records[view].kind {
        case .stack: return false
        case .view:
            let isSized = scene.records[view].flags.contains(.estimatedSize)
            return appearance.background == nil || (isSized && layout.lowering.children[view].isEmpty)
        case .label:
            return scene.records[view].intrinsic.horizontal > 0
                || scene[details: view].text?.runs.contains { !$0.text.isEmpty } == true
        default: return true
        }
    }
}

/// When a fault counts as a regression.
struct Allowance {
    /// Less than this is no fault: it is under a third of a pixel on any screen.
    static var unseen: Double { 0.1 }

    /// The factor of the layout under test.
    let factor: Double
    /// The points by which a fault that the baseline has too must grow, on top of growing by half.
    var slack = 4.0

    /// The largest amount that is no regression, given the amount on the baseline.
    func limit(baseline: Double) -> Double {
        baseline <= Self.unseen ? Self.unseen : 1.5 * max(1, factor) * baseline + slack
    }
}
