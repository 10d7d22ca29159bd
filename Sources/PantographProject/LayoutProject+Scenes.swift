import LayoutModel
import LayoutReports

extension LayoutProject {
    /// Reads the scenes that the commands work on: one for each class that lays views out in Swift, and one for each root
    /// of a layout file, after the code of its class has run. Nothing is checked.
    ///
    ///     let home = try LayoutProject(paths: ["MyApp/Home.swift"]).scenes().scene("Home")
    public func scenes() throws(LayoutError) -> ProjectScenes {
        // Only `check` would also read the hosts of a class that is named.
        let run = try Run(self, for: .fix)
        return ProjectScenes(
            scenes: run.inputs.scenes.map { ProjectScene($0, in: run) }, errors: run.errors,
            notes: run.notes(),
            coverage: run.inputs.coverage)
    }
}

/// The scenes of a project, and what could not be read.
public struct ProjectScenes: Sendable {
    /// Those of layout files, and then those of Swift, each in the order of the paths.
    public let scenes: [ProjectScene]
    /// The files that could not be read.
    public let errors: [LayoutError]
    /// What else the user should know.
    public let notes: [RunNote]
    /// Each class of the app, and why it has no scene if it has none.
    public let coverage: Coverage

    /// The first scene of a class, or else the first with an id or a name.
    ///
    /// - Throws: A `LayoutError` that says why there is none.
    public func scene(_ name: String) throws(LayoutError) -> ProjectScene {
        if let found = scenes.first(where: { $0.id == name })
            ?? scenes.first(where: { $0.scene.aliases.contains(name) })
        {
            return found
        }
        if let entry = coverage.entries.first(where: { $0.name == name }) {
            let reason = entry.status == .unchecked ? entry.reason : nil
            throw LayoutError(
                .usage, "\(name.quoted) has no scene of its own. \(reason ?? "Take one that shows it.")",
                file: entry.file,
                line: entry.line)
        }
        if scenes.isEmpty, let cause = errors.first { throw cause }
        throw LayoutError(
            .usage,
            "No scene is called \(name.quoted). " + Spelling.advice(for: name, among: scenes.map(\.id)))
    }
}
