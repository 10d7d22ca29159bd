import LayoutEngine
import LayoutModel
import LayoutVerification

/// Everything that one `solve` or `check` found. Every format renders this.
package struct RunReport: Sendable {
    package static var version: String { "1.0.0" }

    /// The scaling policy's name.
    package let policy: String
    /// Whether warnings fail too.
    package let isStrict: Bool
    package let scenes: [SceneResult]
    /// The files that could not be read, and the layouts that could not be solved.
    package let errors: [LayoutError]

    package init(policy: String, isStrict: Bool, scenes: [SceneResult], errors: [LayoutError]) {
        self.policy = policy
        self.isStrict = isStrict
        self.scenes = scenes
        self.errors = errors
    }

    /// Whether a finding fails the run.
    package func fails(_ finding: Finding) -> Bool { finding.severity >= (isStrict ? .warning : .error) }

    package func fails(_ screen: ScreenResult) -> Bool { screen.findings.contains(where: fails) }

    package var hasFailures: Bool { scenes.contains { $0.screens.contains(where: fails) } }

    /// How many findings the configuration ignored or accepted.
    package var suppressedCount: Int {
        scenes.reduce(0) { $0 + $1.screens.reduce(0) { $0 + $1.suppressedCount } }
    }
}

/// One scene, on each screen.
package struct SceneResult: Sendable {
    package let file: String
    /// The root view's id.
    package let id: String
    package let name: String
    package let baseline: Device
    package var screens: [ScreenResult]
    /// For `--html`: the design on its baseline.
    package var picture: Picture?

    package init(_ scene: LayoutScene, screens: [ScreenResult]) {
        self.file = scene.file ?? ""
        self.id = scene.id
        self.name = scene.name
        self.baseline = scene.baseline
        self.screens = screens
    }

    /// Each fault once, with the screens that have it.
    package var faults: [Fault] { Fault.folding(screens.flatMap(\.findings)) }
}

/// One layout. It keeps only what reports print, so that the layout itself can be freed.
package struct ScreenResult: Sendable {
    package struct View: Sendable {
        package let id: String
        package let title: String?
        package let depth: Int32
        package let frame: LayoutRect
        package let fontSize: Double?
    }

    package let device: Device
    package let factor: Double
    package private(set) var findings: [Finding] = []
    package private(set) var suppressedCount = 0
    /// For `check`: the largest distance of an edge from the zoomed design's.
    package var drift: Double?
    /// For `solve`.
    package var views: [View]?
    /// For `--timings`.
    package var milliseconds: Double?
    /// For `--html`.
    package var picture: Picture?
    /// For `--html`, where the factor is not 1: the same screen with no scaling, and its own findings.
    package var unscaled: Picture?

    package init(_ layout: SolvedLayout) {
        self.device = layout.device
        self.factor = layout.scene.factor
    }

    /// Sets the findings that count, out of `total`.
    package mutating func keep(_ kept: [Finding], of total: Int) {
        findings = kept
        suppressedCount += total - kept.count
    }

    package mutating func listViews(of layout: SolvedLayout, rounded: Bool) {
        let scene = layout.scene
        let frames = rounded ? layout.frames : layout.exactFrames
        views = layout.reportedViews.map {
            View(
                id: scene.identifiers[$0], title: scene[details: $0].title,
                depth: layout.lowering.ancestry.depths[$0],
                frame: frames[$0], fontSize: layout.text(of: $0)?.fit.fontSize)
        }
    }

    package func count(of severity: Severity) -> Int { findings.count { $0.severity == severity } }
}
