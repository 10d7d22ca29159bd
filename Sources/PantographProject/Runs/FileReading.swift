import AppCode
import LayoutDocuments
import LayoutModel
import TextFiles

/// What a layout file and its app hold.
struct FileReading {
    let document: LayoutDocument
    let facts: LayoutFacts
    let classes: [String: SceneClasses]
    /// Kept only if the run may edit the file.
    let content: DocumentContent?
    /// For each scene, what the code of its classes makes of it.
    let states: [[CodedScene]]
    /// Under `--since`: whether the app said the same of it before, and the ids of the segues that its scenes go by.
    let hasSameApp: Bool
    let segues: [String]

    init(_ file: String, apps: AppSources, settings: RunSettings) throws(LayoutError) {
        var content = try DocumentContent(contentsOf: file)
        content.preferredSegues = settings.preferredSegues
        facts = apps.facts(about: content)
        document = try LayoutDocument(
            content, wantsCanvas: settings.screens.contains(.canvas), imageShapes: facts.imageShapes)
        states = try apps.states(in: content, facts: facts)
        hasSameApp = apps.agreed(with: facts, about: content)
        segues =
            settings.options.since == nil
            ? [] : content.markup?.incomingSegues().values.compactMap { $0["id"] } ?? []
        let roots = Set(document.scenes.map(\.id))
        classes = content.markup.map { SceneClasses.all(of: roots, in: $0) } ?? [:]
        self.content = settings.purpose == .fix && file.namesInterfaceFile ? content : nil
    }
}
