import LayoutEngine
import LayoutModel

extension Wording {
    /// Past this many, the members of a conflict are only counted.
    static var mostMembers: Int { 12 }

    func message(for conflict: LayoutConflict) -> String {
        let floors = conflict.neverNegative.enumerated().map { place, floor in
            place >= Self.mostMembers
                ? ""
                : "\(Rule.spelling(of: scene.title(floor.view))).\(floor.part.rawValue) is never negative"
        }
        let parts = conflict.members.uniqued().map(describe).uniqued() + floors
        return "These cannot all hold, by \(conflict.amount.pointsText) pt: "
            + "\(parts.listed(limit: Self.mostMembers, separator: "; ")). \(remedy(for: conflict))"
    }

    private func describe(_ member: LayoutConflict.Member) -> String {
        switch member {
        case .constraint(let index):
            let constraint = scene.constraintRecords[index]
            let isCanvas =
                constraint.location.line > 0 && scene[details: Int(constraint.first.view)].title != nil
            return scene.equation(constraint) + (isCanvas ? " (line \(constraint.location.line))" : "")
        case .rootLength(let axis):
            let isScreen = layout.root.size[axis] == layout.device.size[axis]
            return
                "the \(isScreen ? "screen" : "root")'s \(axis.lengthName) is \(layout.root.size[axis].pointsText)"
        case .frame(let view): return "\(scene.mention(view)) is placed by its frame and autoresizing mask"
        case .hiding(let view): return "a stack gives no room to \(scene.mention(view)) while it is hidden"
        case .stackEdge(let stack): return "the stack \(scene.mention(stack)) ends where its views do"
        case .stackSpacing(let stack, let gap):
            return "the stack \(scene.mention(stack)) has a spacing of \(gap.pointsText)"
        case .stackDistribution(let stack):
            return "the stack \(scene.mention(stack)) has the distribution "
                + scene[details: stack].stack.distribution.rawValue
        case .stackAlignment(let stack):
            return "the stack \(scene.mention(stack)) has the alignment "
                + scene[details: stack].stack.alignment.rawValue
        }
    }

    /// A change to the broken constraint, as its author wrote it, that would end the conflict here.
    private func remedy(for conflict: LayoutConflict) -> String {
        if scene.requiresHiding, let index = conflict.brokenConstraint ?? conflict.constraints.last {
            return "Lower the priority of \(scene.equation(scene.unscaled.constraintRecords[index])) to 999."
        }
        guard let index = conflict.brokenConstraint else {
            return
                "Reduce the spacing or margins of \(scene.mention(conflict.brokenStack ?? 0)), or give it more room."
        }
        let (scaled, designed) = (scene.constraintRecords[index], scene.unscaled.constraintRecords[index])
        let change = "Lower the priority of \(scene.equation(designed)) to 999"
        guard designed.constant != 0 || !scene.isScaled else { return change + ", or remove it." }
        let ratio = designed.constant == 0 ? 1 : scaled.constant / designed.constant
        let needed = (scaled.constant + conflict.correction) / ratio
        return "\(change), or change its constant to \(needed.pointsText)."
    }
}
