import AppProject
import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import Synchronization
import TextFiles
import TextMetrics

extension LayoutProject {
    /// Runs layout code on a screen, and gives its scene.
    package typealias Runner = @Sendable (Device, LayoutOptions) throws -> LayoutScene

    /// Checks code that builds its own scene, as `check` does a file: on the same screens, in the app's languages and
    /// stress cases, and under the configuration. The project's one path is a source file beside that code.
    ///
    /// Nothing is scaled for the code. Drift is measured from `policy`, which its own scaling should match. `run` is
    /// called on this thread.
    ///
    /// - Returns: What was found, and the least severity that fails.
    package func check(
        matching policy: ScalingPolicy, measurer: (any TextMeasurer)?, failingFrom least: Severity?,
        run: @escaping Runner
    )
        throws(LayoutError) -> (verification: Verification, failing: Severity)
    {
        let settings = try RunSettings(self, for: .check)
        var options = settings.verification
        options.failing = least ?? options.failing
        options.otherTextSizes = Array(settings.textSizes.dropFirst())
        options.layout.measurer = measurer ?? options.layout.measurer
        let apps = AppSources(for: settings)
        let code = RunningCode(run: run, layout: options.layout, strings: apps.strings(near: paths[0]))
        var facts = LayoutFacts()
        (facts.baseLanguage, facts.languages) = (code.strings?.baseLanguage, code.strings?.languages ?? [])
        if let missing = apps.missingLanguages(among: [facts]).first { throw missing }

        let design = try code.build(in: LayoutEnvironment(device: settings.options.baseline ?? .iPhone13))
            .scene
        var source = SceneSource(design, facts: facts) { environment, policy throws(LayoutError) in
            var built = try code.build(in: environment)
            built.scene.factor = try design.scaled(by: policy, for: environment.device).factor
            return built
        }
        source.translating = .byBuilder
        options.filter = try FindingFilter(for: settings).test(
            for: design, at: FilePath(design.file ?? paths[0]))
        let subject = RunAssertions.Subject(
            states: [design], outlets: [:], names: design.aliases, paths: [FilePath(design.file ?? paths[0])])
        options.assertions = RunAssertions(settings).assertions(for: subject) + settings.options.assertions
        let checks = options.failing == .note ? .all : options.checksThatCanFail.union(.drift)
        let verification = try SceneChecker(source, options: options, checks: checks).verify(
            policy, on: settings.screens(of: design, in: facts).compactMap(\.device))
        if let refused = apps.refusals.first { throw refused }
        // A test has no place for a note, and a translation that could not be read must not pass.
        if checks.contains(.variations), let damage = apps.damage.first { throw damage }
        return (verification, options.failing)
    }
}

/// Layout code, which is run once for each screen, direction and text size, and whose text is then translated.
private final class RunningCode: Sendable {
    let strings: AppStrings?
    private let run: LayoutProject.Runner
    private let layout: LayoutOptions
    private let scenes = Mutex<[LayoutEnvironment: LayoutScene]>([:])

    init(run: @escaping LayoutProject.Runner, layout: LayoutOptions, strings: AppStrings?) {
        (self.run, self.layout, self.strings) = (run, layout, strings)
    }

    func build(in environment: LayoutEnvironment) throws(LayoutError) -> SceneSource.Build {
        let settings = environment.untranslated
        var build: SceneSource.Build
        do {
            build = SceneSource.Build(
                try scenes.withLock { $0[settings] } ?? run(settings.device, layout.adopting(settings)))
        } catch {
            throw error as? LayoutError ?? LayoutError("\(error)")
        }
        scenes.withLock { [scene = build.scene] in $0[settings] = scene }
        for view in build.scene.records.indices {
            let details = build.scene[details: view]
            let shown = ([details.text?.string ?? ""] + details.segments).map { own in
                strings?.translation(of: own, into: environment.language, on: environment.device).flatMap {
                    $0.text == own ? nil : $0
                }
            }
            if let text = shown[0] { build.scene.apply(.text(view: view, text.text)) }
            if shown.dropFirst().contains(where: { $0 != nil }) {
                build.scene.apply(
                    .segments(view: view, zip(shown.dropFirst(), details.segments).map { $0?.text ?? $1 }))
            }
            build.texts += shown.compactMap { $0 }
        }
        return build
    }
}
