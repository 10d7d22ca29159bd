/// What a finding is about. The raw values are the `kind`s of the reports; an audit may add its own.
public struct FindingKind: RawRepresentable, Hashable, Codable, Sendable, ExpressibleByStringLiteral {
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
    /// A constraint names a view that is not in the file.
    public static let dangling: FindingKind = "dangling"
    /// Wrapped text and the frames around it keep changing each other.
    public static let unsettled: FindingKind = "unsettled"
    /// A frame is not where the zoomed design has it.
    public static let drift: FindingKind = "drift"
    /// The layout is further from the design, zoomed to the screen, than the run allows.
    public static let deviation: FindingKind = "deviation"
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
    /// One of the user's assertions does not hold.
    public static let assertion: FindingKind = "assertion"
    /// A scene could be checked before a change, and no longer can.
    public static let unchecked: FindingKind = "unchecked"
    /// The app does not apply the plan that is checked, or its code undoes it.
    public static let unapplied: FindingKind = "unapplied"
    /// A scroll view's content has become wider than the view.
    public static let scrollsSideways: FindingKind = "scrolls-sideways"
    /// Something could not be modelled, and was assumed.
    public static let estimated: FindingKind = "estimated"

    /// Whether it is a lack of room, which other text or other constants may end.
    var isAboutRoom: Bool { [.truncated, .overlap, .offscreen, .clipped, .scrollsSideways].contains(self) }

    /// The kinds that Pantograph itself reports.
    package static let builtIn: [FindingKind] = [
        .conflict, .overridden, .ambiguity, .drift, .offscreen, .clipped, .overlap, .truncated, .unsafeArea,
        .smallTarget, .smallText, .vanished, .snapshot, .estimated, .dangling, .unsettled, .deviation,
        .assertion, .unchecked, .unapplied, .scrollsSideways,
    ]
}
