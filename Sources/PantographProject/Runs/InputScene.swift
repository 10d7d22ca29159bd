import AppCode
import LayoutChecks
import LayoutDocuments
import LayoutModel
import TextFiles
import TextMetrics

/// A scene to work on, and its twin on Interface Builder's canvas.
struct InputScene: Sendable {
    var scene: LayoutScene
    /// Where its file is.
    let path: FilePath
    /// Those of the run, or of its app. Each is a device or the canvas.
    var screens: [RunScreen]
    /// The twin, as designed for the baseline, and the canvas itself.
    let canvas: (scene: LayoutScene, device: Device)?
    /// What its app says about it.
    let facts: LayoutFacts
    /// The app's own classes that it names.
    let classes: SceneClasses
    /// What measures the app's own fonts, if it uses any.
    let measurer: (any TextMeasurer)?
    /// Its storyboard or xib, if the run may edit that. A scene file can be too large to keep.
    let content: DocumentContent?

    /// The states of the app's code that makes or changes it, the most ordinary first. That one's is `scene`.
    var states: [CodedScene] = []
    /// Under `--since`: whether its app said the same about it before the change.
    var hasSameApp = true
    /// For a host that the run did not name: the classes inside it that the run is about.
    var guests: [Place] = []

    /// For the page: the titles of the cases to draw even if they have no fault.
    var shownCases: Set<String> = []

    /// What the checker is given: the scene, and what its code makes of it elsewhere.
    var source: SceneSource {
        guard let main = states.first else { return SceneSource(scene, facts: facts) }
        var source = source(of: main, design: scene)

        let others = states.dropFirst().map { state in
            var design = state.scene
            (design.baseline, design.phoneBaseline) = (scene.baseline, scene.phoneBaseline)
            return self.source(of: state, design: design)
        }
        source.otherStates = (others, extremeScreens)
        return source
    }

    private func source(of state: CodedScene, design: LayoutScene) -> SceneSource {
        let inputs = state.run.inputs
        let build: SceneSource.Builder = { environment, policy throws(LayoutError) in
            guard var built = state.scene(in: environment) else { return nil }
            built.phoneBaseline = design.phoneBaseline
            return SceneSource.Build(try built.scaled(by: policy, for: environment.device))
        }
        var source = SceneSource(design, facts: state.facts, build: inputs.isEmpty ? nil : build)
        (source.assumption, source.readsTextSize) = (
            state.run.assumption, inputs.contains(.textSize) && !inputs.contains(.language)
        )
        source.readsScreen = inputs.contains(.screen)
        source.revealsViews = state.run.revealedViews != nil
        let foci = [state.run.revealedViews, guests.isEmpty ? nil : state.run.views(of: guests)].compactMap {
            $0
        }
        source.focus = foci.first.map { foci.reduce($0) { $0.intersection($1) } }
        if inputs.contains(.language) { source.translating = .byFactsAndBuilder }
        return source
    }

    /// The scene as its code makes it for a screen, before any scaling.
    func scene(in environment: LayoutEnvironment) -> LayoutScene {
        states.first?.scene(in: environment) ?? scene
    }

    var devices: [Device] { screens.map { target($0).device } }

    /// The smallest screen, and the largest upright phone.
    var extremeScreens: [Device] {
        let bySize = devices.sorted { ($0.size.width, $0.size.height) < ($1.size.width, $1.size.height) }
        return Array(bySize.prefix(1) + bySize.filter(\.isUprightPhone).suffix(1))
    }

    /// The scene and the device that a screen stands for.
    func target(_ screen: RunScreen) -> (scene: LayoutScene, device: Device) {
        if screen == .canvas, let canvas { return canvas }
        return (scene, screen.device ?? scene.baseline)
    }
}
