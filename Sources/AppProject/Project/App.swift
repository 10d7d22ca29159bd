import LayoutModel
import TextFiles

/// The files of one app, each read when it is first needed.
package final class App: Sendable {
    package let tables: TableLibrary
    package let images: ImageCatalog
    package let colors: ColorCatalog
    private let folder: String
    private let listing: FolderListing
    private let targets: [Target]

    init(_ membership: Membership, finder: ProjectFinder, notebook: Notebook) {
        let folder = membership.extent.folder
        var listing = finder.listing(of: membership.extent)
        let own = membership.extent.isDeep ? listing.projects.filter { $0.folder == folder } : []
        let targets = own.compactMap(finder.project).flatMap(\.targets)
        // A folder with no project of its own is built by those inside it.
        let inner = own.isEmpty && membership.extent.isDeep ? listing.projects : []
        listing.add(
            membersOf: targets + inner.compactMap(finder.project).flatMap(\.targets),
            within: membership.repository, notebook: notebook)
        (self.listing, self.targets) = (listing, targets)
        tables = TableLibrary(listing.tables, targets: targets, notebook: notebook)
        images = ImageCatalog(listing.imageSets, notebook: notebook)
        colors = ColorCatalog(listing.colorSets)
        self.folder = folder
    }

    /// The Swift and Objective-C files, in order of their paths.
    package var sources: [String] { listing.sources }

    /// The xibs, in order of their paths.
    package var xibs: [String] { listing.xibs }

    /// Whether a source file is no test, and is neither left out nor built only for other platforms.
    package func ships(source path: String) -> Bool {
        let isForeign = targets.contains { $0.members.verdict(on: path) == ($0.isForIOS ? .leftOut : .held) }
        let steps = path.folder.utf8.dropFirst(folder.holds(path) ? folder.utf8.count : 0)
        let isTest = String(Substring(steps)).split(separator: "/").contains { $0.hasSuffix("Tests") }
        return !isForeign && !isTest || targets.contains { $0.isForIOS && $0.holds(path) }
    }

    /// Fills in the devices, systems, orientations and fonts that a file is shown with.
    /// - Parameter mentions: Whether the app's code has a word.
    package func addSettings(
        of membership: Membership, at path: String, to facts: inout LayoutFacts, mentions: (String) -> Bool
    ) {
        let presenters = membership.presenters
        facts.supportsPhone = Self.all(presenters.map(\.supportsPhone))?.contains(true)
        facts.supportsPad = Self.all(presenters.map(\.supportsPad))?.contains(true)
        facts.oldestSystem = Self.all(presenters.map(\.oldestSystem))?.min() ?? membership.packageSystem
        let apps = presenters.filter { $0.product != .library }
        facts.isInApp = !apps.isEmpty
        facts.keepsOldLook = facts.isInApp && apps.allSatisfy(\.info.keepsOldLook)
        facts.requiresFullScreen = facts.isInApp && apps.allSatisfy { $0.appInfo?.requiresFullScreen == true }
        facts.isLaunchScreen = membership.holders.contains {
            $0.isForIOS && $0.appInfo?.namesLaunchScreen(path) == true
        }
        // An app's delegate can overrule its property list.
        if !presenters.isEmpty,
            !["supportedInterfaceOrientationsFor", "supportedInterfaceOrientationsForWindow"].contains(
                where: mentions)
        {
            let phones = presenters.filter { $0.supportsPhone != false }.map(\.appInfo?.phoneOrientations)
            let pads = presenters.filter { $0.supportsPad != false }.map(\.appInfo?.padOrientations)
            facts.phoneOrientations = Self.all(phones).map { Set($0.joined()) }
            facts.padOrientations = Self.all(pads).map { Set($0.joined()) }
        }
        facts.fontFiles = fonts(of: presenters + membership.holders, mentions: mentions)
    }

    private func fonts(of targets: [Target], mentions: (String) -> Bool) -> [String] {
        guard !listing.fonts.isEmpty, !targets.isEmpty else { return listing.fonts }
        let isHeld = { (path: String) in targets.contains { $0.holds(path) } }
        let declared = targets.flatMap(\.info.fontNames).compactMap { name in
            let namesakes = listing.fonts.filter { $0.fileName.folded == name }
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
