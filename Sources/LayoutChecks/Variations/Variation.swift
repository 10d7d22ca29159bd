import LayoutModel
import TextMetrics

/// One other state that a running app may put a scene in. Like scaling, it turns a scene into a scene, and it
/// applies to a scaled scene as well as to the design.
package struct Variation: Sendable {
    package var occasion: Occasion
    package var changes: [SceneEdit]
    /// How a sentence about it begins, such as `With longer text in 'name'`.
    package var title = ""
    /// The Dynamic Type category, in place of the run's.
    package var textSize: TextSizeCategory?

    package init(_ occasion: Occasion, _ changes: [SceneEdit], title: String = "") {
        (self.occasion, self.changes, self.title) = (occasion, changes, title)
    }

    /// The views whose text or visibility it changes.
    package var views: [Int] {
        changes.compactMap {
            switch $0 {
            case .text(let view, _), .segments(let view, _), .hide(let view), .collapse(let view): view
            default: nil
            }
        }
    }

    package func applied(to original: LayoutScene) -> LayoutScene {
        var scene = original
        for change in changes { scene.apply(change) }
        return scene
    }
}
