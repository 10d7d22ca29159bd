import LayoutEngine
import LayoutModel
import LayoutScaling

extension LayoutScene {
    /// Scales and solves the scene for each screen, and checks each layout against the baseline. A scene that is
    /// scaled already is verified as it is under `.none`; any other policy starts from the design.
    ///
    /// - Throws: A `LayoutError` if there is no screen, a factor, a screen or an option is out of range, or the
    ///   solver fails.
    public func verify(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> Verification {
        guard !isScaled || !policy.isNone else {
            return try verify(policy, on: devices, against: self, options: options)
        }
        return try SceneChecker(source(for: options), options: options).verify(policy, on: devices)
    }

    /// Checks an edited scene as `verify(_:on:options:)` does, but against the baseline of the scene that it was
    /// made from. A fault that the edit brings is then an error on every screen, the baseline included, and
    /// `deviation` is measured from the original design. Views are matched by their identifiers, wherever the edit
    /// has put them. In the two layouts that an audit is given, a view that one lacks at that index is not visible.
    public func verify(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones, against original: LayoutScene,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> Verification {
        var options = options
        let facts = try source(for: options).facts
        options.assertions = try (options.assertions + assertions).map { assertion throws(LayoutError) in
            try assertion.bound(to: [original, self], outlets: facts.outlets)
        }
        @Sendable func shown(on device: Device) throws(LayoutError) -> LayoutScene {
            policy.isNone ? self : try scaled(by: policy, for: device)
        }
        var design = original.unscaled
        design.isOriginalOfEdit = true
        let source = SceneSource(design, facts: facts) { [options] environment, _ throws(LayoutError) in
            // A stress case varies the screen's own scene.
            environment == options.layout.environment(on: environment.device)
                ? SceneSource.Build(try shown(on: environment.device)) : nil
        }
        var result = try SceneChecker(source, options: options).verify(policy, on: devices)
        for (index, device) in devices.enumerated() where result.screens[index].layout.scene.isPadded {
            result.screens[index].replaceLayout(
                with: try shown(on: device).solved(on: device, options: options.layout))
        }
        return result
    }
}

/// The result of checking one scene on some screens.
public struct Verification: Sendable {
    /// One result for each screen, in the order given.
    public fileprivate(set) var screens: [ScreenCheck]
    /// Each fault once, with the screens that have it.
    package let faults: [Fault]

    init(_ checks: [ScreenCheck]) {
        let folding = Folding(checks.map(\.findings))
        (screens, faults) = (checks, folding.faults)
        for index in screens.indices { screens[index].findings = folding.screens[index] }
    }

    /// Every screen's findings.
    public var findings: [Finding] { screens.flatMap(\.findings) }
    /// Whether no finding is an error.
    public var passed: Bool { !findings.contains { $0.severity == .error } }
}

/// The result of checking one scene on one screen.
public struct ScreenCheck: Sendable {
    /// The scaled scene's layout. It knows its device, and its scene knows the factor.
    public internal(set) var layout: SolvedLayout
    /// The largest distance of any visible edge from the zoomed design's, in points.
    public let drift: Double
    /// What is wrong, and what was estimated.
    public internal(set) var findings: [Finding] = []
    package internal(set) var likeness: Likeness?
    /// The findings that were ignored or accepted.
    package internal(set) var suppressed: [Finding] = []
    /// The other layouts in which some of the findings show.
    package internal(set) var cases: [Case] = []

    /// The app's own text, a translation or a stress case that has faults.
    package struct Case: Sendable {
        package let title: String
        /// Whether it is the scene with the texts of the app's base language, which users see in place of the file's.
        package let isBase: Bool
        package let layout: SolvedLayout
    }

    /// Takes the same layout without the places that were kept for another scene's views.
    fileprivate mutating func replaceLayout(with own: SolvedLayout) {
        let views = own.scene.indices(of: rewrapped)
        layout = own
        likeness?.rewrapped = views
    }

    /// The title of the case that shows one of its findings, unless its own layout does.
    package func title(ofCaseWith finding: Finding) -> String? { finding.caseIndex.map { cases[$0].title } }

    /// The layout that shows one of its findings.
    package func layout(showing finding: Finding) -> SolvedLayout {
        finding.caseIndex.map { cases[$0].layout } ?? layout
    }

    /// The largest distance from a visible edge to the same edge of the design, zoomed by the ratio of the
    /// screens' short sides, in points. It is measured under every policy.
    public var deviation: Double { likeness?.deviation ?? 0 }
    /// The ids of the views whose text takes another number of lines than on the baseline.
    public var rewrapped: [String] { likeness?.rewrapped.map { layout.scene.identifiers[$0] } ?? [] }
}
