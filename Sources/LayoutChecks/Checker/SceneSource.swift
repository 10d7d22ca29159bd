import LayoutModel
import LayoutScaling

/// What the checker checks: a design, and the scene that it becomes in each environment.
///
/// A file gives one scene, which is scaled and translated from outside. Code builds its own for each screen, text size
/// and language, and may add or leave out views as it does.
package struct SceneSource: Sendable {
    /// A scene that was made for one environment.
    package struct Build: Sendable {
        package var scene: LayoutScene
        /// The translations that were looked up for it.
        package var texts: [ShownText]

        package init(_ scene: LayoutScene, texts: [ShownText] = []) {
            (self.scene, self.texts) = (scene, texts)
        }
    }

    /// Gives the scene for an environment, already scaled, or nil where the design serves.
    package typealias Builder = @Sendable (LayoutEnvironment, ScalingPolicy) throws(LayoutError) -> Build?

    /// Where the scene gets its translations.
    package enum Translating: Sendable {
        /// From the app's facts.
        case byFacts
        /// From the facts too, but code measures its texts, so a language that may have a fault is built.
        case byFactsAndBuilder
        case byBuilder
    }

    /// What a state assumes that the most ordinary one does not.
    package typealias Assumption = (words: String, place: Place)

    /// The scene on its baseline.
    package var design: LayoutScene
    /// What its app says about it.
    package let facts: LayoutFacts
    let build: Builder?
    package var translating = Translating.byFacts
    /// Whether code asks for the reader's text size, whatever the fonts are.
    package var readsTextSize = false
    /// Whether code asks for the screen's size or for a frame, and so may build another scene at every size.
    package var readsScreen = false
    /// If set, only the findings that name one of these views are wanted.
    package var focus: Set<String>?
    /// Whether it is a state that only shows some hidden views, which may well take the place of others.
    package var revealsViews = false
    /// Set for a state that is not the most ordinary one.
    package var assumption: Assumption?
    /// The other states of the same code, and the screens on which their own faults are looked for.
    package var otherStates: (sources: [SceneSource], screens: [Device]) = ([], [])

    /// Whether it is more than its design.
    package var varies: Bool { build != nil || !otherStates.sources.isEmpty }

    /// The scene that its code builds in an environment, unscaled, as a design for that screen.
    package func design(in environment: LayoutEnvironment) throws(LayoutError) -> LayoutScene {
        (try build?(environment, .none)?.scene ?? design).designed(for: environment.device)
    }

    package init(_ design: LayoutScene, facts: LayoutFacts = LayoutFacts(), build: Builder? = nil) {
        (self.design, self.facts, self.build) = (design.unscaled, facts, build)
    }
}
