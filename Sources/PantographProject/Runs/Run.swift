import LayoutChecks
import LayoutModel
import LayoutReports
import ScalingFactors
import Synchronization
import TextFiles
import TextMetrics

/// What every command starts from: settings, the filter for findings, and the scenes.
struct Run: Sendable {
    let settings: RunSettings
    let filter: FindingFilter
    let inputs: Inputs
    /// What is wrong before any scene is laid out.
    let errors: [LayoutError]
    private let planNotes: [RunNote]
    private let assertions: RunAssertions
    private let shipped: ShippedPlans?

    var options: RunOptions { settings.options }

    init(_ project: LayoutProject, for purpose: Command, passesAccepted: Bool = true)
        throws(LayoutError)
    {
        let settings = try RunSettings(project, for: purpose)
        try self.init(
            project.paths, settings: settings, apps: AppSources(for: settings), passesAccepted: passesAccepted
        )
    }

    init(_ paths: [String], settings: RunSettings, apps: AppSources, passesAccepted: Bool = true)
        throws(LayoutError)
    {
        self.settings = settings
        filter = try FindingFilter(for: settings, passesAccepted: passesAccepted && !settings.isEarlier)
        inputs = try Inputs(paths, settings: settings, apps: apps)
        let complaints = settings.plan?.complaints(about: inputs)
        assertions = RunAssertions(settings)
        shipped =
            settings.purpose == .check ? settings.plan.map { [inputs] in ShippedPlans($0, in: inputs) } : nil
        let idle =
            settings.purpose.verifies && !assertions.isEmpty && !settings.isEarlier
            ? assertions.errors(
                among: inputs.allScenes.map(inputs.subject), having: inputs.files.filter(inputs.hasRead)) : []
        (errors, planNotes) = (inputs.errors + (complaints?.errors ?? []) + idle, complaints?.notes ?? [])
    }

    /// How one scene is checked: with its app's own fonts, and without what is ignored or accepted.
    func verification(for input: InputScene) -> VerificationOptions {
        var verification = settings.verification
        if let measurer = input.measurer { verification.layout.measurer = measurer }
        verification.shownCases = input.shownCases
        if let audit = shipped?.audit(of: input) { verification.audits.append(audit) }
        let (heeded, floors) = (filter.test(for: input.scene, at: input.path), designFloors(of: input))
        let test: FindingFilter.Test = { findings in heeded(findings.filter { floors?.allows($0) != true }) }
        // An assertion whose failures were left out of a sweep would read as proved.
        let keepsAssertions = settings.purpose == .sweep
        verification.filter = { findings in
            keepsAssertions
                ? findings.filter { $0.kind == .assertion } + test(findings.filter { $0.kind != .assertion })
                : test(findings)
        }
        if settings.purpose.verifies, !assertions.isEmpty {
            verification.assertions = assertions.assertions(for: inputs.subject(input))
        }
        return verification
    }

    /// The floors of a plan that keeps a scene's design.
    private func designFloors(of input: InputScene) -> ScalingFloors? {
        if settings.keepsDesign { return settings.configuration.planLimits(keepingDesign: true).floors }
        return settings.plan?[input].flatMap { $0.keepsDesign ? $0.limits.floors : nil }
    }

    /// The checker of one scene, or of its twin on the canvas, which knows nothing of the app.
    func checker(
        for input: InputScene, on screen: RunScreen = .baseline, textSize: TextSizeCategory? = nil,
        checks: Checks, snapshot: FrameSnapshot? = nil
    )
        throws(LayoutError) -> SceneChecker
    {
        var verification = verification(for: input)
        verification.layout.textSize = textSize ?? verification.layout.textSize
        verification.comparesOnlyRecorded = settings.screens == [.app] && input.facts.knowsScreens
        verification.recording = snapshot.map {
            ($0, options.languages?.map(Language.normalized).uniqued() ?? [Language.base])
        }
        guard screen == .canvas else {
            return try SceneChecker(
                input.source, options: verification, checks: checks)
        }
        verification.layout.measurer = settings.verification.layout.measurer
        let states = [input.scene] + input.states.map(\.scene)
        verification.assertions = try verification.assertions.map { assertion throws(LayoutError) in
            try assertion.bound(to: states, outlets: input.facts.outlets)
        }
        return try SceneChecker(
            SceneSource(input.target(screen).scene), options: verification, checks: checks)
    }

    /// By view: the app's own images in a scene, if the run draws pictures.
    func images(of input: InputScene) -> [String: ViewImage] {
        inputs.apps.images(in: input.scene.file ?? "").merging(input.states.first?.images ?? [:]) { $1 }
    }

    /// What the user should know, once the findings have been filtered.
    func notes() -> [RunNote] {
        let configuration = settings.configuration
        let devices = Set(inputs.scenes.flatMap(\.devices).map(\.id))
        let isWhole =
            settings.purpose == .check && options.since == nil && options.scenes.isEmpty
            && inputs.errors.isEmpty
        let unmatched = UnmatchedEntries(configuration, inputs: inputs).notes { index in
            isWhole && !filter.hasUsed(rule: index)
                && configuration.ignored[index].device.map(devices.contains) ?? true
        }
        return settings.notes + inputs.notes + planNotes + unmatched
    }

    /// Does some work for each scene, on all cores. Failures are added to `errors`.
    func forEachScene<Output: Sendable>(
        errors: inout [LayoutError], progress: RunProgress? = nil,
        _ work: @Sendable (InputScene) throws(LayoutError) -> Output
    ) -> [Output] {
        inputs.scenes.parallelMap { input in
            defer { progress?.advance() }
            return Result { () throws(LayoutError) in try work(input) }
        }.successes(reporting: &errors)
    }

    func progress(total: Int) -> RunProgress { RunProgress(total: total, report: options.progress) }
}

extension ScalingFloors {
    /// Whether a finding is only about a size that is under the usual floor, and not under these.
    fileprivate func allows(_ finding: Finding) -> Bool {
        let (usual, lack) = (ScalingFloors(), (finding.amount ?? 0) - Allowance.unseen)
        return finding.kind == .smallText && lack <= usual.fontSize - fontSize
            || finding.kind == .smallTarget && lack <= usual.tapTarget - tapTarget
    }
}

/// Counts the pieces of work done, from any thread.
final class RunProgress: Sendable {
    private let total: Int
    private let report: (@Sendable (Int, Int) -> Void)?
    private let done = Atomic(0)

    init(total: Int, report: (@Sendable (Int, Int) -> Void)?) { (self.total, self.report) = (total, report) }

    func advance() { report?(done.add(1, ordering: .relaxed).newValue, total) }
}

extension Sequence {
    /// Keeps the successes in order, and adds the failures to `errors`.
    func successes<Success>(reporting errors: inout [LayoutError]) -> [Success]
    where Element == Result<Success, LayoutError> {
        compactMap { result in
            if case .failure(let error) = result { errors.append(error) }
            return try? result.get()
        }
    }
}
