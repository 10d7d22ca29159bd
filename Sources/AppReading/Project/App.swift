import LayoutModel

/// The files of one app, each read when it is first needed.
final class App: Sendable {
    let tables: TableLibrary
    let images: ImageCatalog
    private let folder: String
    private let listing: FolderListing
    private let targets: [Target]
    private let index = Once<SourceIndex>()

    init(_ membership: Membership, finder: ProjectFinder, notebook: Notebook) {
        let folder = membership.extent.folder
        var listing = finder.listing(of: membership.extent)
        let own = membership.extent.isDeep ? listing.projects.filter { $0.folder == folder } : []
        targets = own.compactMap(finder.project).flatMap(\.targets)
        listing.add(membersOf: targets, outside: folder, within: membership.repository)
        self.listing = listing
        tables = TableLibrary(listing.tables, targets: targets, notebook: notebook)
        images = ImageCatalog(listing.imageSets, notebook: notebook)
        self.folder = folder
    }

    /// The source files, without tests and without those that are built only for other platforms.
    var sources: SourceIndex {
        index.value {
            let shipped = targets.filter(\.isForIOS)
            let others = targets.filter { !$0.isForIOS }
            return SourceIndex(listing.sources) { [folder] path in
                let isForeign = others.contains { $0.holds(path) }
                let steps = path.folder.utf8.dropFirst(folder.holds(path) ? folder.utf8.count : 0)
                let isTest = String(Substring(steps)).split(separator: "/").contains { $0.hasSuffix("Tests") }
                return !isForeign && !isTest || shipped.contains { $0.holds(path) }
            }
        }
    }

    /// Fills in the devices, orientations and fonts that a file is shown with.
    func addSettings(of membership: Membership, to facts: inout LayoutFacts) {
        let presenters = membership.presenters
        facts.supportsPhone = Self.all(presenters.map(\.supportsPhone))?.contains(true)
        facts.supportsPad = Self.all(presenters.map(\.supportsPad))?.contains(true)
        // An app's delegate can overrule its property list.
        if !presenters.isEmpty,
            !sources.mentions("supportedInterfaceOrientationsFor", "supportedInterfaceOrientationsForWindow")
        {
            let phones = presenters.filter { $0.supportsPhone != false }.map(\.phoneOrientations)
            let pads = presenters.filter { $0.supportsPad != false }.map(\.padOrientations)
            facts.phoneOrientations = Self.all(phones).map { Set($0.joined()) }
            facts.padOrientations = Self.all(pads).map { Set($0.joined()) }
        }
        facts.fontFiles = fonts(of: presenters + membership.holders)
    }

    private func fonts(of targets: [Target]) -> [String] {
        guard !listing.fonts.isEmpty, !targets.isEmpty else { return listing.fonts }
        let isHeld = { (path: String) in targets.contains { $0.holds(path) } }
        let declared = targets.flatMap(\.fontNames).compactMap { name in
            let namesakes = listing.fonts.filter { $0.fileName.lowercased() == name }
            return namesakes.first(where: isHeld) ?? namesakes.first
        }
        let registers = sources.mentions(
            "CTFontManagerRegisterGraphicsFont", "CTFontManagerRegisterFontsForURL",
            "CTFontManagerRegisterFontURLs")
        let others = registers ? listing.fonts : declared.isEmpty ? listing.fonts.filter(isHeld) : []
        return Set(declared + others).sorted()
    }

    /// The values, if there are some and all are known.
    private static func all<Value>(_ values: [Value?]) -> [Value]? {
        let known = values.compactMap { $0 }
        return known.isEmpty || known.count < values.count ? nil : known
    }
}
