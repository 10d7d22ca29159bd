import AppCode
import CodeEvaluator
import LayoutChecks
import LayoutModel
import LayoutReports
import LayoutSearches
import TextFiles

/// A Swift file while the scenes of its classes are being fixed. Only this copy of its text changes.
final class EditedSource: EditedDocument {
    /// The most scenes of other classes that each fix is tried in.
    private static let hostLimit = 8

    private let run: Run
    private let original: EditableText
    private var text: EditableText
    /// The scene that is being fixed.
    private var input: InputScene

    init(_ input: InputScene, in run: Run) throws(LayoutError) {
        original = EditableText(try FileAccess.readRegular(input.path.text))
        (self.run, self.input, text) = (run, input, original)
    }

    var change: FixReport.Change? {
        text == original ? nil : FixReport.Change(file: input.scene.file ?? "", before: original, after: text)
    }

    var isUTF8: Bool { original.isUTF8 }
    var edited: InputScene { reading(input, with: text) ?? input }

    /// An earlier scene's fixes may have moved this one's lines.
    func open(_ given: InputScene) -> InputScene {
        input = given
        return edited
    }

    func storedFrame(of identifier: String) -> LayoutRect? { nil }

    func canSay(_ edit: SceneEdit, to scene: LayoutScene) -> Bool { text(with: [edit], to: scene) != nil }

    /// The edited code counts only if it does just what the edits say.
    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> SceneSource? {
        guard let read = text(with: edits, to: scene).flatMap({ reading(input, with: $0) }),
            (try? scene.applying(edits))?.hasSettings(
                of: read.scene(in: run.settings.verification.layout.environment(on: scene.baseline))) == true
        else { return nil }
        return read.source
    }

    func harm(of edits: [SceneEdit], to scene: LayoutScene) -> String? {
        guard let later = text(with: edits, to: scene) else { return nil }
        let hosts = run.inputs.scenes.filter { other in
            other.scene.isFromCode && (other.path, other.scene.id) != (input.path, input.scene.id)
                && other.states.first?.run.classes.keys.contains { $0.file == input.path.text } == true
        }
        for host in hosts.prefix(Self.hostLimit) {
            guard let before = reading(host, with: text), let after = reading(host, with: later),
                let finding = try? run.fixGoal(for: host).regression(from: before.source, to: after.source)
            else { continue }
            return "\(host.scene.name.quoted) has a new finding: \(finding.summary(in: after.scene))"
        }
        return nil
    }

    func keep(_ edits: [SceneEdit], to scene: LayoutScene) { text = text(with: edits, to: scene) ?? text }

    private func text(with edits: [SceneEdit], to scene: LayoutScene) -> EditableText? {
        SwiftEditor(text, scene: scene, isController: input.states.first?.run.owner?.role == .controller)
            .text(with: edits)
    }

    /// A scene of the run, as it would be if this file had some text.
    private func reading(_ given: InputScene, with text: EditableText) -> InputScene? {
        guard text != original else { return given }
        guard
            let found = run.inputs.classes.first(where: {
                $0.file == given.path.text && $0.name == given.scene.id
            })
        else { return nil }
        var read = given
        read.states = run.inputs.apps.states(of: found, with: text, at: input.path)
        guard let scene = read.states.first?.scene else { return nil }
        read.scene = scene
        (read.scene.baseline, read.scene.phoneBaseline) = (given.scene.baseline, given.scene.phoneBaseline)
        return read
    }
}
