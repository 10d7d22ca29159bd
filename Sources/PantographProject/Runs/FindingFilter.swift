import LayoutChecks
import LayoutModel
import Synchronization
import TextFiles

/// Decides which findings count: those that are neither ignored nor accepted.
final class FindingFilter: Sendable {
    typealias Test = @Sendable (Finding) -> Bool

    private let configuration: Configuration
    private let accepted: AcceptedFindings
    /// The places in `configuration.ignored` of the rules that have matched a finding.
    private let used = Mutex<Set<Int>>([])

    init(_ configuration: Configuration, accepted: AcceptedFindings) {
        self.configuration = configuration
        self.accepted = accepted
    }

    func hasUsed(rule index: Int) -> Bool { used.withLock { $0.contains(index) } }

    /// The test for one scene's findings.
    func counts(in input: InputScene) -> Test {
        let scene = input.scene
        return counts(in: scene.id, named: scene.name, at: input.path) { id in
            scene.indexByIdentifier[id].flatMap { scene[details: Int($0)].title }
        }
    }

    /// The same for a scene that may be gone. `title` gives a view's name from its id.
    func counts(
        in scene: String, named name: String, at path: FilePath,
        title: @escaping @Sendable (String) -> String?
    )
        -> Test
    {
        let rules = configuration.ignored.enumerated().filter {
            $0.element.covers(sceneKnownAs: [scene, name], at: path, from: configuration.folder)
        }
        let file = path.relative(to: configuration.folder)
        return { [self] finding in
            let matching = rules.filter { $0.element.matches(finding, title: title) }
            guard matching.isEmpty else {
                used.withLock { $0.formUnion(matching.map(\.offset)) }
                return false
            }
            return !accepted.contains(finding, file: file, scene: scene)
        }
    }
}
