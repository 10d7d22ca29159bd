import LayoutModel
import TextFiles

/// Adds the constraints of a scene file to a draft that has all of its views.
struct ConstraintReader {
    private static let keys = ["id", "name", "rule", "priority", "scaled", "owner", "sizeClasses"]

    private let draft: SceneDraft
    private let views: NameTable

    init(into draft: SceneDraft) { (self.draft, views) = (draft, draft.scene.indexByIdentifier) }

    func read(_ list: JSONValue) throws(LayoutError) {
        let (constraints, count) = (try list.elements("'constraints'"), list.count)
        var takenIDs: [String: SizeClassSet] = [:]
        draft.scene.constraintRecords.reserveCapacity(count)
        draft.scene.constraintNames.reserve(count: count, bytes: list.range.count)
        for json in constraints {
            guard json.isString else {
                try readObject(json, takenIDs: &takenIDs)
                continue
            }
            try json.withString("'rule'") { text throws(LayoutError) in
                draft.addConstraint(try rule(text, line: json.line), writtenAs: text)
            }
        }
    }

    /// - Parameter takenIDs: The size classes in which each id is taken.
    private func readObject(_ json: JSONValue, takenIDs: inout [String: SizeClassSet]) throws(LayoutError) {
        guard json.isObject else { throw json.mismatch("a constraint", "a rule in quotes, or an object") }
        let object = try json.object("a constraint", keys: Self.keys)
        guard let value = object["rule"] else {
            throw json.error("This constraint has no rule. Add one, as in \"rule\": \"logo.width == 78\".")
        }
        let text = try value.string("'rule'")
        var constraint = try text.withBytes { bytes throws(LayoutError) in try rule(bytes, line: value.line) }
        if let priority = object["priority"] {
            guard constraint.priority == 1000 else {
                throw priority.error("The rule \(text.quoted) has a priority already. Keep one of the two.")
            }
            constraint.priority = try priority.number("'priority'")
        }
        constraint.isScaled = try object["scaled"]?.bool("'scaled'") ?? true
        constraint.sizeClasses = try object["sizeClasses"]?.sizeClasses("'sizeClasses'") ?? .all
        if let owner = object["owner"] {
            guard let index = owner.index(in: views) else {
                throw unknownView(try owner.string("'owner'"), in: text).located(file: nil, line: owner.line)
            }
            constraint.owner = index
        }
        let id = try object["id"]?.string("a constraint's 'id'")
        let name = try object["name"]?.string("a constraint's 'name'")
        if let id {
            guard takenIDs[id, default: []].isDisjoint(with: constraint.sizeClasses) else {
                throw json.error("Two constraints have the id \(id.quoted). Rename one of them.")
            }
            takenIDs[id, default: []].formUnion(constraint.sizeClasses)
        }
        draft.addConstraint(constraint, name: id ?? name ?? text)
    }

    private func rule(_ text: UTF8Bytes, line: Int) throws(LayoutError) -> ConstraintRecord {
        do {
            var constraint = try Rule.parse(utf8: text) { id throws(LayoutError) in
                guard let index = views[utf8: id] else { throw unknownView(id.string, in: text.string) }
                return index
            }
            constraint.location = Location(line: line)
            return constraint
        } catch {
            throw error.located(file: nil, line: line)
        }
    }

    private func unknownView(_ id: String, in rule: String) -> LayoutError {
        LayoutError(
            "The constraint \(rule.quoted) names the unknown view \(id.quoted). "
                + Spelling.advice(for: id, among: draft.scene.identifiers))
    }
}
