import TextMetrics

extension LayoutScene {
    /// A new scene with some edits. Its views are the same, so a `ViewID` serves in both.
    ///
    ///     let mutant = try scene.editing { $0.setConstant(100, of: wide) }
    ///
    /// - Throws: What `edit` throws, or a `LayoutError` if the scene is scaled, or if an edit names something
    ///   that the scene lacks or gives a value that is out of range.
    public func editing(_ edit: (inout SceneEditor) throws -> Void) throws -> LayoutScene {
        var editor = SceneEditor(self)
        try edit(&editor)
        return try editor.finish()
    }
}

/// Collects the edits of `LayoutScene.editing(_:)`, which reports the first mistake among them.
///
/// A constraint stays valid through all of them, whatever is removed before it. An edit to a view holds in
/// every size class.
public struct SceneEditor {
    private let original: LayoutScene
    private var scene: LayoutScene
    private var removed: Set<Int> = []
    private var firstError: LayoutError?

    package init(_ scene: LayoutScene) { (original, self.scene) = (scene, scene) }

    /// Gives a constraint another constant, in points.
    public mutating func setConstant(_ constant: Double, of constraint: SceneConstraint) {
        change(constraint) { $0.constant = constant }
    }

    /// Gives a constraint another priority.
    public mutating func setPriority(_ priority: LayoutPriority, of constraint: SceneConstraint) {
        change(constraint) { $0.priority = priority.value }
    }

    /// Takes a constraint out.
    public mutating func remove(_ constraint: SceneConstraint) {
        if let index = place(of: constraint) { removed.insert(index) }
    }

    /// Adds a constraint, such as `"title.trailing <= card.trailing - 16 @999"`. Without an `id`, findings know it
    /// by its rule.
    public mutating func add(_ rule: String, id: String? = nil) {
        do {
            let record = try Rule.parse(rule) { [original] name throws(LayoutError) in
                Int32(try original.view(name).index)
            }
            add(record, id: id)
        } catch {
            fail(error)
        }
    }

    /// Replaces the text of a label, a button, a text field or a text view. It keeps its main font.
    public mutating func setText(_ text: String, of view: ViewID) {
        guard let index = place(of: view) else { return }
        guard scene.records[index].kind.showsText else {
            return fail(
                LayoutError("\(scene.mention(index)) shows no text. Name a label, a button or a field."))
        }
        scene.setText(text, of: index)
    }

    /// The same, for the view with an identifier.
    public mutating func setText(_ text: String, of identifier: String) {
        if let view = view(identifier) { setText(text, of: view) }
    }

    /// Hides or shows a view. A hidden view keeps its place, except in a stack.
    public mutating func setHidden(_ isHidden: Bool, of view: ViewID) {
        guard let index = place(of: view) else { return }
        scene.changeRecords(of: index) {
            if isHidden { $0.flags.insert(.hidden) } else { $0.flags.remove(.hidden) }
        }
    }

    /// The same, for the view with an identifier.
    public mutating func setHidden(_ isHidden: Bool, of identifier: String) {
        if let view = view(identifier) { setHidden(isHidden, of: view) }
    }

    /// Sets how hard a view resists growing past its content.
    public mutating func setHugging(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        if let index = place(of: view) {
            scene.changeRecords(of: index) { $0.hugging[axis] = priority.value }
        }
    }

    /// Sets how hard a view resists shrinking below its content.
    public mutating func setResistance(_ priority: LayoutPriority, of view: ViewID, along axis: LayoutAxis) {
        if let index = place(of: view) {
            scene.changeRecords(of: index) { $0.resistance[axis] = priority.value }
        }
    }

    package mutating func add(_ record: ConstraintRecord, id: String?) {
        var record = record
        if let id {
            record.name = Int32(clamping: scene.constraintNames.count)
            scene.constraintNames.append(id)
        }
        scene.constraintRecords.append(record)
    }

    package mutating func change(_ constraint: SceneConstraint, _ change: (inout ConstraintRecord) -> Void) {
        if let index = place(of: constraint) { change(&scene.constraintRecords[index]) }
    }

    package mutating func changeDetails(of view: Int, _ change: (inout ViewDetails) -> Void) {
        scene.changeDetails(of: view, change)
    }

    package mutating func finish() throws(LayoutError) -> LayoutScene {
        if scene.isScaled {
            fail(LayoutError(.usage, "\(scene.name.quoted) is scaled. Edit the design, and then scale that."))
        }
        if let firstError { throw firstError }
        scene.constraintRecords = scene.constraintRecords.enumerated().filter { !removed.contains($0.offset) }
            .map(\.element)
        try scene.validate()
        return scene
    }

    private mutating func fail(_ error: LayoutError) {
        firstError = firstError ?? error.located(file: scene.file)
    }

    /// A constraint that an earlier or later version of the scene listed counts if this one has it too.
    private mutating func place(of constraint: SceneConstraint) -> Int? {
        func matches(_ index: Int) -> Bool {
            original.constraintRecords[index].sizeClasses == constraint.record.sizeClasses
                && original.constraintRecords[index].first == constraint.record.first
                && original.constraintName(index) == constraint.id
        }
        let places = original.constraintRecords.indices
        if places.contains(constraint.index), matches(constraint.index) { return constraint.index }
        if let moved = places.first(where: matches) { return moved }
        fail(
            LayoutError(
                "The scene \(scene.name.quoted) has no constraint \(constraint.id.quoted). Take one from its own "
                    + "constraints."))
        return nil
    }

    private mutating func place(of view: ViewID) -> Int? {
        do { return try scene.requireIndex(of: view) } catch { fail(error) }
        return nil
    }

    private mutating func view(_ identifier: String) -> ViewID? {
        do { return try scene.view(identifier) } catch { fail(error) }
        return nil
    }
}
