import AppProject
import CodeEvaluator
import LayoutDocuments
import LayoutEngine
import LayoutModel
import TextFiles

extension AppReader {
    /// How the code of a run is evaluated.
    package struct Evaluation: Sendable {
        package var settings: Evaluator.Settings
        /// The screen that a scene is designed for, in place of its nib's or the iPhone 13.
        package var baseline: Device?
        package var wantsImages = false
        /// What runs the code in place of the app's own evaluator, if a file has been edited.
        var evaluator: Evaluator?

        package init(options: LayoutOptions) { settings = Evaluator.Settings(options: options) }
    }

    /// What the app says about the scenes that a Swift file builds.
    package func facts(aboutSourceAt path: String) -> LayoutFacts {
        let membership = Membership(of: FilePath(path), finder: finder)
        let tables = code(of: membership).app.tables
        var facts = settings(of: membership, at: path)
        let (language, chain) = tables.base(stated: membership.baseLanguage)
        facts.baseLanguage = language
        facts.languages = tables.languages.subtracting([chain[0], Language.base]).sorted().filter {
            languages?.contains($0) != false
        }
        return facts
    }

    /// The states of a class or a preview, the most ordinary first. None if it lays nothing out.
    package func states(of found: ViewClass, in facts: LayoutFacts, as evaluation: Evaluation) -> [CodedScene]
    {
        guard let subject = found.subject else { return [] }
        var facts = facts
        facts.orientationLocks[found.name] =
            code(of: Membership(of: FilePath(found.file), finder: finder)).orientationLock
        return states(
            of: subject, at: found.file, on: evaluation.baseline ?? .iPhone13, in: facts, as: evaluation)
    }

    /// The states of one scene of a storyboard or a xib, after the code of its classes. None if it has no such code.
    package func states(ofRoot index: Int, of nib: Nib, in facts: LayoutFacts, as evaluation: Evaluation)
        -> [CodedScene]
    {
        let root = nib.roots[index]
        let ids =
            root.graph.items(from: 0).compactMap { root.graph[$0].identifier }
            + (root.owner.map { [$0] } ?? [])
        guard ids.contains(where: { nib.objects[$0]?.customClass != nil }) else { return [] }
        let states = states(
            of: .nib(nib, root: index), at: nib.path, on: evaluation.baseline ?? root.graph.blank.baseline,
            in: facts, as: evaluation)
        return states.first?.run.classes.isEmpty == false ? states : []
    }

    private func states(
        of subject: Subject, at path: String, on baseline: Device, in facts: LayoutFacts,
        as evaluation: Evaluation
    ) -> [CodedScene] {
        let membership = Membership(of: FilePath(path), finder: finder)
        let code = code(of: membership)
        var settings = evaluation.settings
        let evaluator = evaluation.evaluator ?? code.evaluator
        settings.languages = facts.languages
        return evaluator.states(of: subject, in: LayoutEnvironment(device: baseline), settings: settings)
            .map { [settings] run in
                var images: [String: ViewImage] = [:]
                for (id, name) in run.images where evaluation.wantsImages {
                    guard
                        let (file, rendering) = code.app.images.file(
                            named: name, near: path, in: membership.targets),
                        let view = run.scene.indexByIdentifier[id]
                    else { continue }
                    let details = run.scene[details: Int(view)]
                    let mode = ViewPicture.Mode.named.first {
                        $0.mode == details.picture?.mode && run.scene.records[Int(view)].kind == .image
                    }
                    images[id] = ViewImage(
                        file: file, contentMode: mode?.name ?? "scaleToFill",
                        isTemplate: rendering == "template")
                }
                return CodedScene(run, in: facts, images: images) {
                    evaluator.repeating(run.recipe, of: subject, in: $0, settings: settings)
                }
            }
    }
}
