import AppProject
import CodeEvaluator
import LayoutModel
import SourceSyntax
import TextFiles

/// An app with one Swift file in place of the one on disk.
private struct EditedApp: EvaluatedApp {
    let app: AppResources
    let edited: SwiftFile

    func files(with word: String, as role: WordRole) -> [SwiftFile] {
        app.files(with: word, as: role).map { $0.path == edited.path ? edited : $0 }
    }

    func superclass(ofObjectiveC name: String) -> String? { app.superclass(ofObjectiveC: name) }
    func isHarmless(inObjectiveC method: String) -> Bool { app.isHarmless(inObjectiveC: method) }
    func texts(for lookup: TextLookup, in language: String?) -> [ShownText] {
        app.texts(for: lookup, in: language)
    }
    func image(named name: String, near path: String) -> (name: String, shape: ImageShape)? {
        app.image(named: name, near: path)
    }
    func color(named name: String, near path: String) -> LayoutColor? { app.color(named: name, near: path) }
    func nib(named name: String, near path: String) -> Nib? { app.nib(named: name, near: path) }
}

extension AppReader {
    /// The states of a class or a preview, as they would be if a Swift file had some other text. That may be its own file.
    package func states(
        of found: ViewClass, in facts: LayoutFacts, as evaluation: Evaluation, with text: EditableText,
        at path: FilePath
    )
        -> [CodedScene]
    {
        let edited = SwiftFile(path: path.text, bytes: text.bytes)
        var (found, evaluation) = (found, evaluation)
        let evaluator = Evaluator(
            EditedApp(app: code(of: Membership(of: path, finder: finder)).resources, edited: edited))
        evaluation.evaluator = evaluator
        if found.file == path.text {
            found.subject = evaluator.declaredViews(in: [edited])[0].first { $0.name == found.name }?.subject
        }
        return states(of: found, in: facts, as: evaluation)
    }
}
