/// What an app's other files say about one storyboard or xib, or about one scene that its code builds. Ids are those
/// of the scenes, and paths are absolute.
package struct LayoutFacts: Equatable, Sendable {
    /// Whether a build includes a file.
    package enum Shipping: Sendable {
        case ships
        /// Every project was read, none builds the file, and no other build system could.
        case inNoTarget
        case unknown
    }

    /// A way to hold the device.
    package enum Orientation: Sendable { case portrait, landscape }

    package var shipping = Shipping.unknown
    /// Whether any target that holds the file runs on phones. Nil if that is unknown, as for the next three.
    package var supportsPhone: Bool?
    package var supportsPad: Bool?
    package var phoneOrientations: Set<Orientation>?
    package var padOrientations: Set<Orientation>?
    /// By root view: the line of code that may keep its screen from turning.
    package var orientationLocks: [String: Place] = [:]
    /// The oldest major version of iOS that any of those targets runs on. Nil if that is unknown.
    package var oldestSystem: Int?
    /// Whether an Xcode project builds the file for an app or an extension, directly or through a library.
    package var isInApp = false
    /// Whether every such app sets `UIDesignRequiresCompatibility`, and so keeps the look of iOS 18.
    package var keepsOldLook = false
    /// Whether every such app sets `UIRequiresFullScreen`, and so is never shown in an iPad's split widths.
    package var requiresFullScreen = false
    /// Whether an app names the file as its launch screen.
    package var isLaunchScreen = false
    /// The app's own fonts, sorted.
    package var fontFiles: [String] = []
    /// By name: the file's images that an asset catalog has.
    package var imageShapes: [String: ImageShape] = [:]

    /// The development language.
    package var baseLanguage: String?
    /// The app's other languages, spelled like `pt-BR` and sorted.
    package var languages: [String] = []
    /// By view: the texts that replace the file's own in the base language. Any of them may show.
    package var baseTexts: [String: [ShownText]] = [:]
    /// By language, then by view. A view whose texts are those of `baseTexts` is left out.
    package var translations: [String: [String: [ShownText]]] = [:]

    /// By view or constraint: what code does to it, in order of file and line.
    package var code: [String: [CodeFact]] = [:]
    /// The outlets whose owners' classes were all found, so that the absence of a fact means something.
    package var isScanned: Set<String> = []
    /// Whether one of its classes is written in Swift, and so can be run.
    package var hasSwift = false
    /// The views whose text is a sample that stands for data.
    package var sampled: Set<String> = []
    /// By view or constraint: the property of its first outlet or outlet collection.
    package var outlets: [String: String] = [:]

    /// Creates the facts of a file about which nothing is known.
    package init() {}

    /// The views that the app gives a text.
    var viewsWithTexts: Set<String> { Set(baseTexts.keys).union(translations.values.flatMap(\.keys)) }

    /// Forgets the texts that the app gives a view.
    mutating func forgetTexts(of view: String) {
        baseTexts[view] = nil
        for language in languages { translations[language]?[view] = nil }
        sampled.remove(view)
    }

    /// Forgets that code gives a view data, and the translations of what only stands for that.
    package mutating func forgetData(of view: String) {
        let kinds = Set(code[view]?.map(\.kind) ?? [])
        guard kinds.contains(.setsData) else { return }
        code[view]?.removeAll { $0.kind == .setsData }
        if kinds.isDisjoint(with: [.setsLocalizedText, .setsLiteralText]) { forgetTexts(of: view) }
    }
}
