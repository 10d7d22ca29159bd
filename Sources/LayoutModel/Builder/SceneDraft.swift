/// A scene under construction. The builder, the editor, the reader of scene files and `ViewGraph` each fill one in.
package final class SceneDraft {
    /// The scene so far; `finish()` validates it.
    @exclusivity(unchecked) package var scene: LayoutScene
    private(set) var firstError: LayoutError?
    /// Work that needs every view's own settings to be final.
    var deferred: [(view: Int32, sizeClasses: SizeClassSet, change: () -> Void)] = []

    package init(name: String, baseline: Device, file: String?) {
        scene = LayoutScene(name: name, baseline: baseline, file: file)
    }

    /// Goes on from a scene, which may have no views yet.
    init(_ start: LayoutScene) { scene = start }

    /// Makes room for views that nearly all have details.
    func reserve(views: Int, constraints: Int) {
        scene.records.reserveCapacity(views)
        scene.details.reserveCapacity(views)
        scene.indexByIdentifier.reserveCapacity(views)
        scene.constraintRecords.reserveCapacity(constraints)
    }

    /// Remembers a fault for `finish()` to throw.
    func fail(_ error: LayoutError) { firstError = firstError ?? error }

    func fail(_ message: String, at location: Location) {
        fail(LayoutError(message, at: scene.place(at: location)))
    }

    /// The location of a line of code.
    func location(file: String, line: Int) -> Location { scene.location(of: Place(file: file, line: line)) }

    /// Adds a view after its parent and returns its index. The first one is the root.
    @discardableResult
    package func addView(_ identifier: String, _ record: ViewRecord, details: ViewDetails? = nil) -> Int32 {
        let index = Int32(clamping: scene.records.count)
        if let earlier = scene.indexByIdentifier.updateValue(index, forKey: identifier) {
            let first = scene.records[Int(earlier)].location
            let file =
                first.file == record.location.file
                ? "" : " of \(scene.place(at: first).file ?? "another file")"
            let clause = first.line > 0 ? "; the first is on line \(first.line)\(file)" : ""
            fail(
                "Two views have the id \(identifier.quoted)\(clause). Rename one of them.",
                at: record.location)
        }
        scene.identifiers.append(identifier)
        scene.records.append(storing(details, in: record))
        return index
    }

    /// Has a view use another record in some size classes, which no other variant of it may name.
    package func addVariant(
        of view: Int32, in sizeClasses: SizeClassSet, _ record: ViewRecord, details: ViewDetails?
    ) {
        let record = storing(details, in: record)
        scene.variants.append(ViewVariant(view: view, sizeClasses: sizeClasses, record: record))
    }

    /// Adds a constraint. Reports know it by `name`, or else by its rule.
    package func addConstraint(_ constraint: ConstraintRecord, name: String? = nil) {
        scene.append(constraint, name: name)
    }

    /// Adds a constraint that reports know by its rule as it was written.
    package func addConstraint(_ constraint: ConstraintRecord, writtenAs rule: UTF8Bytes) {
        var constraint = constraint
        constraint.name = Int32(clamping: scene.constraintNames.count)
        scene.constraintNames.append(utf8: rule)
        scene.constraintRecords.append(constraint)
    }

    /// A view's details, made on first use.
    package subscript(details view: Int32) -> ViewDetails {
        get { scene[details: Int(view)] }
        _modify {
            if scene.records[Int(view)].details < 0 {
                scene.records[Int(view)] = storing(ViewDetails(), in: scene.records[Int(view)])
            }
            let index = Int(scene.records[Int(view)].details)
            yield &scene.details[index]
        }
    }

    /// Does the work that was put off, and throws the first fault so far.
    func settle() throws(LayoutError) {
        applyDeferredVariations()
        if let firstError { throw firstError }
    }

    /// Validates the scene and gives each constraint its owner.
    package func finish() throws(LayoutError) -> LayoutScene {
        try settle()
        scene.variants.sort { $0.view < $1.view }
        scene.sharedTitles = []
        var titles = Set<String>()
        for view in scene.records.indices where scene.records[view].details >= 0 {
            if let title = scene[details: view].title, !titles.insert(title).inserted {
                scene.sharedTitles.insert(title)
            }
        }
        try scene.validate()
        for assertion in scene.assertions { _ = try assertion.bound(to: [scene]) }
        return scene
    }

    private func storing(_ details: ViewDetails?, in record: ViewRecord) -> ViewRecord {
        var record = record
        record.details = -1
        if let details {
            record.details = Int32(clamping: scene.details.count)
            scene.details.append(details)
        }
        return record
    }

    /// Runs each change on a copy of its view, once for each pair of size classes that it names.
    private func applyDeferredVariations() {
        let changes = Dictionary(grouping: deferred, by: \.view)
        deferred = []
        for view in scene.variants.map(\.view) where changes[view] != nil {
            fail(
                "\(scene.mention(Int(view))) varies by size class already. Remove it, and add a view that varies as you want.",
                at: scene.records[Int(view)].location)
        }
        for (view, changes) in changes.sorted(by: { $0.key < $1.key }) {
            let own = scene.records[Int(view)]
            let details = self[details: view]
            for pair in SizeClassSet.pairs {
                let classes = SizeClassSet(width: pair.width, height: pair.height)
                let applying = changes.filter { $0.sizeClasses.contains(classes) }
                guard !applying.isEmpty else { continue }
                scene.records[Int(view)] = storing(details, in: own)
                let counts = (scene.records.count, scene.constraintRecords.count)
                for specificity in [4, 2, 1] {
                    for item in applying where item.sizeClasses.rawValue.nonzeroBitCount == specificity {
                        item.change()
                    }
                }
                if counts != (scene.records.count, scene.constraintRecords.count) || !deferred.isEmpty {
                    fail(
                        "A variation of \(scene.mention(Int(view))) may only set its properties. Use "
                            + "only(width:height:) on a view or a constraint instead.",
                        at: own.location)
                }
                let varied = scene.records[Int(view)]
                scene.variants.append(ViewVariant(view: view, sizeClasses: classes, record: varied))
                scene.records[Int(view)] = own
            }
        }
        deferred = []
    }
}
