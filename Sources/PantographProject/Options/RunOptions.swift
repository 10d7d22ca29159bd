import LayoutChecks
import LayoutModel
import LayoutScaling
import LinearConstraints
import TextMetrics

/// The command line's options, as values. One that is `nil` comes from the configuration, or else has the
/// default that `pantograph --help` gives.
public struct RunOptions: Sendable {
    /// One of the built-in scaling policies.
    public struct Scale: Hashable, Sendable {
        /// The word that `--scale` takes.
        public let name: String

        /// An app that does not scale.
        public static let unscaled: Scale = Scale(name: "none")
        /// `ScalingPolicy.classic`.
        public static let classic: Scale = Scale(name: "classic")
        /// `ScalingPolicy.uniform`.
        public static let uniform: Scale = Scale(name: "uniform")

        package static let all: [Scale] = [.unscaled, .classic, .uniform]
    }

    /// Where a run's configuration comes from.
    public enum ConfigurationSource: Hashable, Sendable {
        /// The nearest `.pantograph.json` at or above the first path, or else the current folder.
        case nearest
        /// The file at a path.
        case file(String)
        /// No configuration, and no accepted findings.
        case ignored
    }

    /// The screens to lay out on.
    public var screens: [RunScreen]?
    /// The major version of iOS whose bars and controls are used.
    public var system: Int?
    /// The screen that the designs were drawn for, in place of each file's own.
    public var baseline: Device?
    /// Only the scenes with these ids or names. Empty means all.
    public var scenes: [String] = []

    /// The scaling policy.
    public var scale: Scale?
    /// Multiplies the factor on screens up to 320 wide.
    public var kFor5: Double?
    /// Otherwise multiplies it on screens up to 375 x 667.
    public var kFor8: Double?
    /// How far `uniform` may enlarge.
    public var maxFactor: Double?
    /// Exactly this factor on every screen.
    public var factor: Double?
    /// The path of a plan file, which scales each scene in place of a policy.
    public var plan: String?
    /// Whether `plan` keeps each design the same on every iPhone, and does not only cure what fails.
    public var keepsDesign: Bool?
    /// The drift allowed, in points.
    public var tolerance: Double?
    /// The deviation from the zoomed design that is allowed, in points. Any is, unless it is set.
    public var maxDeviation: Double?

    /// Whether to lay out right to left.
    public var isRightToLeft: Bool?
    /// The Dynamic Type categories, each of which is laid out on every screen.
    public var textSizes: [TextSizeCategory]?
    /// Folders with the app's own fonts. They need the package trait `HarfBuzz`.
    public var fontFolders: [String]?
    /// The solver's strategy.
    public var solver: SolverStrategy?
    /// The most seconds for one layout.
    public var timeLimit: Double?

    /// The only translations to check, whose faults are then errors. `base` stands for none. A run that lays
    /// out but does not check takes one.
    public var languages: [String]?
    /// Whether to try long text, hidden views, a cell's temporary sizes and the accessibility text sizes too.
    public var isStressed: Bool?
    /// Whether to read nothing but the files named: no Xcode project, translations or code.
    public var ignoresProject: Bool?
    /// The occasions whose warnings are errors.
    public var failingOccasions: Set<Occasion>?

    /// Whether warnings fail too.
    public var isStrict: Bool?
    /// The widths that a sweep tries, in points.
    public var widths: ClosedRange<Double>?
    /// The heights that a sweep tries, in points.
    public var heights: ClosedRange<Double>?
    /// The folder that `record` writes, and that `check` compares with.
    public var snapshots: String?
    /// The git revision that `check` compares the work tree with.
    public var since: String?
    /// Where the configuration comes from.
    public var configuration: ConfigurationSource = .nearest

    /// Checks of your own, run on every layout.
    public var audits: [LayoutAudit] = []
    /// Rules for each scene that has their views, beside those of the configuration.
    public var assertions: [LayoutAssertion] = []
    /// Whether a report keeps the pictures that its page needs.
    public var drawsPictures: Bool = false
    /// Is called, from any thread, as each piece of work is done.
    package var progress: (@Sendable (_ done: Int, _ total: Int) -> Void)?

    /// Whether `solve` gives frames on the pixel grid.
    package var roundsFrames = true
    /// Whether a check measures each layout's deviation even where nothing scales and no limit is set.
    package var alwaysMeasuresDeviation = true
    /// Whether each layout is timed.
    package var isTimed = false
    /// The files that this run's output goes to, which are no inputs even if a folder holds them.
    package var outputs: [String] = []

    /// Creates options that leave everything to the configuration.
    public init() {}
}
