import LayoutModel
import TextFiles

/// Reads the apps around storyboards and xibs, without compiling them.
///
/// One reader serves a whole run. It decodes a file when a layout first needs it, and never twice, however many
/// threads ask. A layout's facts do not depend on which others were asked for.
package final class AppReader: Sendable {
    private let languages: Set<String>?
    private let notebook = Notebook()
    private let finder: ProjectFinder
    private let apps = Memo<FolderListing.Extent, App>()
    private let layouts = Memo<FilePath, LayoutFacts>()
    private let images = Memo<FilePath, [String: ViewImage]>()

    /// - Parameter languages: The translations to read beside the base language, or nil for all.
    package init(languages: Set<String>?) {
        self.languages = languages.map { Set($0.map(Language.normalized)) }
        finder = ProjectFinder(notebook: notebook)
    }

    /// What could not be read so far, in order of file and line.
    package var notes: [AppNote] { notebook.sorted }

    /// What the app says about a storyboard or a xib. Whatever cannot be read stays unknown.
    package func facts(forLayoutAt path: String) -> LayoutFacts {
        let file = FilePath(path)
        return layouts.value(for: file) { read(file) }
    }

    /// By view: the images of a storyboard or a xib that the app's asset catalogs have, for a picture of it.
    package func images(forLayoutAt path: String) -> [String: ViewImage] {
        let file = FilePath(path)
        return images.value(for: file) {
            guard let layout = LayoutOutline(path: file.text) else { return [:] }
            let membership = Membership(of: file, finder: finder)
            let (catalog, targets) = (app(of: membership).images, membership.holders + membership.hosts)
            var images: [String: ViewImage] = [:]
            for (id, view) in layout.objects {
                guard let name = view.imageName,
                    let (file, rendering) = catalog.file(named: name, near: layout.path, in: targets)
                else { continue }
                // A system button tints its image unless the catalog says otherwise.
                images[id] = ViewImage(
                    file: file,
                    contentMode: view.name == "button" ? "scaleToFill" : view["contentMode"] ?? "scaleToFill",
                    isTemplate: rendering.map { $0 == "template" } ?? (view["buttonType"] != nil))
            }
            return images
        }
    }

    private func app(of membership: Membership) -> App {
        apps.value(for: membership.extent) { App(membership, finder: finder, notebook: notebook) }
    }

    private func read(_ file: FilePath) -> LayoutFacts {
        var facts = LayoutFacts()
        // Whoever reads the scenes reports a broken layout file.
        guard let layout = LayoutOutline(path: file.text) else { return facts }
        let membership = Membership(of: file, finder: finder)
        if membership.lacksProject, membership.shipping == .unknown {
            notebook.addFolderWithoutProject(membership.extent.folder)
        }
        let app = app(of: membership)
        let targets = membership.holders + membership.hosts

        facts.shipping = membership.shipping
        app.addSettings(of: membership, to: &facts)
        for name in layout.imageNames {
            facts.imageSizes[name] = app.images.size(of: name, near: layout.path, in: targets)
        }

        let scan = LayoutScan(layout, app: app)
        facts.outlets = layout.outletNames
        facts.isScanned = scan.scanned
        facts.code = scan.facts

        let translator = Translator(
            layout, library: app.tables, targets: targets, baseLanguage: membership.baseLanguage)
        translator.add(scan.texts, languages: languages, to: &facts)
        facts.code = facts.code.mapValues { list in
            list.uniqued().sorted {
                ($0.file, $0.line, $0.kind.rawValue) < ($1.file, $1.line, $1.kind.rawValue)
            }
        }
        return facts
    }
}
