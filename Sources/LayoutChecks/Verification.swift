import LayoutEngine
import LayoutModel
import LayoutScaling

extension LayoutScene {
    /// Scales and solves the scene for each screen, and checks each layout against the baseline. A scene that is
    /// scaled already is verified as it is under `.none`; any other policy starts from the design.
    ///
    /// - Throws: A `LayoutError` if a factor or a screen is out of range, or the solver fails.
    public func verify(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> Verification {
        let session = CheckSession(try SceneChecker(self, options: options))
        return Verification(
            screens: try devices.map { device throws(LayoutError) in
                try isScaled && policy.isNone
                    ? session.check(run: self, on: device, matching: nil)
                    : session.check(on: device, under: policy)
            })
    }

    /// Checks an edited scene as `verify(_:on:options:)` does, but against the baseline of the scene that it was
    /// made from. A fault that the edit brings is then an error on every screen, the baseline included, and
    /// `deviation` is measured from the original design. Views are matched by their identifiers.
    public func verify(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones, against original: LayoutScene,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> Verification {
        let (design, edited) = SceneAlignment(original.unscaled, self).paddedScenes() ?? (original, self)
        let session = CheckSession(try SceneChecker(design, options: options))
        return Verification(
            screens: try devices.map { device throws(LayoutError) in
                let run = policy.isNone ? edited : try edited.scaled(by: policy, for: device)
                return try session.check(run: run, on: device, matching: policy.isNone ? nil : policy)
            })
    }
}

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
    /// The translations to check, or `nil` for all that the app has.
    package var languages: [String]?
    /// Whether to try the stress cases too.
    package var isStressed = false
    /// The findings that are errors, and not warnings.
    package var failingOccasions: Set<Occasion> = []

    /// The checks that can give a finding of at least some severity. The others are slow and only ever warn.
    package func checks(failingFrom least: Severity) -> Checks {
        var checks = Checks.faults
        guard least == .error else { return checks }
        if !failingOccasions.contains(.screen) { checks.remove(.ambiguity) }
        if !failingOccasions.contains(.design) { checks.remove(.design) }
        if failingOccasions.isSubset(of: [.design]) { checks.remove(.variations) }
        return checks
    }

    /// Creates options.
    public init(tolerance: Double = 1, layout: LayoutOptions = LayoutOptions(), audits: [LayoutAudit] = []) {
        self.tolerance = tolerance
        self.layout = layout
        self.audits = audits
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

/// The result of checking one scene on some screens.
public struct Verification: Sendable {
    /// One result for each screen, in the order given.
    public let screens: [ScreenCheck]

    /// Every screen's findings.
    public var findings: [Finding] { screens.flatMap(\.findings) }
    /// Whether no finding is an error.
    public var passed: Bool { !findings.contains { $0.severity == .error } }
}

/// The result of checking one scene on one screen.
public struct ScreenCheck: Sendable {
    /// The scaled scene's layout. It knows its device, and its scene knows the factor.
    public let layout: SolvedLayout
    /// The largest distance of any visible edge from the zoomed design's, in points.
    public let drift: Double
    /// What is wrong, and what was estimated.
    public internal(set) var findings: [Finding]
    package let likeness: Likeness?
    /// The other layouts in which some of the findings show.
    package internal(set) var cases: [Case] = []

    /// A translation or a stress case that has faults.
    package struct Case: Sendable {
        package let title: String
        package let layout: SolvedLayout
        package let findings: [Finding]
    }

    /// Of some findings of this screen, those that show in a case.
    package func findings(among kept: [Finding], in shown: Case) -> [Finding] {
        kept.filter { finding in
            shown.findings.contains {
                $0.identity == finding.identity && $0.environment == finding.environment
            }
        }
    }

    /// Those that show in the screen's own layout.
    package func ownFindings(among kept: [Finding]) -> [Finding] {
        let elsewhere = Set(cases.flatMap(\.findings).map(\.identity))
        return kept.filter { !elsewhere.contains($0.identity) }
    }

    /// The largest distance from a visible edge to the same edge of the design, zoomed by the ratio of the
    /// screens' short sides, in points. It is measured under every policy.
    public var deviation: Double { likeness?.deviation ?? 0 }
    /// The ids of the views whose text takes another number of lines than on the baseline.
    public var rewrapped: [String] { likeness?.rewrapped.map { layout.scene.identifiers[$0] } ?? [] }
}
