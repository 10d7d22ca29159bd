import LayoutModel
import TextFiles

/// Makes targets from the objects of a project file.
struct TargetReader {
    private let file: ProjectFile
    private let paths: [String: String]
    private let notebook: Notebook
    /// The groups that stand for a whole folder, in order of their ids.
    let synchronizedGroups: [(id: String, path: String)]

    init(file: ProjectFile, paths: [String: String], notebook: Notebook) {
        self.file = file
        self.paths = paths
        self.notebook = notebook
        synchronizedGroups = paths.filter { file[$0.key]?.isa == "PBXFileSystemSynchronizedRootGroup" }
            .sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    /// The paths that are no groups, in no order.
    var files: [String] { paths.filter { file[$0.key]?.isa == "PBXFileReference" }.map(\.value) }

    /// The target with an id, whose settings start from the project's.
    func target(_ id: String, settings shared: BuildSettings) -> Target? {
        guard let object = file[id] else { return nil }
        var settings = shared
        settings.set("TARGET_NAME", to: object.name ?? "")
        apply(configurationOf: object, to: &settings)
        var members = Target.Members()
        addListedFiles(of: object, to: &members)
        addSynchronizedFolders(of: object, id: id, to: &members)
        return Target(
            id: id, product: Target.Product(type: object.productType ?? ""),
            dependencies: file[object.dependencies].compactMap(\.target), members: members,
            settings: settings,
            notebook: notebook)
    }

    /// Adds the `.xcconfig` file of a project or a target, and then its own settings.
    func apply(configurationOf owner: ProjectFile.Object, to settings: inout BuildSettings) {
        guard let configuration = file.releaseConfiguration(of: owner) else { return }
        if let id = configuration.baseConfigurationReference
            ?? configuration.baseConfigurationReferenceAnchor,
            let path = paths[id]
        {
            settings.apply(
                configurationAt: path.joining(configuration.baseConfigurationReferenceRelativePath ?? ""),
                notebook: notebook)
        }
        settings.apply(configuration.buildSettings ?? [:])
    }

    private func addListedFiles(of target: ProjectFile.Object, to members: inout Target.Members) {
        let buildFiles = file[target.buildPhases?.uniqued()].flatMap { $0.files ?? [] }
        for reference in buildFiles.compactMap({ file[$0]?.fileRef }).uniqued() {
            // A variant group stands for one file in each language.
            for id in file[reference]?.children ?? [reference] {
                if let path = paths[id] {
                    members.add(path)
                } else if let name = file[id]?.path {
                    members.unplaced.insert(name.fileName.lowercased())
                }
            }
        }
    }

    /// An exception takes a file out of a target that has the folder, and puts it into one that has not.
    private func addSynchronizedFolders(
        of target: ProjectFile.Object, id: String, to members: inout Target.Members
    ) {
        for group in synchronizedGroups {
            let hasFolder = target.fileSystemSynchronizedGroups?.contains(group.id) == true
            if hasFolder { members.folders.append(group.path) }
            for set in file[file[group.id]?.exceptions?.uniqued()] {
                let isForPhase = set.buildPhase.flatMap { target.buildPhases?.contains($0) } == true
                guard set.target == id || isForPhase else { continue }
                for name in set.membershipExceptions ?? [] {
                    let path = group.path.joining(String(name.trimmingPrefix("/Localized/")))
                    if hasFolder, !isForPhase {
                        members.exceptions.insert(path.lowercased())
                    } else {
                        members.add(path)
                    }
                }
            }
        }
    }
}
