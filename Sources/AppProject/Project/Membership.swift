import LayoutModel
import TextFiles

/// Which app a file belongs to, and which of its targets build the file.
package struct Membership {
    /// The app's files: the outermost folder whose project includes the file, or else the nearest with one.
    private(set) var extent: FolderListing.Extent
    /// The file.
    package let path: String
    /// The folder beyond which nothing is read.
    let repository: String
    package private(set) var shipping = LayoutFacts.Shipping.unknown
    /// The targets that hold the file.
    private(set) var holders: [Target] = []
    /// The apps that show it, if a library or a package holds it.
    private(set) var hosts: [Target] = []
    package private(set) var baseLanguage: String?
    /// The oldest iOS of the package that holds it.
    private(set) var packageSystem: Int?
    /// Whether the file has no project and no package around it.
    package let lacksProject: Bool

    /// Whether all in a package's folder is the package's, as its tests are, and not only what it ships.
    private let takesWholePackage: Bool

    /// The targets that hold or show the file.
    package var targets: [Target] { holders + hosts }
    /// The outermost folder of its app.
    package var folder: String { extent.folder }

    package init(of file: FilePath, finder: ProjectFinder, takesWholePackage: Bool = false) {
        self.takesWholePackage = takesWholePackage
        let path = file.text
        self.path = path
        let around = finder.surroundings(of: file)
        let homes = around.filter { !$0.projects.isEmpty || $0.hasPackage }
        let top = around.last { $0.isRepository }
        let home = homes.first ?? around.first(where: \.hasGenerator) ?? top
        extent = FolderListing.Extent(folder: home?.folder ?? path.resourceFolder, isDeep: home != nil)
        repository =
            around.last { $0.isRepository || $0.folder == homes.last?.folder }?.folder ?? extent.folder
        lacksProject = homes.isEmpty

        if let home = homes.first { finder.prepare(home) }
        for home in homes { visit(home, for: path, finder: finder) }
        guard shipping == .unknown, extent.isDeep else { return }

        // A project that is not around the file may still reach it, as `App/` does `../Shared`.
        let listing = finder.listing(of: FolderListing.Extent(folder: top?.folder ?? extent.folder))
        let paths = (homes.flatMap(\.projects) + listing.projects).uniqued()
        let projects = paths.compactMap(finder.project)
        for project in projects { _ = join(project, for: path) }
        guard shipping == .unknown, home?.projects.isEmpty == false, projects.count == paths.count else {
            return
        }
        let mayBeBuilt =
            listing.mayHide(path)
            || around.contains {
                $0.hasGenerator || $0.hasOtherBuild || $0.hasPackage && finder.package(in: $0.folder).isOpen
            }
            || projects.contains { $0.targets.isEmpty || $0.targets.contains { $0.members.mayHold(path) } }
        if !mayBeBuilt { shipping = .inNoTarget }
    }

    /// The targets whose settings say where the file is shown.
    var presenters: [Target] {
        let own = holders.filter { $0.product != .library || hosts.isEmpty }
        return (own + hosts).filter(\.isForIOS)
    }

    private mutating func visit(_ home: ProjectFinder.Landmarks, for path: String, finder: ProjectFinder) {
        let inner = extent.folder
        for project in home.projects.compactMap(finder.project) {
            if join(project, for: path) {
                extent = FolderListing.Extent(folder: home.folder)
            } else if shipping == .ships, inner != home.folder, project.includes(inner) {
                hosts += project.targets.filter {
                    $0.product == .app && !holders.contains { $0.product == .app }
                }
                extent = FolderListing.Extent(folder: home.folder)
            }
            if extent.folder == home.folder { baseLanguage = baseLanguage ?? project.developmentLanguage }
        }
        if home.hasPackage, case let package = finder.package(in: home.folder),
            package.holds(path) || takesWholePackage && shipping == .unknown
        {
            shipping = .ships
            baseLanguage = baseLanguage ?? package.defaultLanguage
            packageSystem = packageSystem ?? package.oldestSystem
        }
    }

    /// Takes the targets of a project that hold the file, and tells whether there are any.
    private mutating func join(_ project: XcodeProject, for path: String) -> Bool {
        let found = project.targets.filter { $0.holds(path) }
        guard !found.isEmpty else { return false }
        shipping = .ships
        holders += found
        hosts += found.filter { $0.product == .library }.flatMap(project.apps)
        baseLanguage = baseLanguage ?? project.developmentLanguage
        return true
    }
}
