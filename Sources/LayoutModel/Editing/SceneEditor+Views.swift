/// The edits that change a scene's shape.
extension SceneEditor {
    /// A view as the builder has it, to add views to it, constrain it or set its properties.
    ///
    ///     try editor.handle(of: "card").addLabel("hint", text: "Forgot it?")
    ///
    /// A new view comes last among its siblings. A property that is set this way does not reach the size classes in which
    /// the view varies already.
    ///
    /// - Throws: A `LayoutError` if the scene has no such view, or no longer has it.
    public func handle(of view: ViewID) throws(LayoutError) -> ViewHandle {
        ViewHandle(draft: draft, index: Int32(try index(of: view)))
    }

    /// The same, for the view with an identifier.
    public func handle(of identifier: String) throws(LayoutError) -> ViewHandle {
        ViewHandle(draft: draft, index: Int32(try index(of: identifier)))
    }

    /// Puts a view, with all that is inside it, before one of a parent's children, or else last. A stack arranges a view
    /// that enters it, in that place.
    ///
    /// As in UIKit, a constraint that ties it to a view outside it goes, unless the view that holds that constraint also
    /// holds the new parent. A view that keeps its parent keeps them all.
    public mutating func moveView(_ view: ViewID, to parent: ViewID, before sibling: ViewID? = nil) {
        move(
            attempt { () throws(LayoutError) in
                (try index(of: view), try index(of: parent), try sibling.map(index(of:)))
            })
    }

    /// The same, for the views with some identifiers.
    public mutating func moveView(_ identifier: String, to parent: String, before sibling: String? = nil) {
        move(
            attempt { () throws(LayoutError) in
                (try index(of: identifier), try index(of: parent), try sibling.map(index(of:)))
            })
    }

    /// Takes out a view, all that is inside it, and each constraint and assertion that names one of those.
    public mutating func removeView(_ view: ViewID) {
        remove(attempt { () throws(LayoutError) in try index(of: view) })
    }

    /// The same, for the view with an identifier.
    public mutating func removeView(_ identifier: String) {
        remove(attempt { () throws(LayoutError) in try index(of: identifier) })
    }

    func index(of view: ViewID) throws(LayoutError) -> Int {
        let index = try original.requireIndex(of: view)
        guard hierarchy?.isRemoved(Int32(index)) != true else {
            throw removal(of: original.identifiers[index])
        }
        return index
    }

    func index(of identifier: String) throws(LayoutError) -> Int {
        if let index = draft.scene.indexByIdentifier[identifier] { return Int(index) }
        guard hierarchy?.removedIdentifiers.contains(identifier) != true else {
            throw removal(of: identifier)
        }
        return try draft.scene.view(identifier).index
    }

    private func removal(of identifier: String) -> LayoutError {
        LayoutError(EditedHierarchy.complaint(aboutRemoved: identifier), file: original.file)
    }

    private mutating func move(_ views: (view: Int, parent: Int, sibling: Int?)?) {
        guard let (view, parent, sibling) = views else { return }
        if hierarchy == nil { hierarchy = EditedHierarchy(of: draft) }
        hierarchy?.move(Int32(view), to: Int32(parent), before: sibling.map(Int32.init))
    }

    private mutating func remove(_ view: Int?) {
        guard let view else { return }
        if hierarchy == nil { hierarchy = EditedHierarchy(of: draft) }
        hierarchy?.remove(Int32(view))
    }
}
