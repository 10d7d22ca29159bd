import LayoutEngine
import LayoutModel
import LayoutScaling

extension LayoutScene {
    /// Scales and solves the scene for each screen, and checks each layout against the baseline.
    ///
    /// - Throws: A `LayoutError` if a factor or a screen is out of range, or the solver fails.
    public func verify(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> Verification {
        let checker = try SceneChecker(self, options: options)
        let session = checker.makeSession()
        var screens: [ScreenCheck] = []
        for device in devices {
            let layout = try session.solve(checker.scene, scaledBy: policy, on: device)
            screens.append(try checker.check(layout, under: policy, in: session))
        }
        return Verification(screens: screens)
    }
}

/// How a scene is checked.
public struct VerificationOptions: Sendable {
    /// The drift allowed, in points.
    public var tolerance: Double
    /// How each screen is laid out. The baseline is always left to right, at the default text size.
    public var layout: LayoutOptions
    /// Checks of your own, run on every screen after the built-in ones.
    public var audits: [LayoutAudit]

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
    public let findings: [Finding]
}
