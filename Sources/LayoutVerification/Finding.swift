import LayoutEngine
import LayoutModel

/// What a finding is about. The raw values are the `kind`s of the reports; an audit may add its own.
public struct FindingKind: RawRepresentable, Hashable, Sendable, ExpressibleByStringLiteral {
    /// The name in reports.
    public let rawValue: String

    /// Creates a kind.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// Creates a kind from a literal.
    public init(stringLiteral value: String) { self.rawValue = value }

    /// Required constraints cannot all hold.
    public static let conflict: FindingKind = "conflict"
    /// A required content size gave way.
    public static let overridden: FindingKind = "overridden"
    /// The constraints leave a position or a size open.
    public static let ambiguity: FindingKind = "ambiguity"
    /// A frame is not where the zoomed design has it.
    public static let drift: FindingKind = "drift"
    /// A view leaves the screen.
    public static let offscreen: FindingKind = "offscreen"
    /// A view sticks out of its parent.
    public static let clipped: FindingKind = "clipped"
    /// Two views overlap.
    public static let overlap: FindingKind = "overlap"
    /// Text does not fit its view.
    public static let truncated: FindingKind = "truncated"
    /// Content lies under a bar, the notch or the home indicator.
    public static let unsafeArea: FindingKind = "unsafe-area"
    /// A control is under 44 pt.
    public static let smallTarget: FindingKind = "small-target"
    /// Text is under 11 pt.
    public static let smallText: FindingKind = "small-text"
    /// A view has no pixel left.
    public static let vanished: FindingKind = "vanished"
    /// A frame differs from the recorded one.
    public static let snapshot: FindingKind = "snapshot"
    /// Something could not be modelled, and was assumed.
    public static let estimated: FindingKind = "estimated"

    /// The kinds that Pantograph itself reports.
    package static let builtIn: [FindingKind] = [
        .conflict, .overridden, .ambiguity, .drift, .offscreen, .clipped, .overlap, .truncated, .unsafeArea,
        .smallTarget, .smallText, .vanished, .snapshot, .estimated,
    ]
}

/// How much a finding matters.
public enum Severity: String, Comparable, Sendable {
    case note, warning, error

    /// Whether the left one matters less.
    public static func < (left: Severity, right: Severity) -> Bool {
        left != right && (left == .note || right == .error)
    }
}

/// The values that an ambiguous attribute may take, in points.
public struct AmbiguousRange: Hashable, Sendable {
    /// `x`, `y`, `width` or `height`, or a scroll view's `content.width` or `content.height`.
    public let attribute: String
    /// The least value, or `nil` if there is none.
    public let lowerBound: Double?
    /// The greatest value, or `nil` if there is none.
    public let upperBound: Double?
}

/// One result of checking one scene on one screen.
public struct Finding: Hashable, Sendable, CustomStringConvertible {
    /// What it is about.
    public let kind: FindingKind
    /// How much it matters.
    public let severity: Severity
    /// The ids of the views involved, the one to look at first.
    public let views: [String]
    /// The ids or rules of the constraints involved. For a conflict, they are an irreducible set.
    public package(set) var constraints: [String] = []
    /// By how much, in points, if that is a finite number.
    public let amount: Double?
    /// For an ambiguity, the attribute and its range.
    public package(set) var range: AmbiguousRange?
    /// What is wrong, and what would help.
    public let message: String
    /// The id of the screen.
    public let device: String
    /// The file that describes the scene, if known.
    public let file: String?
    /// The line of the constraint or view to look at first, if known.
    public package(set) var line: Int?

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
        self.device = layout.device.id
        self.file = scene.file
        let line = scene.records[views.first?.index ?? 0].line
        self.line = line > 0 ? Int(line) : nil
    }

    /// The finding as `file:line: severity: message [kind, device]`, which editors link.
    public var description: String {
        let place = file.map { "\($0)\(line.map { ":\($0)" } ?? ""): " } ?? ""
        return "\(place)\(severity.rawValue): \(message) [\(kind.rawValue), \(device)]"
    }

    /// What one fault's findings have in common, on whichever screen.
    package var identity: Identity {
        let detail =
            kind == .conflict ? constraints : kind == .estimated ? [message] : aspect.map { [$0] } ?? []
        return Identity(
            kind: kind, views: kind == .ambiguity ? Array(views.prefix(1)) : views, detail: detail)
    }

    package struct Identity: Hashable, Sendable {
        package let kind: FindingKind
        package let views: [String]
        package let detail: [String]
    }
}

extension Array where Element == String {
    /// The items as a phrase, such as "a, b and c", with those past `limit` only counted.
    package func listed(limit: Int = 6, separator: String = ", ") -> String {
        if count > limit { return prefix(limit).joined(separator: separator) + " and \(count - limit) more" }
        guard let last, count > 1 else { return first ?? "" }
        return dropLast().joined(separator: separator) + (separator == ", " ? " " : separator) + "and " + last
    }
}

extension Sequence where Element: Hashable {
    /// The first of each, in order.
    package func uniqued() -> [Element] {
        var seen = Set<Element>()
        return filter { seen.insert($0).inserted }
    }
}
