import LayoutModel

/// Who lays a file's views out: a running app, or Interface Builder's canvas.
protocol LayoutHabits {
    var baseline: Device { get }
    var presentation: Presentation { get }

    /// Settles what the file leaves to whoever lays the view out: standard margins and unrecorded sizes.
    func complete(_ reading: inout ViewReading) throws(LayoutError)

    /// The priority of a constraint that is removed at build time, or `nil` to leave it out.
    func priority(ofPlaceholder priority: Double, between views: [MarkupElement]) -> Double?
}

/// Builds the scene under one layout root.
struct SceneAssembler {
    let root: LayoutRoot
    let habits: any LayoutHabits
    let draft: SceneDraft
    /// Each view's element, by its index in the scene.
    private(set) var elements: [MarkupElement] = []
    private var notedClasses: Set<String> = []

    init(_ root: LayoutRoot, habits: any LayoutHabits) {
        self.root = root
        self.habits = habits
        draft = SceneDraft(name: root.name, baseline: habits.baseline, file: root.file.path)
        draft.scene.presentation = habits.presentation
        draft.scene.isLaunchScreen = root.file.isLaunchScreen
        draft.scene.isTableCell = root.role == .tableCell
        (draft.scene.isFromInterfaceBuilder, draft.scene.outlets) = (true, root.file.outletIDs)
        if habits is RunningApp, !root.file.device.isUprightPhone { draft.scene.phoneBaseline = .iPhone13 }
        if root.role == .tableCell || root.role == .collectionCell { draft.scene.listID = root.list?.id }
    }

    mutating func assemble() throws(LayoutError) -> LayoutScene {
        var pending: [(element: MarkupElement, parent: Int32, installed: SizeClassSet)] = [
            (root.element, -1, .all)
        ]
        while let (element, parent, installed) = pending.popLast() {
            let index = try addView(element, to: parent, installedIn: installed)
            let exclusions = element.exclusions(from: "subviews")
            for subview in element.subviews.reversed() {
                pending.append(
                    (subview, index, SizeClassSet.all.subtracting(exclusions[subview.id ?? ""] ?? [])))
            }
        }
        if let note = root.file.deviceNote { draft.scene.notes.append(SceneNote(view: 0, note)) }
        for owner in elements.indices { try addConstraints(ownedBy: Int32(owner)) }
        return try draft.finish()
    }

    private mutating func addView(
        _ element: MarkupElement, to parent: Int32, installedIn installed: SizeClassSet
    ) throws(LayoutError) -> Int32 {
        let holder = parent < 0 ? nil : (element: elements[Int(parent)], index: parent)
        func read(in sizeClasses: SizeClassSet) throws(LayoutError) -> ViewReading {
            var reading = try ViewReading(element, parent: holder, in: sizeClasses, of: root)
            try habits.complete(&reading)
            reading.record.sizeClasses = installed
            return reading
        }
        let base = try read(in: root.file.device.sizeClasses)
        let index = draft.addView(identifier(of: element, in: parent), base.record, details: base.details)
        if element.child(named: "variation") != nil {
            for pair in SizeClassSet.eachPair {
                let varied = try read(in: pair)
                guard varied.details != base.details || !varied.record.hasSettings(of: base.record) else {
                    continue
                }
                draft.addVariant(of: index, in: pair, varied.record, details: varied.details)
            }
        }
        elements.append(element)

        var notes = base.notes
        if parent >= 0, let name = base.customClass, notedClasses.insert(name).inserted, notes.isEmpty {
            notes.append("the code of its class \(name.quoted) was not run, and may change the layout")
        }
        if !installed.isEmpty { draft.scene.notes += notes.map { SceneNote(view: index, $0) } }
        return index
    }

    /// The content view of an older collection cell has no id.
    private func identifier(of element: MarkupElement, in parent: Int32) -> String {
        if let id = element.id, !id.isEmpty { return id }
        guard parent >= 0, let key = element.key else { return "\(element.name)-\(element.index)" }
        return "\(draft.scene.identifiers[Int(parent)]).\(key)"
    }
}

extension ViewRecord {
    fileprivate func hasSettings(of other: ViewRecord) -> Bool {
        (intrinsic, hugging, resistance, flags) == (
            other.intrinsic, other.hugging, other.resistance, other.flags
        )
    }
}
