import LayoutModel

/// Tells which view of a scene is which of an earlier version, even if its id has changed.
///
/// An id changes when a property is renamed, when a view is cut and pasted, when a xib becomes code, and when code makes
/// one more view with no name before it.
package struct ViewMatching: Sendable {
    /// By each earlier id, the present one. A view that has gone has none.
    private var views: [String: String?] = [:]
    private var constraints: [String: String] = [:]
    /// The ids of the views that the earlier version lacks.
    private(set) var added: Set<String> = []
    /// Whether both have the same views, tied and ranked in the same way, whatever their texts and constants.
    private(set) var keepsStructure = false

    package init(from before: AppScene, to after: AppScene) {
        var twins = [Int?](repeating: nil, count: before.scene.records.count)
        var origins = [Int?](repeating: nil, count: after.scene.records.count)
        (twins[0], origins[0]) = (0, 0)
        /// Pairs the views that are left, in order, wherever both versions have as many with some mark.
        func pair(by mark: (AppScene, _ view: Int, _ isBefore: Bool) -> [String]?) {
            func groups(_ app: AppScene, _ taken: [Int?], isBefore: Bool) -> [[String]?: [Int]] {
                Dictionary(grouping: taken.indices.filter { taken[$0] == nil }) { mark(app, $0, isBefore) }
            }
            let present = groups(after, origins, isBefore: false)
            for (key, earlier) in groups(before, twins, isBefore: true) where key != nil {
                guard let later = present[key], later.count == earlier.count else { continue }
                for (old, new) in zip(earlier, later) { (twins[old], origins[new]) = (new, old) }
            }
        }
        pair { app, view, _ in [app.scene.identifiers[view], app.text(of: view) ?? ""] }
        pair { app, view, _ in
            app.text(of: view).flatMap { $0.isEmpty ? nil : [$0, app.scene.records[view].kind.rawValue] }
        }
        pair { app, view, _ in [app.scene.identifiers[view]] }
        pair { app, view, _ in [app.facts.outlets[app.scene.identifiers[view]] ?? app.scene.identifiers[view]]
        }
        for _ in 0..<Self.mostLevels where twins.contains(nil) && origins.contains(nil) {
            pair { app, view, isBefore in
                let record = app.scene.records[view]
                let parent = Int(record.parent)
                return (isBefore ? twins[parent] : parent).map { ["\($0)", record.kind.rawValue] }
            }
        }
        for (id, twin) in zip(before.scene.identifiers, twins) {
            views[id] = .some(twin.map { after.scene.identifiers[$0] })
        }
        added = Set(zip(after.scene.identifiers, origins).filter { $1 == nil }.map(\.0))
        matchConstraints(of: before.scene, with: after.scene, twins: twins)
        keepsStructure =
            !twins.contains(nil) && !origins.contains(nil)
            && Self.structure(of: before.scene) { twins[$0] ?? 0 } == Self.structure(of: after.scene) { $0 }
    }

    private static func structure(of scene: LayoutScene, numbering view: (Int) -> Int) -> Set<[AnyHashable]> {
        let views = scene.records.enumerated().map { index, record -> [AnyHashable] in
            let details = scene[details: index]
            return [
                view(index), view(max(0, Int(record.parent))), record.kind, record.hugging, record.resistance,
                record.sizeClasses,
                record.intrinsic.horizontal == ViewRecord.noIntrinsic,
                record.intrinsic.vertical == ViewRecord.noIntrinsic,
                details.placement == nil, details.lines, details.stack.axis, details.stack.distribution,
                details.stack.alignment,
            ]
        }
        let ties = scene.constraintRecords.map { record -> [AnyHashable] in
            [ends(of: record) { view(Int($0)) }, record.relation, record.priority, record.sizeClasses]
        }
        return Set(views + ties)
    }

    private static func ends(of record: ConstraintRecord, numbering view: (Int32) -> Int?) -> Set<
        AnchorRecord
    > {
        Set(
            [record.first, record.second].compactMap { $0 }.map {
                AnchorRecord(Int32(view($0.view) ?? -1), $0.attribute, guide: $0.guide)
            })
    }

    /// How many renamed views may lie inside one another.
    private static var mostLevels: Int { 8 }

    /// The id that an earlier view has now. One that only another screen or state has keeps its own.
    func present(_ id: String) -> String? { views[id] ?? id }

    /// By present id: the index of that view in an earlier scene.
    func places(in scene: LayoutScene) -> [String: Int] {
        Dictionary(scene.identifiers.enumerated().compactMap { view, id in present(id).map { ($0, view) } }) {
            first, _ in first
        }
    }

    /// An earlier fault's key, in the names of the present scene. Nil if a view that it is about has gone.
    func present(_ key: FaultKey) -> FaultKey? {
        let ids = key.views.compactMap(present)
        guard key.kind == .conflict || ids.count == key.views.count else { return nil }
        let detail = key.kind == .conflict ? key.detail.map { constraints[$0] ?? $0 } : key.detail
        return FaultKey(key.kind, when: key.when, views: ids, detail: detail)
    }

    /// A constraint with no id goes by its rule, which changes with its constant and with the names of its views.
    private mutating func matchConstraints(of before: LayoutScene, with after: LayoutScene, twins: [Int?]) {
        let names = Set(after.constraintRecords.indices.map(after.constraintName))
        let present = Dictionary(grouping: after.constraintRecords.indices) {
            Self.ends(of: after.constraintRecords[$0]) { Int($0) }
        }
        for (index, record) in before.constraintRecords.enumerated()
        where !names.contains(before.constraintName(index)) {
            let alike = present[Self.ends(of: record) { twins[Int($0)] }] ?? []
            let twin = alike.first { after.constraintRecords[$0].constant == record.constant } ?? alike.first
            constraints[before.constraintName(index)] = twin.map(after.constraintName)
        }
    }
}
