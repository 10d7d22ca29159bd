import AppProject
import CodeEvaluator
import LayoutEngine
import LayoutModel
import Synchronization
import TextFiles

/// One state of a scene as the app's code makes it, which can be made again for any environment.
package final class CodedScene: Sendable {
    /// On the baseline, in the base language.
    package let scene: LayoutScene
    package let facts: LayoutFacts
    /// The run that gave it.
    package let run: EvaluatedScene
    /// By view: the app's own images, if they were asked for.
    package let images: [String: ViewImage]
    private let again: @Sendable (LayoutEnvironment) -> RepeatedScene?
    /// The runs so far. Each serves every environment that has the same answers to what it asked.
    private let runs: Mutex<[(inputs: Inputs, environment: LayoutEnvironment, scene: LayoutScene?)]>

    /// - Parameter app: What the app says apart from its Swift.
    init(
        _ run: EvaluatedScene, in app: LayoutFacts, images: [String: ViewImage],
        again: @escaping @Sendable (LayoutEnvironment) -> RepeatedScene?
    ) {
        (self.run, self.images, self.again) = (run, images, again)
        (scene, facts) = (run.scene.withRelativePaths, app.adding(run))
        runs = Mutex([(run.inputs, run.scene.asDesigned, nil)])
    }

    /// The scene in an environment, or nil if it is the same as on the baseline.
    package func scene(in environment: LayoutEnvironment) -> LayoutScene? {
        if let known = runs.withLock({ $0.first { environment.agrees(with: $0.environment, on: $0.inputs) } })
        {
            return known.scene
        }
        guard let other = again(environment) else { return nil }
        var made = other.scene.hasLayout(of: run.scene) ? nil : other.scene.withRelativePaths
        made?.baseline = scene.baseline
        made?.phoneBaseline = scene.phoneBaseline
        // A scene has its run's words, whether or not those decided anything.
        let inputs = made == nil ? other.inputs : other.inputs.union(.language)
        runs.withLock { $0.append((inputs, environment, made)) }
        return made
    }

    /// Runs the code wherever it may take other lines than so far: in each of some environments that gives its branches another
    /// answer, and in the extreme ones if it branches on a length that it measured.
    package func rehearse(in environments: [LayoutEnvironment], extremes: [LayoutEnvironment]) {
        var paths = [(inputs: run.branching.inputs, environment: run.scene.asDesigned)]
        var measures = run.branching.isByMeasure
        for environment in environments
        where !paths.contains(where: { environment.agrees(with: $0.environment, on: $0.inputs) }) {
            let branching = again(environment)?.branching ?? run.branching
            paths.append((branching.inputs, environment))
            measures = measures || branching.isByMeasure
        }
        for environment in extremes where measures { _ = again(environment) }
    }
}

extension LayoutScene {
    /// The scene with its files as reports name them. A nib's own keeps the spelling that it was given.
    fileprivate var withRelativePaths: LayoutScene {
        var scene = self
        let here = FilePath.current
        for index in files.indices where index > 0 || isFromCode {
            scene.files[index] = files[index].map { FilePath($0).relative(to: here) }
        }
        return scene
    }
}

extension LayoutFacts {
    /// These facts, and what a run of the app's Swift has shown.
    fileprivate func adding(_ run: EvaluatedScene) -> LayoutFacts {
        var facts = self
        facts.code.merge(run.code) { $0 + $1 }
        facts.sampled = run.sampled
        // A text that code sets at once takes the place of the nib's own. One that it may set later only joins that.
        for (id, texts) in run.baseTexts {
            let isReplaced = run.retitled.contains(id)
            for language in languages
            where translations[language]?[id] != nil || run.translations[language]?[id] != nil {
                let own = isReplaced ? [] : translations[language]?[id] ?? baseTexts[id] ?? []
                facts.translations[language, default: [:]][id] =
                    run.translations[language]?[id].map { own + $0 } ?? (own.isEmpty ? nil : own + texts)
            }
            facts.baseTexts[id] = (isReplaced ? [] : baseTexts[id] ?? []) + texts
        }
        guard let (allowed, place) = run.orientations else { return facts }
        guard let allowed, !allowed.isEmpty else {
            facts.orientationLocks[run.scene.id] = place
            return facts
        }
        if let stated = phoneOrientations, stated.isDisjoint(with: allowed) { return facts }
        if phoneOrientations != nil || allowed.count == 1 {
            facts.phoneOrientations = phoneOrientations?.intersection(allowed) ?? allowed
        }
        // An iPad may get another answer.
        if allowed.count == 1 { facts.orientationLocks[run.scene.id] = place }
        return facts
    }
}
