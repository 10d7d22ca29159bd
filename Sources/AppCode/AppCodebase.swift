import AppProject
import CodeEvaluator
import LayoutModel

/// The code of one app: its Swift, which is evaluated, and its Objective-C, which is scanned.
final class AppCodebase: Sendable {
    let app: App
    let objectiveC: SourceIndex
    let resources: AppResources
    let evaluator: Evaluator
    private let delegateOrientations = Memo<Bool, Set<LayoutFacts.Orientation>?>()
    private let sharedLock = Memo<Bool, Place?>()

    init(
        _ app: App, finder: ProjectFinder, notebook: Notebook,
        earlier: (apps: EarlierApps, path: String)?
    ) {
        (self.app, objectiveC) = (app, SourceIndex(of: app, notebook: notebook))
        resources = AppResources(app, objectiveC: objectiveC, finder: finder, notebook: notebook)
        guard let (apps, path) = earlier else {
            evaluator = Evaluator(resources)
            return
        }
        evaluator = Evaluator(resources) { [resources] in
            ChangeWatch(resources, before: apps.code(near: path).resources, in: apps.tree)
        }
    }

    /// The line at which a container written in Swift may keep every screen from turning.
    var orientationLock: Place? { sharedLock.value(for: true, evaluator.sharedOrientationLock) }

    /// What the app says of any of its files: the screens that it runs on, and its fonts.
    func settings(of membership: Membership, at path: String) -> LayoutFacts {
        var facts = LayoutFacts()
        facts.shipping = membership.shipping
        app.addSettings(of: membership, at: path, to: &facts) {
            objectiveC.mentions($0) || resources.mentions($0)
        }
        // The app's delegate overrules its property list.
        for (isPad, stated) in [(false, \LayoutFacts.phoneOrientations), (true, \.padOrientations)]
        where facts[keyPath: stated] == nil {
            facts[keyPath: stated] = delegateOrientations.value(for: isPad) {
                evaluator.orientations(on: isPad ? Device(width: 834, height: 1194) : .iPhone13)
            }
        }
        return facts
    }
}
