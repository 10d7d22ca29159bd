import LayoutModel
import TextMetrics

/// One other state that a running app may put a scene in. Like scaling, it turns a scene into a scene, and it
/// applies to a scaled scene as well as to the design.
package struct Variation: Sendable {
    /// One difference from the scene. Views and constraints are its indices.
    package enum Change: Hashable, Sendable {
        case text(view: Int, String)
        case segments(view: Int, [String])
        case hide(view: Int)
        /// The view is hidden, and its stack requires that it take no room.
        case collapse(view: Int)
        /// Among views with the same compression resistance, this one keeps its width.
        case winTies(view: Int)
        /// The view's font follows Dynamic Type, as the body style does.
        case followTextSize(view: Int)
        /// The root has exactly this height.
        case height(Double)
        case addToConstant(constraint: Int, Double)
        /// The constraint is not installed.
        case release(constraint: Int)
    }

    package var occasion: Occasion
    package var changes: [Change]
    /// How a sentence about it begins, such as `With longer text in 'name'`.
    package var title = ""
    /// The Dynamic Type category, in place of the run's.
    package var textSize: TextSizeCategory?

    package init(_ occasion: Occasion, _ changes: [Change], title: String = "") {
        (self.occasion, self.changes, self.title) = (occasion, changes, title)
    }

    /// The views whose text or visibility it changes.
    package var views: [Int] {
        changes.compactMap {
            switch $0 {
            case .text(let view, _), .segments(let view, _), .hide(let view), .collapse(let view): view
            case .winTies, .followTextSize, .height, .addToConstant, .release: nil
            }
        }
    }

    package func applied(to original: LayoutScene) -> LayoutScene {
        var scene = original
        for change in changes {
            switch change {
            case .text(let view, let string): scene.setText(string, of: view)
            case .segments(let view, let titles): scene.changeDetails(of: view) { $0.segments = titles }
            case .hide(let view): scene.changeRecords(of: view) { $0.flags.insert(.hidden) }
            case .collapse(let view):
                scene.changeRecords(of: view) { $0.flags.insert(.hidden) }
                scene.requiresHiding = true
            case .winTies(let view):
                scene.changeRecords(of: view) {
                    if $0.resistance.horizontal < 999 { $0.resistance.horizontal += 0.5 }
                }
            case .followTextSize(let view):
                scene.changeDetails(of: view) { details in
                    for run in details.text?.runs.indices ?? 0..<0
                    where details.text?.runs[run].font.style == nil {
                        details.text?.runs[run].font.style = .body
                    }
                }
            case .height(let height):
                (scene.presentation.height, scene.presentation.sizesItself) = (height, false)
                scene.changeRecords(of: 0) { $0.flags.remove(.yieldsHeight) }
            case .addToConstant(let constraint, let points):
                scene.constraintRecords[constraint].constant += points
            case .release(let constraint): scene.constraintRecords[constraint].sizeClasses = []
            }
        }
        return scene
    }
}
