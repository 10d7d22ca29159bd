import LayoutEngine
import LayoutModel
import TextMetrics

/// How a scene is checked.
public struct VerificationOptions: Sendable {
    /// The drift allowed, in points.
    public var tolerance: Double
    /// The deviation allowed, in points, or `nil` for any.
    public var maxDeviation: Double?
    /// How each screen is laid out. The baseline is always left to right, at the default text size.
    public var layout: LayoutOptions
    /// Checks of your own, run on every screen after the built-in ones.
    public var audits: [LayoutAudit]
    /// Rules that every layout must meet, beside those of the scene itself.
    public var assertions: [LayoutAssertion]
    /// Whether to try long text, hidden views, a cell's temporary sizes and the accessibility text sizes too.
    public var isStressed: Bool
    /// The only translations to check, or `nil` for all: those of `translations`, and those of the scene's app.
    public var languages: [String]?
    /// Texts by language and then by view, such as `["de": ["title": "Willkommen"]]`. Each takes the place of the app's own,
    /// and of any data that its code would show there.
    public var translations: [String: [String: String]]

    /// Text sizes to try besides the layout's own, each as a case of every screen.
    package var otherTextSizes: [TextSizeCategory] = []
    /// The titles of the cases whose layouts are kept for the page, even if they have no fault.
    package var shownCases: Set<String> = []
    /// The occasions whose warnings are errors.
    package var failingOccasions: Set<Occasion> = []
    /// The least severity that fails, and that a search must cure.
    package var failing = Severity.error
    /// Leaves out those of one screen's findings that are ignored or accepted.
    package var filter: (@Sendable ([Finding]) -> [Finding])?
    /// The frames to compare with, and the languages in which to do so.
    package var recording: (snapshot: FrameSnapshot, languages: [String])?
    /// Whether a screen may lack recorded frames if the scene has some for another, since nobody named the screens.
    package var comparesOnlyRecorded = false

    /// Creates options.
    public init(
        tolerance: Double = 1, layout: LayoutOptions = LayoutOptions(), audits: [LayoutAudit] = [],
        isStressed: Bool = false, languages: [String]? = nil, assertions: [LayoutAssertion] = [],
        translations: [String: [String: String]] = [:]
    ) {
        (self.tolerance, self.layout, self.audits) = (tolerance, layout, audits)
        (self.isStressed, self.languages, self.assertions) = (isStressed, languages, assertions)
        self.translations = translations
    }

    /// The checks that can give a finding that fails, drift apart. Ambiguity is slow to find, and only ever warns.
    package var checksThatCanFail: Checks {
        let checks = Checks.faults.union(maxDeviation == nil ? [] : .likeness)
        return failing == .error && !failingOccasions.contains(.screen)
            ? checks.subtracting(.ambiguity) : checks
    }

    /// Those of some findings that fail.
    package func failures(among findings: [Finding]) -> [Finding] {
        findings.filter { $0.severity >= failing }
    }

    /// Nothing is ever beyond a limit that is not a number.
    func validate() throws(LayoutError) {
        for (name, limit) in [("tolerance", tolerance), ("maxDeviation", maxDeviation ?? 0)]
        where !(limit >= 0) {
            throw LayoutError(.usage, "The option \(name) is \(limit). Give a number of points, from 0 up.")
        }
    }
}

/// A check of your own.
public struct LayoutAudit: Sendable {
    let run: @Sendable (_ layout: SolvedLayout, _ baseline: SolvedLayout) -> [Finding]

    /// Creates an audit, which is given each screen's layout and the unscaled one on the baseline.
    public init(_ run: @escaping @Sendable (_ layout: SolvedLayout, _ baseline: SolvedLayout) -> [Finding]) {
        self.run = run
    }
}
