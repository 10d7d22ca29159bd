import TextFiles

/// The parts of a `project.pbxproj` that matter here. Its objects refer to one another by id.
struct ProjectFile: Decodable {
    /// A group, a file, a target or any other object. `isa` says which, and so which fields it has.
    struct Object: Decodable {
        var isa: String?
        var name: String?

        var path: String?
        var sourceTree: String?
        var children: [String]?
        var relativePath: String?

        var mainGroup: String?
        var projectDirPath: String?
        var developmentRegion: String?
        var targets: [String]?

        var productType: String?
        var buildPhases: [String]?
        var files: [String]?
        var fileRef: String?
        var dependencies: [String]?
        var target: String?

        var fileSystemSynchronizedGroups: [String]?
        var exceptions: [String]?
        var membershipExceptions: [String]?
        var buildPhase: String?

        var buildConfigurationList: String?
        var buildConfigurations: [String]?
        var defaultConfigurationName: String?
        var buildSettings: [String: PlistValue]?
        var baseConfigurationReference: String?
        var baseConfigurationReferenceAnchor: String?
        var baseConfigurationReferenceRelativePath: String?
    }

    let objects: [String: Object]
    let rootObject: String

    subscript(id: String?) -> Object? { id.flatMap { objects[$0] } }

    subscript(ids: [String]?) -> [Object] { (ids ?? []).compactMap { objects[$0] } }

    /// By id: where each group and file is. Those that depend on a build's folders are left out.
    func paths(root: String) -> [String: String] {
        var paths: [String: String] = [:]
        var seen: Set<String> = []
        var pending = [(id: self[rootObject]?.mainGroup ?? "", parent: String?.some(root))]
        while let (id, parent) = pending.popLast() {
            guard let object = objects[id], seen.insert(id).inserted else { continue }
            let start: String? =
                switch object.sourceTree ?? "<group>" {
                case "<group>": parent
                case "SOURCE_ROOT", "<absolute>": root
                default: nil
                }
            let path = start?.joining(object.path ?? "")
            if let path, path.utf8.count < 4096 { paths[id] = path }
            pending += (object.children ?? []).map { ($0, paths[id]) }
        }
        return paths
    }

    /// The configuration that a release is built with.
    func releaseConfiguration(of owner: Object) -> Object? {
        let list = self[owner.buildConfigurationList]
        let all = self[list?.buildConfigurations]
        return all.first { $0.name == "Release" } ?? all.first { $0.name == list?.defaultConfigurationName }
            ?? all.first
    }
}
