import LayoutModel
import TextFiles

/// An `.xcodeproj`: its targets, with their members and settings.
struct XcodeProject: Sendable {
    let developmentLanguage: String?
    let targets: [Target]
    /// Where its files, local packages and sub-projects are.
    private let references: Set<String>
    private let synchronizedFolders: [String]

    /// Reads a project, or leaves a note.
    init?(at path: String, notebook: Notebook) {
        let filePath = path + "/project.pbxproj"
        let loss = "Targets, devices and orientations are unknown, and every file is taken to ship."
        guard let file = notebook.decode(ProjectFile.self, at: filePath, noun: "Xcode project", loss: loss)
        else { return nil }
        guard let project = file[file.rootObject], file[project.mainGroup] != nil else {
            notebook.add(
                "Cannot read the Xcode project: its main group is missing. Restore it from version control. "
                    + loss, file: filePath)
            return nil
        }
        let root = path.folder.joining(project.projectDirPath ?? "")
        let reader = TargetReader(file: file, paths: file.paths(root: root), notebook: notebook)
        var shared = BuildSettings(["SRCROOT": root, "PROJECT_DIR": root, "PROJECT_NAME": path.stem])
        reader.apply(configurationOf: project, to: &shared)

        developmentLanguage = project.developmentRegion.map(Language.normalized)
        targets = (project.targets ?? []).uniqued().compactMap { reader.target($0, settings: shared) }
        let packages = file.objects.values.compactMap(\.relativePath).map(root.joining)
        references = Set(reader.files + packages)
        synchronizedFolders = reader.synchronizedGroups.map(\.path)
    }

    /// Whether it includes the local package or sub-project in a folder.
    func includes(_ folder: String) -> Bool {
        references.contains { $0 == folder || $0.hasSuffix(".xcodeproj") && $0.folder == folder }
            || synchronizedFolders.contains { $0.holds(folder) }
    }

    /// The apps that a library is built for, directly or through other targets.
    func apps(using library: Target) -> [Target] {
        var users: Set = [library.id]
        var count = 0
        while count < users.count {
            count = users.count
            users.formUnion(targets.filter { $0.dependencies.contains(where: users.contains) }.map(\.id))
        }
        return targets.filter { $0.product == .app && users.contains($0.id) }
    }
}
