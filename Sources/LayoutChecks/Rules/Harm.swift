import LayoutModel

/// Gives each fact the severity that it starts with: an error if a user would see that it is broken, and else a warning.
///
/// A label that lacks 12 pt is an error, on the baseline or in German as anywhere else. One that lacks 0.4 pt is within
/// the text model's error, and is a warning. So is cut text in a field, which scrolls.
enum Harm: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        facts = facts.map { weighing($0, in: shown.layout.scene) }
    }

    static func weighing(_ fact: Fact, in scene: LayoutScene) -> Fact {
        var fact = fact
        fact.severity =
            switch fact.evidence {
            // UIKit logs a conflict of a pixel, and no user sees it.
            case .conflict: scene.isOfApp && fact.amount ?? 1 < 1 ? .warning : .error
            case .assertion, .dangling, .leavesScreen, .leavesRoot, .leavesParent, .splitWord,
                .scrollsSideways:
                .error
            case .squeezedControl(let collides): collides ? .error : .warning
            case .overridden, .ambiguity, .unsettled, .multipliedEdge, .underSafeArea, .smallText,
                .smallTarget, .vanished:
                .warning
            case .uncomparedViews: .note
            case .drift(let drifting): drifting.isText ? .warning : .error
            case .overlap(let isOnlyInk): isOnlyInk ? .warning : .error
            case .cutText(let isBorderline):
                isBorderline || scene.records[fact.views[0]].kind == .textField ? .warning : .error
            // A segment's padding is known only roughly.
            case .cutSegments:
                fact.amount ?? 0 > 8 * Double(scene[details: fact.views[0]].segments.count)
                    ? .error : .warning
            }
        return fact
    }
}
