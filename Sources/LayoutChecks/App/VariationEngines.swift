import LayoutEngine
import LayoutModel

/// Solves the variations of one scene on one thread, and keeps each one's lowering for the next screen.
final class VariationEngines {
    private struct Key: Hashable {
        let changes: [SceneEdit]
        let settings: String
    }

    /// The most views that the kept lowerings may hold between them.
    private static var viewLimit: Int { 20_000 }

    private var engines: [Key: LayoutSession] = [:]

    /// Solves a variation on a layout's screen. `scene` is the checker's, as that layout scales it.
    func solve(
        _ variation: Variation, of layout: SolvedLayout, in environment: LayoutEnvironment,
        from scene: LayoutScene
    )
        throws(LayoutError) -> SolvedLayout
    {
        let options = layout.options.adopting(environment)
        guard !scene.isScaled else {
            return try variation.applied(to: scene).solved(on: layout.device, options: options)
        }
        let key = Key(changes: variation.changes, settings: environment.on(.iPhone13).key)
        let engine = engines[key] ?? LayoutSession(variation.applied(to: scene), options: options)
        if (engines.count + 1) * scene.records.count <= Self.viewLimit { engines[key] = engine }
        return try engine.solve(on: layout.device)
    }
}
