import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import TextFiles

/// One scene's part of `solve` or `check`: what all of its screens share.
struct SceneJob: Sendable {
    private let input: InputScene
    private let settings: RunSettings
    private let policy: ScalingPolicy
    private let counts: FindingFilter.Test
    private let snapshot: FrameSnapshot?
    private let images: [String: ViewImage]
    /// By whether the screen is the canvas.
    private var checkers: [Bool: SceneChecker] = [:]

    private var options: RunOptions { settings.options }

    init(_ input: InputScene, in run: Run, policy: ScalingPolicy, snapshots: SnapshotFolder?)
        throws(LayoutError)
    {
        self.input = input
        self.policy = policy
        settings = run.settings
        counts = run.filter.counts(in: input)
        images = run.inputs.apps.images(in: input.scene.file ?? "")
        snapshot = try snapshots?.snapshot(of: input.scene)
        for screen in settings.screens where checkers[screen == .canvas] == nil {
            checkers[screen == .canvas] = try settings.checker(
                for: input, on: screen, checks: settings.purpose.verifies ? .all : .own)
        }
    }

    /// The scene on every screen, or `nil` if it could be solved on none. `batchSize` screens share a thread.
    func result(batchSize: Int, progress: RunProgress?) -> (scene: SceneResult?, errors: [LayoutError]) {
        let all = settings.screens
        let batches = stride(from: 0, to: all.count, by: batchSize).map { all[$0...].prefix(batchSize) }
        var errors: [LayoutError] = []
        var screens = batches.parallelMap { batch -> [Result<ScreenResult, LayoutError>] in
            let sessions = checkers.mapValues(CheckSession.init)
            return batch.compactMap { screen in
                defer { progress?.advance() }
                return sessions[screen == .canvas].map { session in
                    Result { () throws(LayoutError) in try outcome(on: input.target(screen).device, session) }
                }
            }
        }.joined().successes(reporting: &errors)
        for (index, findings) in screens.map(\.findings).matchingConflicts().enumerated() {
            screens[index].keep(findings, of: findings.count)
        }
        let isCanvas = all == [.canvas]
        let scene = input.target(isCanvas ? .canvas : .baseline).scene
        var result = SceneResult(scene, screens: screens)
        if options.drawsPictures {
            let designed = settings.verification(for: input).layout.adopting(scene.asDesigned)
            result.picture = (checkers[isCanvas]?.baseline ?? (try? scene.solved(options: designed))).map {
                Picture($0, images: images)
            }
        }
        return (screens.isEmpty ? nil : result, errors)
    }

    private func outcome(on device: Device, _ session: CheckSession) throws(LayoutError) -> ScreenResult {
        let timed = options.isTimed ? try session.timedCheck(on: device, under: policy) : nil
        let check =
            if let timed { timed.check } else { try session.check(on: device, under: policy) }
        var result = ScreenResult(check.layout)
        if !policy.isNone, settings.plan == nil {
            result.scaledFrom = session.checker.scene.scalingBaseline(for: device)
        }
        result.milliseconds = timed.map { $0.seconds * 1000 }
        let findings = check.findings + (try snapshotFindings(of: check.layout))
        let kept = findings.filter(counts)
        let folded = kept.foldingLanguages()
        result.keep(folded, of: folded.count + findings.count - kept.count)
        if settings.purpose.verifies {
            result.measure(check)
        } else {
            result.listViews(of: check.layout, rounded: options.roundsFrames)
        }
        guard options.drawsPictures else { return result }
        result.draw(check, images: images)
        // The page says so if this fails. Asking for a page must not change the result of a run.
        if result.isScaled, let unscaled = try? session.check(on: device, under: .none) {
            result.before = Picture(
                unscaled.layout, findings: unscaled.ownFindings(among: unscaled.findings.filter(counts)),
                images: images)
        }
        return result
    }

    /// Compares each language that was named with its own recorded frames, or else the file's own texts.
    private func snapshotFindings(of layout: SolvedLayout) throws(LayoutError) -> [Finding] {
        guard let snapshot else { return [] }
        var findings: [Finding] = []
        for language in options.languages?.map(Language.normalized).uniqued() ?? [Language.base] {
            guard language != Language.base else {
                findings += snapshot.findings(comparing: layout)
                continue
            }
            let settings = layout.options.adopting(layout.environment.translated(into: language))
            let scene = AppScene(input.scene, facts: input.facts, measurer: settings.measurer).translated(
                into: language)
            let translated = try scene.scaled(by: policy, for: layout.device).solved(
                on: layout.device, options: settings)
            findings += snapshot.findings(comparing: translated).map { $0.inLanguage(language) }
        }
        return findings
    }
}
