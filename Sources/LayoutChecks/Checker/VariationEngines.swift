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

    /// `scene` is the same at every call: the checker's, unscaled.
    func solve(_ variation: Variation, of scene: LayoutScene, on device: Device, options: LayoutOptions)
        throws(LayoutError) -> SolvedLayout
    {
        let key = Key(changes: variation.changes, settings: options.environment(on: .iPhone13).key)
        let engine = engines[key] ?? LayoutSession(variation.applied(to: scene), options: options)
        if (engines.count + 1) * scene.records.count <= Self.viewLimit { engines[key] = engine }
        return try engine.solve(on: device)
    }
}
