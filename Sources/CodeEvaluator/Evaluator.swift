import Foundation
import LayoutEngine
import LayoutModel
import SourceSyntax
import Synchronization

/// Runs the view code of one app, and gives its scenes. Any thread may ask.
package final class Evaluator: Sendable {
    /// What all the runs of one subject share.
    package struct Settings: Sendable {
        package var options: LayoutOptions
        /// The languages whose texts are wanted, beside the base one.
        package var languages: [String] = []
        /// Whether the app's calls of `UIKitScaling` are applied. If not, the run's own policy stands for them.
        package var appliesScaling = true
        /// Whether the app's own methods that scale a view are run. If not, the run's policy stands for those too.
        package var appliesOwnScaling = true
        /// Whether the other states are looked for.
        package var explores = true

        package init(options: LayoutOptions) { self.options = options }
    }

    /// An index that no thread is using.
    private struct Idle: @unchecked Sendable {
        let program: Program
    }

    private let app: any EvaluatedApp
    private let watch: (@Sendable () -> any WatchedApp)?
    /// By whether they are watched.
    private let idle = Mutex<[Bool: [Idle]]>([:])
    private let reached = Mutex<Set<String>>([])

    /// - Parameter watch: Gives the same app anew, with an eye on a change.
    package init(_ app: any EvaluatedApp, watch: (@Sendable () -> any WatchedApp)? = nil) {
        (self.app, self.watch) = (app, watch)
    }

    /// The files whose classes or scenes have met the change so far. Every other has run just as it did before it.
    package var reachedFiles: Set<String> { reached.withLock { $0 } }

    /// The screens and views that each of some files declares.
    package func declaredViews(in files: [SwiftFile]) -> [[DeclaredView]] {
        onLargeStack { [self] in
            files.map { file in withIndex(for: file.path) { $0.declaredViews(in: file) } }
        }
    }

    /// The line at which a container of the app's may keep every screen from turning.
    package func sharedOrientationLock() -> Place? { working { $0.sharedOrientationLock() } }

    /// For a Swift class that a nib names, the classes above it that the app does not declare in Swift. Nil if it is no such class.
    package func foreignAncestors(ofClass name: String, near path: String) -> [String]? {
        working(for: path) {
            $0.appClass(named: name, near: path)?.lineage.filter(\.isForeign).map(\.name.text)
        }
    }

    /// The most ordinary state of a subject, and then the others that differ from it. None if it lays nothing out.
    package func states(of subject: Subject, in environment: LayoutEnvironment, settings: Settings)
        -> [EvaluatedScene]
    {
        working(for: subject.path) { program in
            let search = StateSearch(
                subject: subject, program: program, environment: environment, settings: settings)
            return search.states()
        }
    }

    /// One of those states again, in another environment.
    package func repeating(
        _ recipe: EvaluatedScene.Recipe, of subject: Subject, in environment: LayoutEnvironment,
        settings: Settings
    ) -> RepeatedScene? {
        working(for: subject.path) { program in
            StateSearch(subject: subject, program: program, environment: environment, settings: settings)
                .repeating(recipe)
        }
    }

    /// What the app's delegate says of the ways in which a device may be held, or nil if it has no say or that is unknown.
    package func orientations(on device: Device) -> Set<LayoutFacts.Orientation>? {
        working { program in
            let label: Name = "supportedInterfaceOrientationsFor"
            let members = program.app.files(with: label.text, as: .any).flatMap(program.types(in:)).flatMap {
                $0.members(named: "application")
            }
            guard let member = members.first(where: { $0.function?.parameters.last?.label == label }),
                let owner = member.owner
            else { return nil }
            let machine = Machine(program, in: LayoutEnvironment(device: device), options: LayoutOptions())
            let given = member.parameterShapes.map { [Passed(nil, .unknown(Unknown("an argument", $0)))] }
            return try? machine.orientations {
                try machine.invoke(member, on: .unknown(Unknown("self", .named(owner))), given)
            }
        }
    }

    private func working<Result: Sendable>(
        for path: String? = nil, _ work: @escaping @Sendable (Program) -> Result
    ) -> Result {
        onLargeStack { [self] in withIndex(for: path, work) }
    }

    /// An index remembers what it has looked up. So one that has met the change is dropped, and all that a watched
    /// one remembers is the same in both revisions.
    private func withIndex<Result>(for path: String?, _ work: (Program) -> Result) -> Result {
        let isWatched = watch != nil && path.map { path in !reached.withLock { $0.contains(path) } } == true
        let index =
            idle.withLock { $0[isWatched]?.popLast() }
            ?? Idle(program: Program(isWatched ? watch?() ?? app : app))
        let result = work(index.program)
        let hasMetChange = isWatched && (index.program.app as? any WatchedApp)?.hasMetChange == true
        if hasMetChange, let path {
            reached.withLock { _ = $0.insert(path) }
        } else {
            idle.withLock { $0[isWatched, default: []].append(index) }
        }
        return result
    }

    /// Runs some work on a thread whose stack is large enough for the limit on nesting.
    private func onLargeStack<Result: Sendable>(_ work: @escaping @Sendable () -> Result) -> Result {
        let results = Mutex<[Result]>([])
        let done = DispatchSemaphore(value: 0)
        let thread = Thread {
            let result = work()
            results.withLock { $0 = [result] }
            done.signal()
        }
        thread.stackSize = EvaluationLimits.stackBytes
        thread.start()
        done.wait()
        return results.withLock { $0[0] }
    }
}
