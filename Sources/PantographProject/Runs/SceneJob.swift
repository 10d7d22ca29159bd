import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import TextFiles
import TextMetrics

/// One scene's part of `solve` or `check`: what all of its screens share.
struct SceneJob: Sendable {
    private let input: InputScene
    private let settings: RunSettings
    private let policy: ScalingPolicy
    private let images: [String: ViewImage]
    private var checkers: [Setting: SceneChecker] = [:]

    /// What takes a checker of its own.
    private struct Setting: Hashable {
        let isCanvas: Bool
        let textSize: TextSizeCategory
    }

    /// Each screen at each text size.
    private var layouts: [(screen: RunScreen, setting: Setting)] {
        // The other commands try further sizes as cases of the first.
        settings.textSizes.prefix(settings.verification.otherTextSizes.isEmpty ? .max : 1).flatMap { size in
            input.screens.map { ($0, Setting(isCanvas: $0 == .canvas, textSize: size)) }
        }
    }

    private var options: RunOptions { settings.options }

    init(_ input: InputScene, in run: Run, policy: ScalingPolicy, snapshots: SnapshotFolder?)
        throws(LayoutError)
    {
        self.input = input
        self.policy = policy
        settings = run.settings
        images = run.images(of: input)
        let snapshot = try snapshots?.snapshot(of: input.scene)
        let wantsLikeness =
            options.alwaysMeasuresDeviation || options.drawsPictures || settings.showsDeviation
        let checks = settings.purpose.verifies ? Checks.all.subtracting(wantsLikeness ? [] : .likeness) : .own
        for (screen, setting) in layouts where checkers[setting] == nil {
            checkers[setting] = try run.checker(
                for: input, on: screen, textSize: setting.textSize,
                checks: checks, snapshot: snapshot)
        }
    }

    /// The scene on every screen, or `nil` if it could be solved on none. `batchSize` screens share a thread.
    func result(batchSize: Int = .max, progress: RunProgress? = nil) -> (
        scene: SceneResult?, errors: [LayoutError]
    ) {
        let all = layouts
        let batches = stride(from: 0, to: all.count, by: min(batchSize, all.count)).map {
            all[$0...].prefix(batchSize)
        }
        var errors: [LayoutError] = []
        let screens = batches.parallelMap { batch -> [Result<ScreenResult, LayoutError>] in
            let sessions = checkers.mapValues(CheckSession.init)
            return batch.compactMap { screen, setting in
                defer { progress?.advance() }
                return sessions[setting].map { session in
                    Result { () throws(LayoutError) in try outcome(on: input.target(screen).device, session) }
                }
            }
        }.joined().successes(reporting: &errors)
        let isCanvas = input.screens == [.canvas]
        let scene = input.target(isCanvas ? .canvas : .baseline).scene
        var result = SceneResult(scene, screens: screens)
        if options.drawsPictures,
            let checker = checkers[Setting(isCanvas: isCanvas, textSize: settings.textSizes[0])]
        {
            let designed = checker.options.layout.adopting(scene.asDesigned)
            result.picture = (checker.baseline ?? (try? scene.solved(options: designed))).map {
                Picture($0, images: images)
            }
        }
        return (screens.isEmpty ? nil : result, errors)
    }

    private func outcome(on device: Device, _ session: CheckSession) throws(LayoutError) -> ScreenResult {
        let timed = options.isTimed ? try session.timedCheck(on: device, under: policy) : nil
        let check =
            if let timed { timed.check } else { try session.check(on: device, under: policy) }
        var result = ScreenResult(check)
        if !policy.isNone, settings.plan == nil {
            result.scaledFrom = session.checker.scene.scalingBaseline(for: device)
        }
        result.milliseconds = timed.map { $0.seconds * 1000 }
        if settings.purpose.verifies {
            result.measure(check)
        } else {
            result.listViews(of: check.layout, rounded: options.roundsFrames)
        }
        guard options.drawsPictures else { return result }
        result.pictures = ScreenPictures(check, images: images, keeping: session.checker.options.shownCases)
        // The page says so if this fails. Asking for a page must not change the result of a run.
        let checks = session.checker.checks.subtracting(.snapshot)
        if result.isScaled,
            let unscaled = try? session.check(in: check.layout.environment, under: .none, for: checks)
        {
            result.before = ScreenPictures(unscaled, images: images)
        }
        return result
    }
}
