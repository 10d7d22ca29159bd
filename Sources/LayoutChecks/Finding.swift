import LayoutEngine
import LayoutModel

/// How much a finding matters.
public enum Severity: String, Comparable, Codable, Sendable {
    case note, warning, error

    /// Whether the left one matters less.
    public static func < (left: Severity, right: Severity) -> Bool {
        left != right && (left == .note || right == .error)
    }
}

/// The values that an ambiguous attribute may take, in points.
public struct AmbiguousRange: Hashable, Codable, Sendable {
    /// `x`, `y`, `width` or `height`, or a scroll view's `content.width` or `content.height`.
    public let attribute: String
    /// The least value, or `nil` if there is none.
    public let lowerBound: Double?
    /// The greatest value, or `nil` if there is none.
    public let upperBound: Double?
}

/// One result of checking one scene on one screen.
public struct Finding: Hashable, Codable, Sendable, CustomStringConvertible {
    /// What it is about.
    public let kind: FindingKind
    /// How much it matters.
    public package(set) var severity: Severity
    /// The ids of the views involved, the one to look at first.
    public package(set) var views: [String]
    /// The ids or rules of the constraints involved. For a conflict, they are an irreducible set.
    public package(set) var constraints: [String] = []
    /// By how much, in points, if that is a finite number.
    public let amount: Double?
    /// For an ambiguity, the attribute and its range.
    public package(set) var range: AmbiguousRange?
    /// What is wrong, and what would help.
    public package(set) var message: String
    /// The screen, direction, text size and language in which it shows.
    public package(set) var environment: LayoutEnvironment
    /// The id of the screen.
    public var device: String { environment.device.id }
    /// The file of the constraint or view to look at first, if known.
    public var file: String? { place.file }
    /// The line of the constraint or view to look at first, if known.
    public var line: Int? { place.line }
    package var place: Place
    /// When it shows.
    public package(set) var when: Occasion = .screen
    /// The translations that have it, if `when` is `language`. The amount and the message are the worst one's.
    public package(set) var languages: [String] = []

    /// Whether it rests on something that the app may change, so that no option makes it an error.
    package var isInDoubt = false
    /// The findings that were folded into this one, if any were.
    package var folded: [Finding] = []
    /// The identity of the finding on another screen that has the same cause, where its own differs.
    package var cause: Identity?
    /// The findings as the checker gave them, which is how they are accepted.
    package var parts: [Finding] { folded.isEmpty ? [self] : folded }

    /// For a conflict: whether the root's width or height takes part.
    var restsOnRootSize = false
    /// For a truncation: whether the view is too low for one line, so that the words do not matter.
    var cutsAnyText = false
    /// The axis along which room is lacking, if there is one.
    package var axis: LayoutAxis?
    /// Tells apart two faults of one kind in one view, where nothing above does.
    var aspect: String?

    /// Creates a finding about some views of a layout. It takes the first one's line.
    public init(
        _ kind: FindingKind, severity: Severity, views: [ViewID], in layout: SolvedLayout,
        amount: Double? = nil, message: String
    ) {
        let scene = layout.scene
        self.kind = kind
        self.severity = severity
        self.views = views.map(scene.identifier(of:))
        self.amount = amount
        self.message = message
        self.environment = layout.environment
        place = scene.place(ofView: views.first.flatMap(scene.index(of:)) ?? 0)
    }

    /// Creates a finding about a scene that has no layout, such as one that is gone.
    package init(
        _ kind: FindingKind, severity: Severity, in environment: LayoutEnvironment, file: String,
        message: String
    ) {
        (self.kind, self.severity, self.environment) = (kind, severity, environment)
        (views, amount, self.message, place) = ([], nil, message, Place(file: file))
    }

    /// The finding as `file:line: severity: message [kind, device]`, which editors link.
    public var description: String {
        let place = file.map { "\($0)\(line.map { ":\($0)" } ?? ""): " } ?? ""
        return "\(place)\(severity.rawValue): \(message) [\(kind.rawValue), \(device)]"
    }

    /// The indices of its views in a scene.
    package func views(in scene: LayoutScene) -> [Int] {
        views.compactMap { scene.indexByIdentifier[$0] }.map(Int.init)
    }

    /// By severity, then by amount.
    package func isWorse(than other: Finding) -> Bool {
        severity != other.severity ? severity > other.severity : amount ?? 0 > (other.amount ?? 0) + 1e-9
    }

    /// Whether it is so much larger than an earlier amount that it counts as a new fault.
    package func isClearlyWorse(than earlier: Double) -> Bool {
        amount ?? 0
            > Allowance(factor: 1, slack: kind == .smallText ? 1 : 4).limit(baseline: max(earlier, 0.2))
    }

    /// What one fault's findings have in common, on whichever screen.
    package var identity: Identity {
        let detail =
            kind == .conflict ? constraints : kind == .estimated ? [message] : aspect.map { [$0] } ?? []
        return Identity(
            kind: kind, views: kind == .ambiguity ? Array(views.prefix(1)) : views,
            detail: detail + (when == .screen ? [] : [Identity.detail(when)]))
    }

    /// The same finding, as one that a translation has.
    package func inLanguage(_ language: String) -> Finding {
        var finding = self
        (finding.when, finding.languages, finding.environment.language) = (.language, [language], language)
        finding.message = "In \(language.oneLine()): " + message
        return finding
    }

    /// Whether it is large enough to report with no baseline to vouch for it. A line's box is taller than its
    /// letters, and a separator is there to be touched.
    var isVisible: Bool {
        guard let amount, let axis, kind != .vanished else { return true }
        if kind == .truncated, !cutsAnyText { return amount >= 1 }
        return amount > (axis == .vertical ? 5 : 2)
    }

    /// Whether two findings describe one fault, whenever each shows.
    package func isLike(_ other: Finding) -> Bool {
        guard kind == other.kind else { return false }
        guard kind == .conflict, !constraints.isEmpty else { return Set(views) == Set(other.views) }
        return 2 * Set(constraints).intersection(other.constraints).count
            > min(constraints.count, other.constraints.count)
    }

    package struct Identity: Hashable, Codable, Sendable {
        package let kind: FindingKind
        package let views: [String]
        package let detail: [String]

        /// The last detail of a finding that shows on another occasion than `screen`.
        package static func detail(_ occasion: Occasion) -> String { "when " + occasion.rawValue }
    }
}
