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

    package typealias Builder = @Sendable (LayoutEnvironment, ScalingPolicy) throws(LayoutError) -> Build

    /// The scene on its baseline.
    package var design: LayoutScene
    /// What its app says about it.
    package let facts: LayoutFacts
    /// Gives the scene for an environment, already scaled. Without it, the design serves everywhere.
    let build: Builder?

    package init(_ design: LayoutScene, facts: LayoutFacts = LayoutFacts(), build: Builder? = nil) {
        (self.design, self.facts, self.build) = (design.unscaled, facts, build)
    }
}
