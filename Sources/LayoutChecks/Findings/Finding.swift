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
    /// Another place that bears on a finding, such as a constraint of its conflict, or code that changes its view.
    public struct Note: Hashable, Codable, Sendable {
        /// The file, if known.
        public let file: String?
        /// The line in that file, if known.
        public let line: Int?
        /// What is there.
        public let message: String

        init(_ message: String, at place: Place) {
            (file, line, self.message) = (place.file, place.line, message)
        }

        package var place: Place { Place(file: file, line: line) }
    }

    /// What it is about.
    public let kind: FindingKind
    /// How much it matters.
    public let severity: Severity
    /// The ids of the views involved, the one to look at first.
    public internal(set) var views: [String]
    /// The ids or rules of the constraints involved. For a conflict, they are an irreducible set.
    public internal(set) var constraints: [String] = []
    /// By how much, in points, if that is a finite number.
    public let amount: Double?
    /// For an ambiguity, the attribute and its range.
    public internal(set) var range: AmbiguousRange?
    /// What is wrong, and what would help.
    public internal(set) var message: String
    /// The screen, direction, text size and language in which it shows.
    public package(set) var environment: LayoutEnvironment
    /// The id of the screen.
    public var device: String { environment.device.id }
    /// The file of the constraint or view to look at first, if known.
    public private(set) var file: String?
    /// Its line in that file, if known.
    public private(set) var line: Int?
    /// The other places that bear on it.
    public var notes: [Note] { otherPlaces ?? [] }
    /// When it shows.
    public internal(set) var when: Occasion = .screen
    /// The translations that have it, if `when` is `language`. The amount and the message are the worst one's.
    public internal(set) var languages: [String] = []

    /// Whether it is a warning that rests on a guess, which its message names.
    package internal(set) var isGuess = false
    /// The axis along which room is lacking, if there is one.
    package internal(set) var axis: LayoutAxis?
    /// Which of its screen's `cases` shows it, unless the screen's own layout does.
    package internal(set) var caseIndex: Int?
    /// Tells apart two faults of one kind in one view, where nothing above does.
    var aspect: String?
    /// For a lack of room: marks that it shares with the findings of the same cause, on other screens and in other languages.
    package internal(set) var ties: [String]?
    /// For a fault of another state: whether only the assumption keeps it from being an error.
    var isFirm = false
    /// The findings that were folded into this one, if any were.
    var folded: [Finding] = []
    /// Optional, so that a finding which was encoded without notes still decodes.
    private var otherPlaces: [Note]?

    private enum CodingKeys: String, CodingKey {
        case kind, severity, views, constraints, amount, range, message, environment, file, line, when,
            languages
        case axis, caseIndex, aspect, ties, folded
        case otherPlaces = "notes"
    }

    /// Creates a finding about some views of a layout. It takes the first one's file and line.
    public init(
        _ kind: FindingKind, severity: Severity, views: [ViewID], in layout: SolvedLayout,
        amount: Double? = nil, message: String
    ) {
        let scene = layout.scene
        (self.kind, self.severity, self.amount, self.message) = (kind, severity, amount, message)
        (self.views, environment) = (views.map(scene.identifier(of:)), layout.environment)
        place = scene.place(ofView: views.first.flatMap(scene.index(of:)) ?? 0)
    }

    /// Creates a finding about a scene that has no layout, such as one that is gone.
    package init(
        _ kind: FindingKind, severity: Severity, in environment: LayoutEnvironment, file: String,
        message: String
    ) {
        (self.kind, self.severity, self.environment) = (kind, severity, environment)
        (views, amount, self.message, self.file) = ([], nil, message, file)
    }

    /// The finding as `file:line: severity: message [kind, device]`, which editors link.
    public var description: String {
        "\(place.prefix)\(severity.rawValue): \(message) [\(kind.rawValue), \(device)]"
    }

    package var place: Place {
        get { Place(file: file, line: line) }
        set { (file, line) = (newValue.file, newValue.line) }
    }

    /// The findings as they were before any folding: one for each language.
    package var parts: [Finding] { folded.isEmpty ? [self] : folded }

    /// The notes in other files than its own, to which its message does not lead.
    package var distantNotes: [Note] { notes.filter { $0.file != file && !message.contains($0.place.brief) } }

    /// The indices of its views in a scene.
    package func views(in scene: LayoutScene) -> [Int] {
        scene.indices(of: views)
    }

    /// Such as "overlap of 'forgot' and 'create', 32 pt".
    package func summary(in scene: LayoutScene) -> String {
        "\(kind.rawValue) of \(views(in: scene).prefix(2).map(scene.mention).listed())"
            + (amount.map { ", \($0.pointsText) pt" } ?? "")
    }

    /// Whether it is the better one to show for a fault that both have: by severity, then by being no guess, then by amount.
    package func outranks(_ other: Finding) -> Bool {
        guard severity == other.severity else { return severity > other.severity }
        return isGuess != other.isGuess ? other.isGuess : amount ?? 0 > (other.amount ?? 0) + 1e-9
    }

    /// Adds a note, unless its place is unknown or the finding's own.
    mutating func note(_ message: @autoclosure () -> String, at other: Place) {
        guard other != place, other.line != nil || other.file != file else { return }
        otherPlaces = notes + [Note(message(), at: other)]
    }

    /// The same finding, as one that a translation has.
    func inLanguage(_ language: String) -> Finding {
        var finding = self
        (finding.when, finding.languages, finding.environment.language) = (.language, [language], language)
        finding.message = "In \(language.oneLine()): " + message
        return finding
    }
}
