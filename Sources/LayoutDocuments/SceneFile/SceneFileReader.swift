import LayoutModel
import TextFiles

/// Builds the scene that a JSON scene file describes.
struct SceneFileReader {
    static let keys = [
        "format", "name", "baseline", "presentation", "metricScale", "launchScreen", "views", "constraints",
        "assertions",
    ]

    private let draft: SceneDraft

    static func scene(from json: JSONValue, file: String) throws(LayoutError) -> LayoutScene {
        let object = try json.versionedObject("the scene", keys: keys.filter { $0 != "format" })
        let reader = SceneFileReader(
            draft: SceneDraft(
                name: try object["name"]?.string("'name'") ?? file.fileStem,
                baseline: try object["baseline"]?.device() ?? .iPhone13, file: file))
        reader.draft.scene.presentation = try object["presentation"]?.presentation() ?? Presentation()
        reader.draft.scene.metricScale = try object["metricScale"]?.number("'metricScale'") ?? 1
        reader.draft.scene.isLaunchScreen = try object["launchScreen"]?.bool("'launchScreen'") ?? false
        let count = object["views"]?.count ?? 0
        guard let views = object["views"], !views.isArray || count > 0 else {
            throw (object["views"] ?? json).error(
                "The scene has no views. List them under \"views\"; the first is the root.")
        }
        guard count <= Limits.views else {
            throw views.error("The scene has \(count) views, and the limit is \(Limits.views). Split it.")
        }
        try reader.readViews(views.elements("'views'"), count: count)
        if let constraints = object["constraints"] {
            try ConstraintReader(into: reader.draft).read(constraints)
        }
        reader.draft.scene.assertions =
            try object["assertions"]?.array("'assertions'").map { rule throws(LayoutError) in
                LayoutAssertion(try rule.string("an assertion"), at: Place(file: file, line: rule.line))
            } ?? []
        return try reader.draft.finish()
    }

    private func readViews(_ views: JSONValue.Entries, count: Int) throws(LayoutError) {
        draft.scene.records.reserveCapacity(count)
        draft.scene.identifiers.reserveCapacity(count)
        draft.scene.indexByIdentifier.reserveCapacity(count)
        // Details are large, so the standard ones serve one view after another until a key changes them.
        var settings = ViewSettings(kind: .view, parent: -1)
        for view in views {
            guard view.isObject else { throw view.mismatch("a view", "an object such as {\"id\": \"logo\"}") }
            let object = try ViewObject(view)
            guard let id = try object.id?.string("a view's 'id'"), !id.isEmpty else {
                throw view.error("This view has no id. Give it one, as in {\"id\": \"logo\"}.")
            }
            settings.record = ViewSettings.record(
                kind: try object.kind?.choice("'kind' of the view \(id.quoted)") ?? .view,
                parent: try parent(object.parent, of: view, id: id, among: views), line: view.line)
            let idle = try settings.apply(object, id: id)
            if object.hasDetails, draft.scene.details.isEmpty {
                draft.scene.details.reserveCapacity(count - draft.scene.records.count)
            }
            let index = draft.addView(
                id, settings.record, details: object.hasDetails ? settings.storedDetails : nil)
            // A duplicate id is the cause of whatever would fail next, so report it now.
            if draft.scene.indexByIdentifier.count <= index { _ = try draft.finish() }
            for key in idle {
                let kind = settings.record.kind.rawValue
                draft.scene.notes.append(
                    SceneNote(view: index, "'\(key)' was ignored, as it means nothing to the kind '\(kind)'"))
            }
            for note in try object.notes?.array("'notes' of the view \(id.quoted)") ?? [] {
                draft.scene.notes.append(SceneNote(view: index, try note.string("a note")))
            }
            if let variations = object.variations { try vary(index, settings, by: variations, id: id) }
            if object.hasDetails { settings = ViewSettings(kind: .view, parent: -1) }
        }
    }

    private func parent(_ value: JSONValue?, of view: JSONValue, id: String, among views: JSONValue.Entries)
        throws(LayoutError) -> Int32
    {
        guard let value, !value.isNull else {
            guard let root = draft.scene.identifiers.first else { return -1 }
            if id == root { return 0 }
            throw view.error(
                "The view \(id.quoted) has no parent, and only the first view is the root. "
                    + "Add \"parent\": \(root.oneLine(limit: 80).jsonQuoted).")
        }
        if let index = value.index(in: draft.scene.indexByIdentifier) { return index }

        let parent = try value.string("'parent' of the view \(id.quoted)")
        let ids = views.map { (try? $0["id"]?.string("")) ?? "" }
        let parents = Dictionary(zip(ids, views.map { try? $0["parent"]?.string("") })) { first, _ in first }
        guard parents[parent] != nil else {
            throw value.error(
                "The view \(id.quoted) has the unknown parent \(parent.quoted). "
                    + Spelling.advice(for: parent, among: ids.filter { $0 != id }))
        }
        var chain = [id]
        var seen: Set = [id]
        while let last = chain.last, let next = parents[last] ?? nil {
            chain.append(next)
            guard seen.insert(next).inserted else {
                let cycle = chain.drop { $0 != next }
                let names = cycle.prefix(8).map(\.quoted) + (cycle.count > 8 ? ["…"] : [])
                throw value.error(
                    "The parents form a cycle: \(names.joined(separator: " is inside ")). "
                        + "Give one of these views another parent.")
            }
        }
        throw value.error(
            "The view \(id.quoted) comes before its parent \(parent.quoted). List the parent first.")
    }

    private func vary(
        _ view: Int32, _ base: ViewSettings, by list: JSONValue, id: String
    ) throws(LayoutError) {
        var variations: [(classes: SizeClassSet, json: JSONValue)] = []
        for json in try list.array("'variations' of the view \(id.quoted)") {
            guard let classes = try json["sizeClasses"]?.sizeClasses("'sizeClasses' of a variation") else {
                throw json.error(
                    "A variation of the view \(id.quoted) does not say when it applies. Add a key such as "
                        + "\"sizeClasses\": {\"width\": \"regular\"}.")
            }
            variations.append((classes, json))
        }
        variations.sort { $0.classes.rawValue.nonzeroBitCount > $1.classes.rawValue.nonzeroBitCount }
        for pair in SizeClassSet.pairs {
            let classes = SizeClassSet(width: pair.width, height: pair.height)
            let applying = variations.filter { $0.classes.contains(classes) }
            guard !applying.isEmpty else { continue }
            var settings = base
            for variation in applying {
                _ = try settings.apply(ViewObject(variation.json, isVariation: true), id: id)
            }
            settings.record.sizeClasses = base.record.sizeClasses
            draft.addVariant(of: view, in: classes, settings.record, details: settings.storedDetails)
        }
    }
}

extension String {
    /// The name that a file gives to its scene.
    var fileStem: String { ["", "-"].contains(stem) ? "Scene" : stem }
}
