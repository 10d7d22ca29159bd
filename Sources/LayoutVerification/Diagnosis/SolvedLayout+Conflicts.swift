import LayoutEngine
import LayoutModel
import LinearConstraints

extension SolvedLayout {
    /// The conflicts that UIKit would log. A frame that autoresizing alone takes below zero has only vanished.
    private var loggedConflicts: [Conflict] {
        solution.conflicts.filter { conflict in
            conflict.constraints.lazy.map { lowering.origins[Int($0.index)].kind }.contains {
                $0 == .authored || $0.isStack
            }
        }
    }

    /// For each view, whether it or a view around it, the root apart, is one that a broken constraint ties.
    func viewsInConflict() -> [Bool] {
        var marks = [Bool](repeating: false, count: frames.count)
        for conflict in loggedConflicts {
            for view in items(of: Int(conflict.broken.index)) where view > 0 { marks[view] = true }
        }
        for view in marks.indices.dropFirst() where marks[Int(scene.records[view].parent)] {
            marks[view] = true
        }
        return marks
    }

    func conflictFindings() -> [Finding] {
        loggedConflicts.map { conflict in
            let rows = conflict.constraints.map { Int($0.index) }.sorted()
            let broken = Int(conflict.broken.index)
            let members = ([broken] + rows).filter { lowering.origins[$0].kind != .bookkeeping }
            let views = members.flatMap(items).uniqued()
            let others = views.filter { $0 != 0 }
            let floors = conflict.nonNegative.map { variable in
                let owner = lowering.owner(of: Int(variable.index))
                return "\(Rule.spelling(of: scene.title(owner.view))).\(owner.name) is never negative"
            }
            let parts = rows.compactMap(describe).uniqued() + floors
            var finding = Finding(
                .conflict, severity: .error, views: (others.isEmpty ? views : others).map { ViewID($0) },
                in: self,
                amount: conflict.shortfall,
                message: "These cannot all hold, by \(conflict.shortfall.pointsText) pt: "
                    + "\(parts.listed(limit: 12, separator: "; ")). \(remedy(breaking: broken))")
            finding.constraints = rows.compactMap { source(of: $0).constraint }
            finding.line = source(of: broken).line ?? finding.line
            return finding
        }
    }

    private func describe(_ row: Int) -> String? {
        let origin = lowering.origins[row]
        let view = scene.mention(Int(origin.view))
        let length = origin.axis.lengthName
        let stack = origin.kind.isStack ? scene.mention(Int(origin.source)) : ""
        switch origin.kind {
        case .authored:
            let constraint = scene.constraints[Int(origin.source)]
            let isCanvas = constraint.line > 0 && scene[details: Int(origin.view)].title != nil
            return scene.equation(constraint) + (isCanvas ? " (line \(constraint.line))" : "")
        case .screen:
            let isScreen = root.size[origin.axis] == device.size[origin.axis]
            return "the \(isScreen ? "screen" : "root")'s \(length) is \(root.size[origin.axis].pointsText)"
        case .autoresizing: return "\(view) is placed by its frame and autoresizing mask"
        case .stackEdge: return "the stack \(stack) ends where its views do"
        case .stackSpacing: return "the stack \(stack) has gaps of \(lowering.rows.constants[row].pointsText)"
        case .stackDistribution:
            return "the stack \(stack) has the distribution "
                + scene[details: Int(origin.source)].stack.distribution.rawValue
        case .stackAlignment:
            return "the stack \(stack) has the alignment "
                + scene[details: Int(origin.source)].stack.alignment.rawValue
        default: return nil
        }
    }

    /// A change to the broken constraint, as its author wrote it, that would end the conflict here.
    private func remedy(breaking row: Int) -> String {
        let origin = lowering.origins[row]
        guard origin.kind == .authored else {
            return
                "Reduce the spacing or margins of \(scene.mention(Int(max(0, origin.source)))), or give it more room."
        }
        let scaled = scene.constraints[Int(origin.source)]
        let designed = scene.unscaled.constraints[Int(origin.source)]
        let change = "Lower the priority of \(scene.equation(designed)) to 999"
        guard designed.constant != 0 || scene.factor == 1 else { return change + ", or remove it." }
        let ratio = designed.constant == 0 ? 1 : scaled.constant / designed.constant
        let needed = (scaled.constant + residual(of: row)) / ratio
        return "\(change), or change its constant to \(needed.pointsText)."
    }
}
