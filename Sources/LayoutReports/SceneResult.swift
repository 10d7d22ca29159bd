import LayoutChecks
import LayoutEngine
import LayoutModel
import ScalingFactors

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
    public internal(set) var screens: [ScreenResult]
    /// Under `--since`: what the change did to it.
    public package(set) var change: SceneChange?
    /// For the page: the design on its baseline.
    package var picture: Picture?
    /// For the page: what `fix` did to the scene, or why it could not.
    package var remarks: [String] = []
    /// For the page of `sweep`: the sizes at which it fails, as SVG.
    var map: String?
    /// How many screens were checked. A page may show fewer.
    let screenCount: Int

    /// Each fault once, with the screens that have it.
    package private(set) var faults: [Fault] = []

    package init(_ scene: LayoutScene, screens: [ScreenResult]) {
        self.init(
            file: scene.file ?? "", id: scene.id, name: scene.name, baseline: scene.baseline, screens: screens
        )
    }

    package init(file: String, id: String, name: String, baseline: Device, screens: [ScreenResult]) {
        (self.file, self.id, self.name, self.baseline) = (file, id, name, baseline)
        (self.screens, screenCount) = (screens, screens.count)
        fold()
    }

    package mutating func keepScreens(where isKept: (ScreenResult) -> Bool) {
        screens = screens.filter(isKept)
        fold()
    }

    /// Counts every other finding as ignored or accepted.
    package mutating func keepFindings(where isKept: (Finding) -> Bool) {
        for index in screens.indices {
            screens[index].suppressed += screens[index].findings.filter { !isKept($0) }
            screens[index].findings.removeAll { !isKept($0) }
        }
        fold()
    }

    mutating func dropFindings(where isDropped: (Finding) -> Bool) {
        guard screens.contains(where: { $0.findings.contains(where: isDropped) }) else { return }
        for index in screens.indices { screens[index].findings.removeAll(where: isDropped) }
        fold()
    }

    private mutating func fold() {
        let folding = Folding(screens.map(\.findings))
        faults = folding.faults
        for index in screens.indices { screens[index].findings = folding.screens[index] }
    }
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
    public fileprivate(set) var findings: [Finding]
    /// From `check`: the largest distance of an edge from the zoomed design's, in points.
    public private(set) var drift: Double?
    /// From `check`: the largest distance of an edge from the design zoomed by the ratio of short sides, in points.
    public private(set) var deviation: Double?
    /// From `check`: the ids of the views whose text takes another number of lines than on the baseline.
    public private(set) var rewrapped: [String] = []
    /// From `solve`: every installed view, parents first.
    public private(set) var views: [View]?

    /// The findings that are ignored or accepted.
    package fileprivate(set) var suppressed: [Finding]
    /// The screen that a policy measured its factor from.
    package var scaledFrom: Device?
    /// For `--timings`.
    package var milliseconds: Double?
    /// For the page.
    package var pictures: ScreenPictures?
    /// For the page: the same screen before it was scaled or edited.
    package var before: ScreenPictures?

    /// The screen.
    public var device: Device { environment.device }

    package var isScaled: Bool { factor != 1 || factors != .unscaled }

    package init(_ check: ScreenCheck) {
        (environment, factor, factors) = (
            check.layout.environment, check.layout.scene.factor, check.layout.scene.factors
        )
        (findings, suppressed) = (check.findings, check.suppressed)
    }

    /// The result for a screen that has no layout.
    package init(_ environment: LayoutEnvironment, findings: [Finding], suppressed: [Finding]) {
        (self.environment, factor, factors) = (environment, 1, .unscaled)
        (self.findings, self.suppressed) = (findings, suppressed)
    }

    package mutating func add(_ more: [Finding]) { findings += more }

    package mutating func measure(_ check: ScreenCheck) {
        (drift, deviation, rewrapped) = (check.drift, check.deviation, check.rewrapped)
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
