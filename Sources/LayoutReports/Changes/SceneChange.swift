import LayoutChecks
import LayoutModel

/// What a change did to one scene, under `--since`.
public struct SceneChange: Sendable {
    /// The outcome in a word. Where several apply, it is the first of them.
    public enum Kind: String, CaseIterable, Sendable {
        /// The scene is new. It may fail all the same.
        case added
        /// The change brought a finding that fails.
        case broken
        /// The scene was deleted.
        case removed
        /// A fault is gone.
        case cured
        /// A view has moved, come or gone.
        case moved
    }

    /// What happened.
    public internal(set) var kind: Kind
    /// The file that held the scene before, if that was another.
    public package(set) var earlierFile: String?
    /// The screen and the language in which the two versions differ most, if any view has moved, come or gone.
    public private(set) var environment: LayoutEnvironment?
    /// The furthest that an edge has moved there, in points.
    public var distance: Double { movement?.distance ?? 0 }

    package private(set) var cured: [Fault] = []
    package var addedViews: Set<String> = []
    private(set) var movement: Movement?
    /// For the page.
    package var pictures: [ChangePictures] = []

    package init(kind: Kind) { self.kind = kind }

    package init(isNew: Bool, cured: [Fault], in greatest: ChangeReview.Contrast?) {
        kind = isNew ? .added : cured.isEmpty ? .moved : .cured
        self.cured = cured.worstFirst()
        guard let greatest, !greatest.movement.views.isEmpty else { return }
        (environment, movement) = (greatest.after.environment, greatest.movement)
    }

    /// What moved, as in "'title' and 'buy' moved by up to 8 pt, and 'badge' came, on iphone-se-1 in de".
    var movementPhrase: String? {
        guard let movement, let environment else { return nil }
        func phrase(_ deed: String, _ isMeant: (Movement.View) -> Bool) -> [String] {
            let names = movement.views.filter(isMeant).map(\.title.quoted)
            return names.isEmpty ? [] : ["\(names.listed(limit: 2)) \(deed)"]
        }
        let reach = movement.views.count { $0.distance > 0 } > 1 ? "up to " : ""
        let deeds =
            phrase("moved by \(reach)\(distance.text(decimals: 1)) pt") { $0.distance > 0 }
            + phrase("came") { $0.ids.before == nil } + phrase("went") { $0.ids.after == nil }
        return deeds.joined(separator: "; ") + ", on \(environment.label.oneLine())"
            + (environment.language.map { " in \($0.oneLine())" } ?? "")
    }
}

extension Fault {
    /// A fault that is gone: the first sentence of its message, and where it was worst.
    var curedPhrase: String {
        let message = worst.message
        let end = message.firstRange(of: #/\. (?=[A-Z])|\.$/#)?.lowerBound ?? message.endIndex
        return "\(worst.kind.rawValue) on \(worst.environment.label): \(message[..<end])."
    }
}

extension RunReport {
    /// Keeps the scenes in which a change made any difference, the broken ones first.
    package mutating func keepChangedScenes() {
        (isOfChange, captions) = (true, .change)
        scenes.removeAll { scene in
            guard let change = scene.change else { return true }
            return change.kind == .moved && change.movement == nil
                && scene.faults.allSatisfy { $0.worst.severity == .note }
        }
        for index in scenes.indices where scenes[index].change?.kind != .added && fails(scenes[index]) {
            scenes[index].change?.kind = .broken
        }
    }

    /// The places of the scenes of `--since`: those that fail first, and then by kind and by distance.
    var changeOrder: [Int] {
        let kinds: [SceneChange.Kind?] = [.broken, .cured, .moved, .added, .removed]
        func rank(_ scene: SceneResult) -> (Int, Double) {
            fails(scene)
                ? (0, 0)
                : (1 + (kinds.firstIndex(of: scene.change?.kind) ?? 0), -(scene.change?.distance ?? 0))
        }
        return worstFirst.sorted { rank(scenes[$0]) < rank(scenes[$1]) }
    }

    /// Those scenes, with their changes.
    var changes: [(scene: SceneResult, change: SceneChange)] {
        changeOrder.compactMap { index in scenes[index].change.map { (scenes[index], $0) } }
    }

    /// What a change did to a scene, in a few phrases.
    func account(of scene: SceneResult, _ change: SceneChange) -> String {
        let faults = scene.faults.map(\.worst)
        let counts = [Severity.error, .warning].map { level in (level, faults.count { $0.severity == level })
        }
        let phrases: [String?] =
            counts.map { $1 > 0 ? $1.counted("new \($0.rawValue)") : nil } + [
                change.cured.isEmpty ? nil : "\(change.cured.count.counted("fault")) cured",
                change.movementPhrase,
                change.earlierFile.map { "was in \($0.oneLine())" },
            ]
        return phrases.compactMap { $0 }.joined(separator: "; ")
    }

    /// The heading of a report of `--since`: "Since 'main' (1a2b3c4), 3 scenes differ".
    var changeHeading: String {
        let count =
            scenes.isEmpty
            ? "no scene differs"
            : scenes.count.counted("scene") + (scenes.count == 1 ? " differs" : " differ")
        return since.map { "Since \($0.name.quoted) (\($0.commit.prefix(7))), \(count)" } ?? count
    }
}
