import LayoutEngine
import LayoutModel

/// What a view still needs, and what it last got.
struct LayoutState {
    var needsLayout = true
    var needsConstraints = true
    /// Whether an overridden intrinsic height follows from the view's width.
    var dependsOnWidth = false
    /// That width while a fitting size is being found, which moves no frame.
    var trialWidth: CGFloat?
    /// In a top view: the `LayoutPass.revision` that its frames are from.
    var solvedRevision = -1
    /// In a top view: the rows that its last solution broke, and those last logged.
    var conflicts: [Int] = []
    var loggedConflicts: [Int] = []
}

/// UIKit's layout cycle around the engine: update constraints, solve, call `layoutSubviews`, and repeat while
/// those calls change anything.
@MainActor
enum LayoutPass {
    /// The most times that one view lays out its subviews in a cycle, and the most rounds in all.
    private static let limits = (calls: 16, rounds: 1000)

    /// Counts the changes that can move a frame, in any hierarchy.
    private static var revision = 0
    /// The top views whose cycle is running, each with the revision at which its current callback began.
    private static var running: [UIView: Int] = [:]
    /// The top views that are being solved, which overrides and observers may ask to lay out again.
    private static var solving: Set<UIView> = []

    static func invalidate() { revision += 1 }

    static func layOut(_ top: UIView) {
        guard running[top] == nil else { return solveIfStale(top) }
        running[top] = revision
        defer { running[top] = nil }
        moveToScreen(top)
        var calls: [UIView: Int] = [:]
        for _ in 0..<limits.rounds {
            updateConstraints(from: top)
            solveIfStale(top)
            if !callBack(from: top, calls: &calls), top.cycle.solvedRevision == revision {
                return logConflicts(of: top)
            }
        }
        Misuse.report(
            "The layout of \(top.mention) never settles. Stop changing it in every layoutSubviews.", on: [top]
        )
    }

    /// What `super.layoutSubviews()` does: it applies whatever the override has changed so far.
    static func catchUp(_ view: UIView) {
        guard !running.values.contains(revision) else { return }
        solveIfStale(view.topView)
    }

    /// Calls `updateConstraints` where it is due, children first.
    static func updateConstraints(from root: UIView) {
        for _ in 0..<limits.calls {
            let due = root.subtree.filter(\.cycle.needsConstraints)
            if due.isEmpty { return }
            for view in due.reversed() {
                view.cycle.needsConstraints = false
                if let controller = view.controller {
                    controller.updateViewConstraints()
                } else {
                    view.updateConstraints()
                }
            }
        }
    }

    /// Lays out each view that is due, parents first, and returns whether there was one. The views inside one
    /// that changed something wait for the next solution.
    private static func callBack(from top: UIView, calls: inout [UIView: Int]) -> Bool {
        var (pending, wasDue) = ([top], false)
        while let view = pending.popLast() {
            let before = revision
            if view.cycle.needsLayout { calls[view, default: 0] += 1 }
            if view.cycle.needsLayout, calls[view, default: 0] <= limits.calls {
                wasDue = true
                running[top] = revision
                view.controller?.viewWillLayoutSubviews()
                view.placeParts()
                view.layoutSubviews()
                view.cycle.needsLayout = false
                view.controller?.viewDidLayoutSubviews()
            }
            if revision == before || calls[view, default: 0] > 1 { pending += view.children.reversed() }
        }
        return wasDue
    }

    private static func moveToScreen(_ top: UIView) {
        let screen = top.screen
        for view in top.subtree where view.lastScreen !== screen {
            let previous = view.lastScreen.traitCollection
            view.lastScreen = screen
            invalidate()
            guard previous != screen.traitCollection else { continue }
            view.controller?.traitCollectionDidChange(previous)
            view.traitCollectionDidChange(previous)
        }
    }

    private static func solveIfStale(_ top: UIView) {
        guard top.cycle.solvedRevision != revision, solving.insert(top).inserted else { return }
        defer { solving.remove(top) }
        let copy = try? HierarchyCopy(of: top, isNamed: false)
        top.cycle.solvedRevision = revision
        guard let copy, let layout = try? copy.solved() else {
            Misuse.logging { try HierarchyCopy(of: top, isNamed: true).solved() }
            return
        }
        copy.apply(layout)
        top.cycle.conflicts = layout.solution.conflicts.map { Int($0.broken.index) }
    }

    /// Only those that outlast the cycle: a frame that `layoutSubviews` has yet to set causes passing ones.
    private static func logConflicts(of top: UIView) {
        guard top.cycle.conflicts != top.cycle.loggedConflicts else { return }
        top.cycle.loggedConflicts = top.cycle.conflicts
        Misuse.logging { try HierarchyCopy(of: top, isNamed: true).logConflicts() }
    }
}
