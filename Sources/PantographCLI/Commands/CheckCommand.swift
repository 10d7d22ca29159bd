import DocumentSyntax
import LayoutReports
import Pantograph

/// `solve` and `check`: every scene on every screen, on all cores.
struct CheckCommand: Sendable {
    private let settings: Settings
    private let filter: FindingFilter
    private let snapshots: SnapshotFolder?

    private var arguments: Arguments { settings.arguments }
    private var isChecking: Bool { arguments.command == .check }

    init(_ settings: Settings) throws(LayoutError) {
        self.settings = settings
        filter = try FindingFilter(settings)
        snapshots = settings.arguments[.snapshots].map { SnapshotFolder(path: $0.text) }
        if let value = settings.arguments[.snapshots], !FileAccess.isFolder(value.text) {
            throw value.error(
                "There is no folder of snapshots at \(value.text.quoted). Run 'pantograph record' first.")
        }
    }

    func run() throws(LayoutError) -> ExitStatus {
        let inputs = Inputs(settings)
        let progress = ProgressBar(total: inputs.scenes.count * settings.screens.count)
        // Many scenes fill the cores by themselves, and then each scene's screens can share one session.
        let batchSize = inputs.scenes.count >= 16 ? settings.screens.count : 1
        let results = inputs.scenes.parallelMap { result(of: $0, batchSize: batchSize, progress) }
        progress.finish()
        var errors = inputs.errors + results.flatMap(\.errors)
        var scenes = results.compactMap(\.scene)
        if arguments.has(.accept) { try accept(&scenes) }
        let report = RunReport(
            policy: settings.policy.name, isStrict: settings.isStrict, scenes: scenes, errors: errors)
        if let path = arguments[.html]?.text {
            do { try FileAccess.write(report.html(), to: path) } catch { errors.append(error) }
        }
        defer { Console.report(errors) }
        try Console.print(render(report))
        return ExitStatus(failed: isChecking && report.hasFailures, errors: errors)
    }

    private func render(_ report: RunReport) -> String {
        switch settings.format {
        case .text where isChecking: report.checkText(Console.style, listsAllNotes: arguments.has(.notes))
        case .text: report.framesText(Console.style)
        case .junit: report.junit()
        case .sarif: report.sarif(in: FilePath(".").text)
        case .github: report.github(in: FilePath(".").text)
        default: report.json()
        }
    }

    private func accept(_ scenes: inout [SceneResult]) throws(LayoutError) {
        var accepted = filter.accepted
        try accepted.accept(scenes)
        for scene in scenes.indices {
            for screen in scenes[scene].screens.indices {
                let findings = scenes[scene].screens[screen].findings
                scenes[scene].screens[screen].keep(
                    findings.filter { $0.severity == .note }, of: findings.count)
            }
        }
        Console.note(
            "Today's findings are accepted. Commit this file, and only new ones will fail.",
            file: accepted.path)
    }

    private func result(of input: InputScene, batchSize: Int, _ progress: ProgressBar)
        -> (scene: SceneResult?, errors: [LayoutError])
    {
        var errors: [LayoutError] = []
        do {
            let job = try Job(input, command: self)
            let batches = stride(from: 0, to: settings.screens.count, by: batchSize).map {
                settings.screens[$0...].prefix(batchSize)
            }
            let results = batches.parallelMap { batch in
                let session = LayoutSession(input.scene, options: settings.layout)
                return batch.map { screen -> Result<ScreenResult, LayoutError> in
                    defer { progress.advance() }
                    return Result { () throws(LayoutError) in try job.result(on: screen, session: session) }
                }
            }
            let screens = results.flatMap { $0 }.successes(reporting: &errors)
            let scene = input.target(settings.screens == [.canvas] ? .canvas : .baseline).scene
            var result = SceneResult(scene, screens: screens)
            if arguments.has(.html) { result.picture = job.baselinePicture(of: scene) }
            return (screens.isEmpty ? nil : result, errors)
        } catch {
            return (nil, [error])
        }
    }

    /// What all the screens of one scene share.
    private struct Job: Sendable {
        let input: InputScene
        let settings: Settings
        let counts: @Sendable (Finding) -> Bool
        /// By whether the screen is the canvas. Empty for `solve`.
        var checkers: [Bool: SceneChecker] = [:]
        let snapshot: Snapshot?

        init(_ input: InputScene, command: CheckCommand) throws(LayoutError) {
            self.input = input
            settings = command.settings
            counts = command.filter.counts(in: input.scene)
            snapshot = try command.snapshots?.snapshot(of: input.scene)
            for screen in settings.screens where command.isChecking && checkers[screen == .canvas] == nil {
                checkers[screen == .canvas] = try SceneChecker(
                    input.target(screen).scene, options: settings.verification)
            }
        }

        func result(on screen: Screen, session shared: LayoutSession) throws(LayoutError) -> ScreenResult {
            let (scene, device) = input.target(screen)
            let session = screen == .canvas ? LayoutSession(scene, options: settings.layout) : shared
            let (layout, seconds) = try solve(scene, on: device, in: session)
            var result = ScreenResult(layout)
            var findings: [Finding]
            if let checker = checkers[screen == .canvas] {
                let check = try checker.check(layout, under: settings.policy, in: session)
                (findings, result.drift) = (check.findings, check.drift)
                findings += snapshot?.findings(comparing: layout) ?? []
            } else {
                findings = try layout.findings()
                result.listViews(of: layout, rounded: !settings.arguments.has(.noRounding))
            }
            result.keep(findings.filter(counts), of: findings.count)
            result.milliseconds = seconds.map { $0 * 1000 }
            if settings.arguments.has(.html) {
                result.picture = Picture(layout, findings: result.findings)
                // The page says so if this fails. Asking for a page must not change the result of a run.
                if result.factor != 1 { result.unscaled = try? unscaledPicture(on: screen) }
            }
            return result
        }

        /// Under `--timings`, nothing is reused from another layout. A quick one is timed up to five times
        /// and the fastest counts, since a process's first layout mostly measures paging its code in.
        private func solve(_ scene: LayoutScene, on device: Device, in session: LayoutSession)
            throws(LayoutError) -> (SolvedLayout, seconds: Double?)
        {
            guard settings.arguments.has(.timings) else {
                return (try session.solve(scene, scaledBy: settings.policy, on: device), nil)
            }
            var times: [Double] = []
            while true {
                var clock = Stopwatch()
                let layout = try scene.scaled(by: settings.policy, for: device).solved(
                    on: device, options: settings.layout)
                times.append(clock.lap())
                if times.count == 5 || times.reduce(0, +) > 0.01 { return (layout, times.min()) }
            }
        }

        func baselinePicture(of scene: LayoutScene) -> Picture? {
            let designed = LayoutOptions(measurer: settings.layout.measurer, solver: settings.layout.solver)
            let layout =
                checkers[settings.screens == [.canvas]]?.baseline ?? (try? scene.solved(options: designed))
            return layout.map { Picture($0) }
        }

        /// What the same command would find under `--scale none`, snapshots aside.
        private func unscaledPicture(on screen: Screen) throws(LayoutError) -> Picture {
            let (scene, device) = input.target(screen)
            let session = LayoutSession(scene, options: settings.layout)
            let layout = try session.solve(on: device)
            let check = try checkers[screen == .canvas]?.check(layout, under: .none, in: session)
            let findings = if let check { check.findings } else { try layout.findings() }
            return Picture(layout, findings: findings.filter(counts))
        }
    }
}
