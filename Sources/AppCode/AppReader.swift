import AppProject
import LayoutDocuments
import LayoutModel
import TextFiles

/// Reads the apps around storyboards, xibs and source files, without compiling them.
///
/// One reader serves a whole run. It decodes a file when a layout first needs it, and never twice, however many
/// threads ask. A layout's facts do not depend on which others were asked for.
package final class AppReader: Sendable {
    let languages: Set<String>?
    let notebook = Notebook()
    let finder: ProjectFinder
    private let codebases = Memo<ObjectIdentifier, AppCodebase>()
    package let earlier: EarlierApps?

    /// - Parameters:
    ///   - languages: The translations to read beside the base language, or nil for all.
    ///   - earlier: The same apps before a change, whose reach is to be found.
    package init(languages: Set<String>?, earlier: EarlierApps? = nil) {
        self.earlier = earlier
        self.languages = languages.map { Set($0.map(Language.normalized)) }
        finder = ProjectFinder(notebook: notebook) { [notebook] in PackageManifest(in: $0, notebook: notebook)
        }
    }

    /// What could not be read so far, in order of file and line.
    package var notes: [AppNote] { notebook.sorted }

    /// The files whose code has met the change so far.
    package var reachedFiles: Set<String> { Set(codebases.values.flatMap(\.evaluator.reachedFiles)) }

    /// The strings tables of the app around any file, if it has some.
    package func strings(near path: String) -> AppStrings? {
        AppStrings(near: FilePath(path), finder: finder)
    }

    /// How many Swift files of the app around any file have a word.
    package func swiftFileCount(naming word: String, near file: FilePath) -> Int {
        code(of: Membership(of: file, finder: finder)).resources.paths(mentioning: word).count
    }

    /// The storyboards and xibs under a folder that iOS targets list, one by one or by a synchronized folder. The
    /// projects may be in the folder, around it or under it. The paths are absolute and sorted.
    package func listedLayouts(under folder: String) -> (present: [String], missing: [String]) {
        finder.listedLayouts(under: FilePath(folder))
    }

    /// By view: the images of a storyboard or a xib that the app's asset catalogs have, for a picture of it.
    package func images(in document: MarkupElement, at path: String) -> [String: ViewImage] {
        let file = FilePath(path)
        let membership = Membership(of: file, finder: finder)
        let catalog = finder.app(of: membership).images
        var images: [String: ViewImage] = [:]
        for view in document.descendants {
            guard let name = view.imageName, let id = view["id"],
                let (image, rendering) = catalog.file(named: name, near: file.text, in: membership.targets)
            else { continue }
            // A system button tints its image unless the catalog says otherwise.
            images[id] = ViewImage(
                file: image,
                contentMode: view.name == "button" ? "scaleToFill" : view["contentMode"] ?? "scaleToFill",
                isTemplate: rendering.map { $0 == "template" } ?? (view["buttonType"] != nil))
        }
        return images
    }

    /// What the app says about a storyboard or a xib. Whatever cannot be read stays unknown.
    package func facts(about document: MarkupElement, at path: String) -> LayoutFacts {
        let file = FilePath(path)
        let layout = LayoutOutline(document, path: file.text)
        let membership = Membership(of: file, finder: finder)
        let code = code(of: membership)
        var facts = settings(of: membership, at: file.text)
        // A bundle gives `Name~ipad` to iPads alone, and in place of `Name`.
        let (stem, sibling) = (
            file.name.stem, file.parent.appending("\(file.name.stem)~ipad.\(file.name.fileEnding)")
        )
        if stem.hasSuffix("~ipad"), facts.supportsPad != false {
            (facts.supportsPhone, facts.supportsPad) = (false, true)
        }
        if stem.hasSuffix("~iphone") || FileAccess.exists(sibling.text), facts.supportsPhone != false {
            facts.supportsPad = false
        }
        facts.imageShapes = code.resources.imageShapes(in: layout)
        // By each class of the file's that is written in Swift: those above it that are not.
        var bases: [String: [String]] = [:]
        for name in Set(layout.elements.values.compactMap { $0["customClass"] }) {
            bases[name] = code.evaluator.foreignAncestors(ofClass: name, near: file.text)
        }
        let scan = LayoutScan(layout, index: code.objectiveC) { bases[$0]?.first }
        facts.orientationLocks = code.objectiveC.orientationLocks(in: layout)
        if let lock = code.orientationLock {
            for (id, element) in layout.objects where element.isRoot || element.name.hasSuffix("Cell") {
                facts.orientationLocks[id] = facts.orientationLocks[id] ?? lock
            }
        }
        facts.outlets = layout.outletNames
        facts.isScanned = scan.scanned.union(
            layout.outlets.filter { $0.owner["customClass"].flatMap { bases[$0] } != nil }.map(\.id))
        facts.hasSwift = !bases.isEmpty
        facts.code = scan.facts
        let translator = Translator(
            layout, library: code.app.tables, targets: membership.targets,
            baseLanguage: membership.baseLanguage,
            replacesLookups: code.resources.replacesLookups)
        translator.add(scan.texts, languages: languages, to: &facts)
        facts.code = facts.code.mapValues { list in
            list.uniqued().sorted {
                ($0.file, $0.line, $0.kind.rawValue) < ($1.file, $1.line, $1.kind.rawValue)
            }
        }
        return facts
    }

    func code(of membership: Membership) -> AppCodebase {
        let app = finder.app(of: membership)
        return codebases.value(for: ObjectIdentifier(app)) {
            AppCodebase(
                app, finder: finder, notebook: notebook,
                earlier: earlier.map { ($0, membership.path) })
        }
    }

    /// What the app says of the screens that a file is shown on. A file with no project is noted.
    func settings(of membership: Membership, at path: String) -> LayoutFacts {
        if membership.lacksProject, membership.shipping == .unknown {
            notebook.addFolderWithoutProject(membership.folder)
        }
        return code(of: membership).settings(of: membership, at: path)
    }
}
