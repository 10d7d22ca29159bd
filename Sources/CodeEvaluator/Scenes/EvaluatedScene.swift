import LayoutModel
import SourceSyntax

/// What is evaluated to make a scene.
package enum Subject: Sendable {
    /// A view's or a controller's class, by the line of its declaration.
    case type(in: SwiftFile, line: Int)
    case preview(SwiftFile.Preview, in: SwiftFile, name: String)
    /// One root of a storyboard or a xib, with the classes that it names.
    case nib(Nib, root: Int)

    /// The file that declares it.
    var path: String {
        switch self {
        case .type(let file, _), .preview(_, let file, _): file.path
        case .nib(let nib, _): nib.path
        }
    }

    /// Whether it states the size of its root.
    var hasSize: Bool { if case .type = self { false } else { true } }
}

/// The scene of a state in another environment, and what that run took from it.
package struct RepeatedScene: Sendable {
    package let scene: LayoutScene
    package let inputs: Inputs
    package let branching: Branching
}

/// The scene of one run, and what is known about it.
package struct EvaluatedScene: Sendable {
    /// The first line at which something unknown could move a frame, and the sentence that says so.
    package typealias Gap = (place: Place, reason: String)

    /// A class of the app's, by its file and its line.
    package typealias ClassKey = Place

    package var scene: LayoutScene
    /// By view or constraint: what is unknown, and what code that has not run may do.
    package var code: [String: [CodeFact]] = [:]
    /// By view: the texts that code gives it, in the base language and then in each other.
    package var baseTexts: [String: [ShownText]] = [:]
    package var translations: [String: [String: [ShownText]]] = [:]
    /// The views whose nib's own text never shows, since code replaces it.
    package var retitled: Set<String> = []
    /// The views that show our own sample in place of data.
    package var sampled: Set<String> = []
    /// By view: the name of its image.
    package var images: [String: String] = [:]
    /// What the run took from its environment.
    package var inputs: Inputs = []
    /// What decided which lines ran.
    package var branching = Branching()
    package var gap: Gap?
    /// The app's classes that ran in it, each with its own first gap.
    package var classes: [ClassKey: Gap?] = [:]
    /// For each of those, the views that are its instances or their controllers' views, by index.
    package var instances: [ClassKey: [Int]] = [:]

    /// The ways in which its controller lets the phone be held, where it says so: all that it may, or nil if that is unknown.
    package var orientations: (allowed: Set<LayoutFacts.Orientation>?, place: Place)?
    /// What this state assumes that the most ordinary one does not, and where.
    package var assumption: (words: String, place: Place)?
    package var owner: SceneOwner?
    /// How it applies a scaling plan, if the run's own plan stands for that.
    package var planUse = PlanUse()
    /// What makes the same scene again in another environment.
    package var recipe = Recipe()

    /// The ids of the instances of some classes, and of all the views inside them.
    package func views(of classes: [ClassKey]) -> Set<String> {
        views(under: classes.flatMap { instances[$0] ?? [] })
    }

    /// For a state that only shows some hidden views: their ids, and those of the views inside them.
    package var revealedViews: Set<String>? {
        recipe.revealed.isEmpty ? nil : views(under: scene.indices(of: recipe.revealed))
    }

    mutating func reveal(_ ids: [String]) {
        recipe.revealed = ids
        for view in scene.indices(of: ids) { scene.apply(.show(view: view)) }
    }

    private func views(under tops: [Int]) -> Set<String> {
        let tops = Set(tops)
        return Set(
            scene.records.indices.filter { scene.viewsUpward(from: $0).contains(where: tops.contains) }.map {
                scene.identifiers[$0]
            })
    }

    /// The choices of a run that a later one repeats.
    package struct Recipe: Sendable {
        var choices: [String: Int] = [:]
        var staging: Staging?
        var revealed: [String] = []

    }
}
