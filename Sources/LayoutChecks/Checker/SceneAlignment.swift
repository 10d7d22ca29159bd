import LayoutModel

/// Matches the views of two scenes that an edit tells apart, or that the same code built on different screens, so that
/// one may lack some of the other's. Checks compare views by index, so each scene is padded with the other's, uninstalled.
struct SceneAlignment {
    private let scenes: [LayoutScene]
    /// For each scene, the place of each of its views in the merged list.
    private var places: [[Int32]] = [[0], [0]]
    private var count: Int32 = 1

    /// Two views match if their ids, kinds and parents do. Each scene keeps its order, which a stack needs.
    init(_ first: LayoutScene, _ second: LayoutScene) {
        scenes = [first, second]
        for view in first.records.indices.dropFirst() {
            let record = first.records[view]
            if let match = second.indexByIdentifier[first.identifiers[view]].map(Int.init),
                match >= places[1].count,
                second.records[match].kind == record.kind,
                places[1].dropFirst(Int(second.records[match].parent)).first == places[0][Int(record.parent)]
            {
                placeSecond(upTo: match)
                places[1].append(count)
            }
            places[0].append(count)
            count += 1
        }
        placeSecond(upTo: second.records.count)
    }

    /// The two scenes with the same views in the same places, or `nil` if they already have that.
    func paddedScenes() -> (first: LayoutScene, second: LayoutScene)? {
        places.allSatisfy { $0.count == count } ? nil : (padded(0), padded(1))
    }

    private mutating func placeSecond(upTo end: Int) {
        while places[1].count < end {
            places[1].append(count)
            count += 1
        }
    }

    private func padded(_ own: Int) -> LayoutScene {
        var scene = padding(scenes[own], as: own)
        scene.origin = scene.origin.map { padding($0, as: own) }
        return scene
    }

    /// `original` is one of the two scenes, or the design that it was scaled from.
    private func padding(_ original: LayoutScene, as own: Int) -> LayoutScene {
        var scene = original
        scene.records = Array(repeating: scene.records[0], count: Int(count))
        scene.identifiers = Array(repeating: "", count: Int(count))
        for side in [1 - own, own] {
            for (view, place) in places[side].enumerated() {
                var record = (side == own ? original : scenes[side]).records[view]
                if view > 0 { record.parent = places[side][Int(record.parent)] }
                if side != own { (record.sizeClasses, record.details, record.location) = ([], -1, .unknown) }
                scene.records[Int(place)] = record
                scene.identifiers[Int(place)] = scenes[side].identifiers[view]
            }
        }
        scene.renumberViews { places[own][Int($0)] }
        return scene
    }
}

extension LayoutScene {
    /// The view that one of an aligned scene is compared with, or `nil` if an edit added that. It has the same index, unless
    /// an edit moved it.
    func counterpart(of view: Int) -> Int? {
        guard isOriginalOfEdit, records[view].sizeClasses.isEmpty else { return view }
        return indexByIdentifier[identifiers[view]].map(Int.init).flatMap {
            records[$0].kind == records[view].kind ? $0 : nil
        }
    }

    /// Whether it has been given places for the views of another scene.
    var isPadded: Bool { indexByIdentifier.count < records.count }
}
