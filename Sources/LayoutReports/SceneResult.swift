import LayoutChecks
import LayoutEngine
import LayoutModel
import ScalingFactors
import TextFiles

/// One scene of a run, on each screen.
public struct SceneResult: Sendable {
    /// The path of its file, as the run reached it.
    public let file: String
    /// The root view's id.
    public let id: String
    /// The name for people.
    public let name: String
    /// The screen that it was drawn for.
    public let baseline: Device
    /// One result for each screen, in the order given.
    public package(set) var screens: [ScreenResult]
    /// For the page: the design on its baseline.
    package var picture: Picture?
    /// For the page: what `fix` did to the scene, or why it could not.
    package var remarks: [String] = []
    /// How many screens were checked. A page may show fewer.
    let screenCount: Int

    package init(_ scene: LayoutScene, screens: [ScreenResult]) {
        (file, id, name, baseline) = (scene.file ?? "", scene.id, scene.name, scene.baseline)
        (self.screens, screenCount) = (screens, screens.count)
    }

    /// The result for a scene that is only remembered, on at least one screen.
    package init(gone id: String, file: String, screens: [ScreenResult]) {
        (self.file, self.id, name, baseline) = (file, id, id, screens[0].device)
        (self.screens, screenCount) = (screens, screens.count)
    }

    /// Each fault once, with the screens that have it.
    package var faults: [Fault] { Fault.folding(screens.flatMap(\.findings)) }
}

/// One layout of a run. It keeps only what reports print, so that the layout itself can be freed.
public struct ScreenResult: Sendable {
    /// Where one view ended up.
    public struct View: Sendable {
        /// The view's id.
        public let id: String
        /// Its frame in its parent, in points.
        public let frame: LayoutRect
        /// The size of its font as drawn, if it has text.
        public let fontSize: Double?
        /// What a scroll view puts around its content to keep it inside the safe area, if anything.
        public let contentInset: LayoutInsets?
        let title: String?
        let depth: Int32
    }

    /// The screen, direction, text size and language.
    public let environment: LayoutEnvironment
    /// The factor that the scene was scaled by.
    public let factor: Double
    /// The factors that a plan scaled it by.
    public let factors: ScaleFactors
    /// What is wrong and what was estimated, without what is ignored or accepted.
    public private(set) var findings: [Finding] = []
    /// From `check`: the largest distance of an edge from the zoomed design's, in points.
    public private(set) var drift: Double?
    /// From `check`: the largest distance of an edge from the design zoomed by the ratio of short sides, in points.
    public private(set) var deviation: Double?
    /// From `check`: the ids of the views whose text takes another number of lines than on the baseline.
    public private(set) var rewrapped: [String] = []
    /// From `solve`: every installed view, parents first.
    public private(set) var views: [View]?

    package private(set) var suppressedCount = 0
    /// The screen that a policy measured its factor from.
    package var scaledFrom: Device?
    /// For `--timings`.
    package var milliseconds: Double?
    /// For the page.
    package var picture: Picture?
    /// For the page: the same screen before it was scaled or edited, with its own findings.
    package var before: Picture?
    /// For the page: each translation or stress case that shows one of the findings.
    private(set) var cases: [(title: String, picture: Picture)] = []

    /// The screen.
    public var device: Device { environment.device }

    package var isScaled: Bool { factor != 1 || factors != .unscaled }

    package init(_ layout: SolvedLayout) {
        (environment, factor, factors) = (layout.environment, layout.scene.factor, layout.scene.factors)
    }

    package init(_ environment: LayoutEnvironment) {
        (self.environment, factor, factors) = (environment, 1, .unscaled)
    }

    package mutating func measure(_ check: ScreenCheck) {
        (drift, deviation, rewrapped) = (check.drift, check.deviation, check.rewrapped)
    }

    /// Keeps the pictures of a check, each with those of the findings that show in it.
    package mutating func draw(_ check: ScreenCheck, images: [String: ViewImage]) {
        picture = Picture(
            check.layout, findings: check.ownFindings(among: findings),
            zoomed: check.likeness?.zoomedFrames ?? [], images: images)
        cases = check.cases.compactMap { shown in
            let found = check.findings(among: findings, in: shown)
            return found.isEmpty ? nil : (shown.title, Picture(shown.layout, findings: found, images: images))
        }
    }

    /// Sets the findings that count, out of `total`.
    package mutating func keep(_ kept: [Finding], of total: Int) {
        findings = kept
        suppressedCount += total - kept.count
    }

    package mutating func listViews(of layout: SolvedLayout, rounded: Bool) {
        let scene = layout.scene
        let frames = rounded ? layout.frames : layout.exactFrames
        let insets = layout.contentInsets()
        views = layout.reportedViews.map {
            View(
                id: scene.identifiers[$0], frame: frames[$0], fontSize: layout.text(of: $0)?.fit.fontSize,
                contentInset: insets[$0],
                title: scene[details: $0].title, depth: layout.ancestry.depths[$0])
        }
    }
}
