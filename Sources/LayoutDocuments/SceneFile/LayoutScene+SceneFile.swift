import LayoutModel
import TextFiles

extension LayoutScene {
    /// The scene as a JSON scene file, which reads back to the same views and constraints. Source lines are
    /// not kept, and colours are kept to 8 bits a part.
    public func sceneFile() -> String {
        var text = "{\n  \"format\": 1,\n"
        func add(_ key: String, _ value: JSONOutput) {
            text += "  \(key.jsonQuoted): \(value.text(inlineFrom: 0)),\n"
        }
        func addList(_ key: String, count: Int, entry: (Int) -> JSONOutput) {
            text += "  \(key.jsonQuoted): ["
            for index in 0..<count {
                text += index == 0 ? "\n    " : ",\n    "
                text += entry(index).text(inlineFrom: 0)
            }
            text += count == 0 ? "]" : "\n  ]"
        }
        add("name", .string(name))
        add("baseline", .device(baseline))
        if presentation != Presentation() { add("presentation", .presentation(presentation)) }
        if metricScale != 1 { add("metricScale", .number(metricScale)) }
        if isLaunchScreen { add("launchScreen", .bool(true)) }

        let variants = Dictionary(grouping: variants) { Int($0.view) }
        let notes = Dictionary(grouping: notes + danglingConstraints.map(\.note)) { Int($0.view) }
        addList("views", count: records.count) {
            entry(forView: $0, variants: variants[$0] ?? [], notes: notes[$0] ?? [])
        }
        text += ",\n"
        let ancestry = Ancestry(records)
        var taken: [String: SizeClassSet] = [:]
        addList("constraints", count: constraintRecords.count) {
            entry(forConstraint: $0, ancestry: ancestry, takenIDs: &taken)
        }
        if !assertions.isEmpty {
            text += ",\n"
            addList("assertions", count: assertions.count) { .string(assertions[$0].rule) }
        }
        return text + "\n}\n"
    }

    private func entry(forView view: Int, variants: [ViewVariant], notes: [SceneNote]) -> JSONOutput {
        let record = records[view]
        var members: [(String, JSONOutput)] = [("id", .string(identifiers[view]))]
        if view > 0 { members.append(("parent", .string(identifiers[Int(record.parent)]))) }
        if record.kind != .view { members.append(("kind", .string(record.kind.rawValue))) }
        let settings = ViewSettings(record, in: self)
        members += settings.keys(differingFrom: ViewSettings(kind: record.kind, parent: record.parent))
        let variations = variants.map { variant in
            let keys = ViewSettings(variant.record, in: self).keys(differingFrom: settings)
            return JSONOutput.object(
                [("sizeClasses", .sizeClasses(variant.sizeClasses))] + keys.filter { $0.0 != "sizeClasses" })
        }
        if !variations.isEmpty { members.append(("variations", .array(variations))) }
        if !notes.isEmpty { members.append(("notes", .array(notes.map { .string($0.message) }))) }
        return .object(members)
    }

    private func entry(
        forConstraint index: Int, ancestry: Ancestry, takenIDs: inout [String: SizeClassSet]
    ) -> JSONOutput {
        let constraint = constraintRecords[index]
        let rule = rule(constraint)
        let name = constraintName(index)
        var members: [(String, JSONOutput)] = []
        if name != rule {
            // An id must be unique; a name need not be.
            let isFree = takenIDs[name, default: []].isDisjoint(with: constraint.sizeClasses)
            takenIDs[name, default: []].formUnion(constraint.sizeClasses)
            members.append((isFree ? "id" : "name", .string(name)))
        }
        members.append(("rule", .string(rule)))
        if !constraint.isScaled { members.append(("scaled", .bool(false))) }
        if constraint.owner != nearestOwner(of: constraint, ancestry: ancestry) {
            members.append(("owner", .string(identifiers[Int(constraint.owner)])))
        }
        if constraint.sizeClasses != .all {
            members.append(("sizeClasses", .sizeClasses(constraint.sizeClasses)))
        }
        return members.count == 1 ? .string(rule) : .object(members)
    }

    private func nearestOwner(of constraint: ConstraintRecord, ancestry: Ancestry) -> Int32 {
        func holder(_ view: Int32) -> Int32 {
            records[Int(view)].kind == .guide ? records[Int(view)].parent : view
        }
        return ancestry.commonAncestor(
            holder(constraint.first.view), holder((constraint.second ?? constraint.first).view))
    }
}
