extension LayoutScene {
    /// A new scene with some edits. Its views are the same, so a `ViewID` serves in both.
    ///
    ///     let mutant = try scene.editing { $0.setConstant(100, of: wide) }
    ///
    /// - Throws: What `edit` throws, or a `LayoutError` if the scene is scaled, or if an edit names something
    ///   that the scene lacks or gives a value that is out of range.
    public func editing(_ edit: (inout SceneEditor) throws -> Void) throws -> LayoutScene {
        var editor = SceneEditor(scene: self)
        try edit(&editor)
        if let error = editor.firstError { throw error.located(file: file) }
        guard !isScaled else {
            throw LayoutError(
                .usage, "\(name.quoted) is scaled. Edit the design, and then scale that.", file: file)
        }
        var scene = self
        for edit in editor.edits { scene.apply(edit) }
        scene.constraintRecords.removeAll(where: \.isRemoved)
        try scene.validate()
        return scene
    }
}

/// Collects the edits of `LayoutScene.editing(_:)`, which reports the first mistake among them.
///
/// A constraint stays valid through all of them, whatever is removed before it. An edit to a view holds in
/// every size class.
public struct SceneEditor {
    fileprivate let scene: LayoutScene
    fileprivate var edits: [SceneEdit] = []
    fileprivate var firstError: LayoutError?

    /// Gives a constraint another constant, in points.
    public mutating func setConstant(_ constant: Double, of constraint: SceneConstraint) {
        collect { .constant(constraint: try $0.requireIndex(of: constraint), constant) }
    }

    /// Gives a constraint another priority.
    public mutating func setPriority(_ priority: LayoutPriority, of constraint: SceneConstraint) {
        collect { .priority(constraint: try $0.requireIndex(of: constraint), priority.value) }
    }

    /// Takes a constraint out.
    public mutating func remove(_ constraint: SceneConstraint) {
        collect { .remove(constraint: try $0.requireIndex(of: constraint)) }
    }

    /// Adds a constraint, such as `"title.trailing <= card.trailing - 16 @999"`. Without an `id`, findings know it
    /// by its rule.
    public mutating func add(_ rule: String, id: String? = nil) {
        collect { scene in
            let record = try Rule.parse(rule) { name throws(LayoutError) in Int32(try scene.view(name).index)
            }
            return id.map { .addNamed(record, $0) } ?? .add(record)
        }
    }

    /// Replaces the text of a label, a button, a text field or a text view. It keeps its main font.
    public mutating func setText(_ text: String, of view: ViewID) {
        collect { .text(view: try $0.requireText(in: view), text) }
    }

    /// The same, for the view with an identifier.
    public mutating func setText(_ text: String, of identifier: String) {
        collect { .text(view: try $0.requireText(in: $0.view(identifier)), text) }
    }

    /// Hides or shows a view. A hidden view keeps its place, except in a stack.
    public mutating func setHidden(_ isHidden: Bool, of view: ViewID) {
        collect { (isHidden ? SceneEdit.hide : SceneEdit.show)(try $0.requireIndex(of: view)) }
    }

    /// The same, for the view with an identifier.
    public mutating func setHidden(_ isHidden: Bool, of identifier: String) {
        collect { (isHidden ? SceneEdit.hide : SceneEdit.show)(try $0.view(identifier).index) }
    }

    /// Sets how hard a view resists growing past its content.
    public mutating func setHugging(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        collect { .hugging(view: try $0.requireIndex(of: view), axis, priority.value) }
    }

    /// Sets how hard a view resists shrinking below its content.
    public mutating func setResistance(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        collect { .resistance(view: try $0.requireIndex(of: view), axis, priority.value) }
    }

    private mutating func collect(_ edit: (LayoutScene) throws -> SceneEdit) {
        do { edits.append(try edit(scene)) } catch { firstError = firstError ?? error as? LayoutError }
    }
}

extension LayoutScene {
    /// A constraint that an earlier or later version of the scene listed counts if this one has it too.
    fileprivate func requireIndex(of constraint: SceneConstraint) throws(LayoutError) -> Int {
        func matches(_ index: Int) -> Bool {
            constraintRecords[index].sizeClasses == constraint.record.sizeClasses
                && constraintRecords[index].first == constraint.record.first
                && constraintName(index) == constraint.id
        }
        let places = constraintRecords.indices
        if places.contains(constraint.index), matches(constraint.index) { return constraint.index }
        if let moved = places.first(where: matches) { return moved }
        throw LayoutError(
            "The scene \(name.quoted) has no constraint \(constraint.id.quoted). Take one from its own constraints."
        )
    }

    /// The index of a view that shows text.
    fileprivate func requireText(in view: ViewID) throws(LayoutError) -> Int {
        let index = try requireIndex(of: view)
        guard records[index].kind.showsText else {
            throw LayoutError("\(mention(index)) shows no text. Name a label, a button or a field.")
        }
        return index
    }
}
