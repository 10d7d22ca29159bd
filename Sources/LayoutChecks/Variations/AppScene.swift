import LayoutModel
import TextMetrics

/// A scene together with what its app says about it. Views and constraints are the scene's indices.
package struct AppScene: Sendable {
    package let scene: LayoutScene
    package let facts: LayoutFacts
    let measurer: any TextMeasurer

    package init(_ scene: LayoutScene, facts: LayoutFacts, measurer: any TextMeasurer) {
        (self.scene, self.facts, self.measurer) = (scene, facts, measurer)
    }

    /// The same app around another scene, with that scene's scaling undone.
    func holding(_ scene: LayoutScene) -> AppScene {
        AppScene(scene.unscaled, facts: facts, measurer: measurer)
    }

    /// The first line of code that does one of some things to a view.
    package func code(_ kinds: Set<CodeFact.Kind>, on view: Int) -> CodeFact? {
        facts.code.isEmpty ? nil : facts.code[scene.identifiers[view]]?.first { kinds.contains($0.kind) }
    }

    /// The same for a constraint.
    package func code(_ kinds: Set<CodeFact.Kind>, onConstraint index: Int) -> CodeFact? {
        facts.code[scene.constraintName(index)]?.first { kinds.contains($0.kind) }
    }

    /// The view's text in the file, if it is of a kind that has one.
    package func text(of view: Int) -> String? { scene[details: view].text?.string }

    /// Whether code can reach the view, and what it does there is not known.
    package func isUnknown(_ view: Int) -> Bool {
        let id = scene.identifiers[view]
        return scene.outlets.contains(id)
            && (!facts.isScanned.contains(id) || escapes(view))
    }

    /// Whether the view's text may be anything, so that what the file has is only a placeholder.
    package func showsData(_ view: Int) -> Bool {
        isReplaced(view)
            || (text(of: view) != nil && facts.baseTexts[scene.identifiers[view]] == nil && isUnknown(view))
    }

    /// Whether code hands the view to something that is not followed.
    func escapes(_ view: Int) -> Bool { code([.escapes], on: view) != nil }

    /// Whether a view's text is one that Xcode or a designer fills in, and that no app shows.
    func isPlaceholder(_ view: Int) -> Bool {
        let id = scene.identifiers[view]
        guard scene.isFromInterfaceBuilder, let text = text(of: view), facts.baseTexts[id] == nil else {
            return false
        }
        return ["Label", "Button"].contains(text) || text.lowercased().hasPrefix("lorem ipsum")
    }

    /// Whether there is a sign that the app shows another text than the one that the view has here.
    func isReplaced(_ view: Int) -> Bool {
        guard text(of: view) != nil else { return false }
        return code([.setsData], on: view) != nil || isPlaceholder(view)
            || (escapes(view) && facts.baseTexts[scene.identifiers[view]] == nil)
    }

    /// The view, and those around it below the root.
    package func lineage(of view: Int) -> [Int] {
        Array(scene.viewsUpward(from: view).prefix { $0 > 0 })
    }

    /// The views that hold one of two views but not both, those two included.
    func holders(ofOneOf views: [Int]) -> [Int] {
        let lines = views.map(lineage)
        return lines.joined().filter { view in !lines.allSatisfy { $0.contains(view) } }
    }

    /// Whether a stack view arranges it, so that hiding it moves others.
    func isArranged(_ view: Int) -> Bool {
        let record = scene.records[view]
        return view > 0 && scene.records[Int(record.parent)].kind == .stack
            && !record.flags.contains(.notArranged)
    }
}
