import TextMetrics

extension LayoutScene {
    /// A new scene with some edits. Unless one of them moves or removes a view, a `ViewID` serves in both.
    ///
    ///     let mutant = try scene.editing { $0.setConstant(100, of: wide) }
    ///
    /// - Throws: What `edit` throws, or a `LayoutError` if the scene is scaled, or if an edit names something
    ///   that the scene lacks or gives a value that is out of range.
    /// - Complexity: Linear in the scene and the edits. Giving a view another parent also visits what is inside it, and
    ///   the views between its two parents.
    public func editing(_ edit: (inout SceneEditor) throws -> Void) throws -> LayoutScene {
        guard !isScaled else {
            throw LayoutError(
                .usage, "\(name.quoted) is scaled. Edit the design, and then scale that.", file: file)
        }
        var editor = SceneEditor(self)
        try edit(&editor)
        return try editor.finish()
    }
}

/// Makes the edits of `LayoutScene.editing(_:)` in turn, which reports the first mistake among them.
///
/// A constraint stays valid through all of them, whatever is removed before it, and so does the `ViewID` of a view that
/// is still there. An edit to a view holds in every size class.
public struct SceneEditor {
    let original: LayoutScene
    /// Views and constraints keep their indices here until the end.
    let draft: SceneDraft
    /// Made when a view is first moved or removed.
    var hierarchy: EditedHierarchy?
    /// The original's constraints. Made when one is first named that another version of the scene listed.
    private var constraintIndices: [ConstraintKey: Int]?

    fileprivate init(_ scene: LayoutScene) { (original, draft) = (scene, SceneDraft(scene)) }

    /// Gives a constraint another constant, in points.
    public mutating func setConstant(_ constant: Double, of constraint: SceneConstraint) {
        if let index = index(of: constraint) { draft.scene.apply(.constant(constraint: index, constant)) }
    }

    /// Gives a constraint between two anchors another multiplier.
    public mutating func setMultiplier(_ multiplier: Double, of constraint: SceneConstraint) {
        guard constraint.second != nil else {
            return draft.fail(
                LayoutError(
                    "The constraint \(constraint.rule.quoted) has no second anchor to multiply. Set its constant.",
                    at: constraint.place))
        }
        if let index = index(of: constraint) { draft.scene.apply(.multiplier(constraint: index, multiplier)) }
    }

    /// Gives a constraint another priority.
    public mutating func setPriority(_ priority: LayoutPriority, of constraint: SceneConstraint) {
        if let index = index(of: constraint) {
            draft.scene.apply(.priority(constraint: index, priority.value))
        }
    }

    /// Takes a constraint out.
    public mutating func remove(_ constraint: SceneConstraint) {
        if let index = index(of: constraint) { draft.scene.apply(.remove(constraint: index)) }
    }

    /// Adds a constraint, such as `"title.trailing <= card.trailing - 16 @999"`. Without an `id`, findings know it
    /// by its rule.
    public mutating func add(_ rule: String, id: String? = nil) {
        make { () throws(LayoutError) in
            let record = try Rule.parse(rule) { name throws(LayoutError) in Int32(try index(of: name)) }
            return id.map { .addNamed(record, $0) } ?? .add(record)
        }
    }

    /// Replaces the text of a label, a button, a text field or a text view. It keeps its main font, and loses its app's
    /// translations.
    public mutating func setText(_ text: String, of view: ViewID) {
        make { () throws(LayoutError) in .text(view: try withText(index(of: view)), text) }
    }

    /// The same, for the view with an identifier.
    public mutating func setText(_ text: String, of identifier: String) {
        make { () throws(LayoutError) in .text(view: try withText(index(of: identifier)), text) }
    }

    /// Sets all the text of a label, a button, a text field or a text view in one font.
    public mutating func setFont(_ font: TextFont, of view: ViewID) {
        make { () throws(LayoutError) in .font(view: try withText(index(of: view)), font) }
    }

    /// The same, for the view with an identifier.
    public mutating func setFont(_ font: TextFont, of identifier: String) {
        make { () throws(LayoutError) in .font(view: try withText(index(of: identifier)), font) }
    }

    /// Hides or shows a view. A hidden view keeps its place, except in a stack.
    public mutating func setHidden(_ isHidden: Bool, of view: ViewID) {
        make { () throws(LayoutError) in (isHidden ? SceneEdit.hide : SceneEdit.show)(try index(of: view)) }
    }

    /// The same, for the view with an identifier.
    public mutating func setHidden(_ isHidden: Bool, of identifier: String) {
        make { () throws(LayoutError) in
            (isHidden ? SceneEdit.hide : SceneEdit.show)(try index(of: identifier))
        }
    }

    /// Sets how hard a view resists growing past its content.
    public mutating func setHugging(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        make { () throws(LayoutError) in .hugging(view: try index(of: view), axis, priority.value) }
    }

    /// Sets how hard a view resists shrinking below its content.
    public mutating func setResistance(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        make { () throws(LayoutError) in .resistance(view: try index(of: view), axis, priority.value) }
    }

    /// What some work gives, or `nil` once a mistake has been noted.
    func attempt<Value>(_ work: () throws(LayoutError) -> Value) -> Value? {
        guard draft.firstError == nil else { return nil }
        do { return try work() } catch {
            draft.fail(error.located(file: original.file))
            return nil
        }
    }

    private func make(_ edit: () throws(LayoutError) -> SceneEdit) {
        if let edit = attempt(edit) { draft.scene.apply(edit) }
    }

    private func withText(_ view: Int) throws(LayoutError) -> Int {
        try draft.scene.requireText(in: view)
        return view
    }

    /// A constraint that an earlier or later version of the scene listed counts if this one has it too.
    private mutating func index(of constraint: SceneConstraint) -> Int? {
        let (scene, places) = (original, original.constraintRecords.indices)
        let key = ConstraintKey(
            constraint.record, name: constraint.id, view: scene.identifier(of: constraint.first.view))
        if places.contains(constraint.index), ConstraintKey(at: constraint.index, in: scene) == key {
            return constraint.index
        }
        if constraintIndices == nil {
            constraintIndices = Dictionary(places.lazy.map { (ConstraintKey(at: $0, in: scene), $0) }) {
                first, _ in first
            }
        }
        if let moved = constraintIndices?[key] { return moved }
        draft.fail(
            LayoutError(
                "The scene \(scene.name.quoted) has no constraint \(constraint.id.quoted). Take one from its own constraints.",
                file: scene.file))
        return nil
    }

    fileprivate mutating func finish() throws(LayoutError) -> LayoutScene {
        hierarchy?.catchUp()
        for view in draft.scene.records.indices.dropFirst(original.records.count)
        where draft.scene.identifiers[view].isEmpty {
            draft.fail("This view has an empty id. Give it a name.", at: draft.scene.records[view].location)
        }
        try draft.settle()
        var scene = hierarchy?.orderedScene() ?? draft.scene
        scene.constraintRecords.removeAll(where: \.isRemoved)
        scene.dropOutdated(since: original, removing: hierarchy?.removedIdentifiers ?? [])
        return try SceneDraft(scene).finish()
    }
}
