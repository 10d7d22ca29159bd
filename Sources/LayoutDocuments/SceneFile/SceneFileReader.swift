import LayoutModel
import TextFiles

/// Builds the scene that a JSON scene file describes.
struct SceneFileReader {
    static let keys = [
        "format", "name", "baseline", "presentation", "metricScale", "launchScreen", "views", "constraints",
        "assertions",
    ]
    private static let constraintKeys = ["id", "name", "rule", "priority", "scaled", "owner", "sizeClasses"]

    private let draft: SceneDraft
    /// The size classes in which each constraint id is taken.
    private var constraintIDs: [String: SizeClassSet] = [:]

    static func scene(from json: JSONValue, file: String) throws(LayoutError) -> LayoutScene {
        let object = try json.versionedObject("the scene", keys: keys.filter { $0 != "format" })
        var reader = SceneFileReader(
            draft: SceneDraft(
                name: try object["name"]?.string("'name'") ?? file.fileStem,
                baseline: try object["baseline"]?.device() ?? .iPhone13, file: file))
        reader.draft.scene.presentation = try object["presentation"]?.presentation() ?? Presentation()
        reader.draft.scene.metricScale = try object["metricScale"]?.number("'metricScale'") ?? 1
        reader.draft.scene.isLaunchScreen = try object["launchScreen"]?.bool("'launchScreen'") ?? false
        guard let views = object["views"], !views.isArray || views.count > 0 else {
            throw (object["views"] ?? json).error(
                "The scene has no views. List them under \"views\"; the first is the root.")
        }
        guard views.count <= Limits.views else {
            throw views.error(
                "The scene has \(views.count) views, and the limit is \(Limits.views). Split it.")
        }
        try reader.readViews(views.array("'views'"))
        let constraints = try object["constraints"]?.array("'constraints'") ?? []
        reader.draft.scene.constraintRecords.reserveCapacity(constraints.count)
        reader.draft.scene.constraintNames.reserveCapacity(constraints.count)
        for constraint in constraints { try reader.readConstraint(constraint) }
        reader.draft.scene.assertions =
            try object["assertions"]?.array("'assertions'").map { rule throws(LayoutError) in
                LayoutAssertion(try rule.string("an assertion"), at: Place(file: file, line: rule.line))
            } ?? []
        return try reader.draft.finish()
    }

    private func readViews(_ views: [JSONValue]) throws(LayoutError) {
        draft.scene.records.reserveCapacity(views.count)
        draft.scene.identifiers.reserveCapacity(views.count)
        draft.scene.indexByIdentifier.reserveCapacity(views.count)
        for view in views {
            guard view.isObject else { throw view.mismatch("a view", "an object such as {\"id\": \"logo\"}") }
            guard let id = try view["id"]?.string("a view's 'id'"), !id.isEmpty else {
                throw view.error("This view has no id. Give it one, as in {\"id\": \"logo\"}.")
            }
            var settings = ViewSettings(
                kind: try view["kind"]?.choice("'kind' of the view \(id.quoted)") ?? .view,
                parent: try parent(of: view, id: id, among: views), line: view.line)
            let idle = try settings.apply(
                view, id: id, alongside: ["id", "parent", "kind", "variations", "notes"])
            let index = draft.addView(id, settings.record, details: settings.storedDetails)
            // A duplicate id is the cause of whatever would fail next, so report it now.
            if draft.scene.indexByIdentifier.count <= index { _ = try draft.finish() }
            for key in idle {
                let kind = settings.record.kind.rawValue
                draft.scene.notes.append(
                    SceneNote(view: index, "'\(key)' was ignored, as it means nothing to the kind '\(kind)'"))
            }
            for note in try view["notes"]?.array("'notes' of the view \(id.quoted)") ?? [] {
                draft.scene.notes.append(SceneNote(view: index, try note.string("a note")))
            }
            if let variations = view["variations"] { try vary(index, settings, by: variations, id: id) }
        }
    }

    private func parent(of view: JSONValue, id: String, among views: [JSONValue]) throws(LayoutError) -> Int32
    {
        guard let value = view["parent"], !value.isNull else {
            guard let root = draft.scene.identifiers.first else { return -1 }
            if id == root { return 0 }
            throw view.error(
                "The view \(id.quoted) has no parent, and only the first view is the root. "
                    + "Add \"parent\": \(root.oneLine(limit: 80).jsonQuoted).")
        }
        let parent = try value.string("'parent' of the view \(id.quoted)")
        if let index = draft.scene.indexByIdentifier[parent] { return index }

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
            for variation in applying { _ = try settings.apply(variation.json, id: id, alongside: []) }
            settings.record.sizeClasses = base.record.sizeClasses
            draft.addVariant(of: view, in: classes, settings.record, details: settings.storedDetails)
        }
    }

    private mutating func readConstraint(_ json: JSONValue) throws(LayoutError) {
        guard json.isObject else {
            guard json.isString else { throw json.mismatch("a constraint", "a rule in quotes, or an object") }
            let (constraint, text) = try rule(json)
            return draft.addConstraint(constraint, name: text)
        }
        let object = try json.object("a constraint", keys: Self.constraintKeys)
        guard let value = object["rule"] else {
            throw json.error("This constraint has no rule. Add one, as in \"rule\": \"logo.width == 78\".")
        }
        var (constraint, text) = try rule(value)
        if let priority = object["priority"] {
            guard constraint.priority == 1000 else {
                throw priority.error("The rule \(text.quoted) has a priority already. Keep one of the two.")
            }
            constraint.priority = try priority.number("'priority'")
        }
        constraint.isScaled = try object["scaled"]?.bool("'scaled'") ?? true
        constraint.sizeClasses = try object["sizeClasses"]?.sizeClasses("'sizeClasses'") ?? .all
        if let owner = object["owner"] {
            do { constraint.owner = try view(owner.string("'owner'"), in: text) } catch {
                throw error.located(file: nil, line: owner.line)
            }
        }
        let id = try object["id"]?.string("a constraint's 'id'")
        let name = try object["name"]?.string("a constraint's 'name'")
        if let id {
            guard constraintIDs[id, default: []].isDisjoint(with: constraint.sizeClasses) else {
                throw json.error("Two constraints have the id \(id.quoted). Rename one of them.")
            }
            constraintIDs[id, default: []].formUnion(constraint.sizeClasses)
        }
        draft.addConstraint(constraint, name: id ?? name ?? text)
    }

    private func rule(_ json: JSONValue) throws(LayoutError) -> (ConstraintRecord, String) {
        let text = try json.string("'rule'")
        do {
            var constraint = try Rule.parse(text) { id throws(LayoutError) in try view(id, in: text) }
            constraint.location = Location(line: json.line)
            return (constraint, text)
        } catch {
            throw error.located(file: nil, line: json.line)
        }
    }

    private func view(_ id: String, in rule: String) throws(LayoutError) -> Int32 {
        guard let index = draft.scene.indexByIdentifier[id] else {
            throw LayoutError(
                "The constraint \(rule.quoted) names the unknown view \(id.quoted). "
                    + Spelling.advice(for: id, among: draft.scene.identifiers))
        }
        return index
    }
}

extension String {
    /// The name that a file gives to its scene.
    var fileStem: String { ["", "-"].contains(stem) ? "Scene" : stem }
}
