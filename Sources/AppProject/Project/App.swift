import LayoutModel
import TextFiles

/// The files of one app, each read when it is first needed.
package final class App: Sendable {
    package let tables: TableLibrary
    package let images: ImageCatalog
    private let folder: String
    private let listing: FolderListing
    private let targets: [Target]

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

    /// The Swift and Objective-C files, in order of their paths.
    package var sources: [String] { listing.sources }

    /// Whether a source file is no test, and is not built only for other platforms.
    package func ships(source path: String) -> Bool {
        let isForeign = targets.contains { !$0.isForIOS && $0.holds(path) }
        let steps = path.folder.utf8.dropFirst(folder.holds(path) ? folder.utf8.count : 0)
        let isTest = String(Substring(steps)).split(separator: "/").contains { $0.hasSuffix("Tests") }
        return !isForeign && !isTest || targets.contains { $0.isForIOS && $0.holds(path) }
    }

    /// Fills in the devices, orientations and fonts that a file is shown with.
    /// - Parameter mentions: Whether the app's code has a word.
    package func addSettings(
        of membership: Membership, to facts: inout LayoutFacts, mentions: (String) -> Bool
    ) {
        let presenters = membership.presenters
        facts.supportsPhone = Self.all(presenters.map(\.supportsPhone))?.contains(true)
        facts.supportsPad = Self.all(presenters.map(\.supportsPad))?.contains(true)
        // An app's delegate can overrule its property list.
        if !presenters.isEmpty,
            !["supportedInterfaceOrientationsFor", "supportedInterfaceOrientationsForWindow"].contains(
                where: mentions)
        {
            let phones = presenters.filter { $0.supportsPhone != false }.map(\.phoneOrientations)
            let pads = presenters.filter { $0.supportsPad != false }.map(\.padOrientations)
            facts.phoneOrientations = Self.all(phones).map { Set($0.joined()) }
            facts.padOrientations = Self.all(pads).map { Set($0.joined()) }
        }
        facts.fontFiles = fonts(of: presenters + membership.holders, mentions: mentions)
    }

    private func fonts(of targets: [Target], mentions: (String) -> Bool) -> [String] {
        guard !listing.fonts.isEmpty, !targets.isEmpty else { return listing.fonts }
        let isHeld = { (path: String) in targets.contains { $0.holds(path) } }
        let declared = targets.flatMap(\.fontNames).compactMap { name in
            let namesakes = listing.fonts.filter { $0.fileName.lowercased() == name }
            return namesakes.first(where: isHeld) ?? namesakes.first
        }
        let registers = [
            "CTFontManagerRegisterGraphicsFont", "CTFontManagerRegisterFontsForURL",
            "CTFontManagerRegisterFontURLs",
        ].contains(where: mentions)
        let others = registers ? listing.fonts : declared.isEmpty ? listing.fonts.filter(isHeld) : []
        return Set(declared + others).sorted()
    }

    /// The values, if there are some and all are known.
    private static func all<Value>(_ values: [Value?]) -> [Value]? {
        let known = values.compactMap { $0 }
        return known.isEmpty || known.count < values.count ? nil : known
    }
}
