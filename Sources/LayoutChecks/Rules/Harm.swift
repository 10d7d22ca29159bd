import LayoutModel

/// Gives each fact the severity that it starts with: an error if it is plainly broken, and else a warning.
///
/// A label that lacks 12 pt is an error. One that lacks 0.4 pt is within the text model's error, and is a warning. So is
/// cut text in a field, which scrolls. A split word, cut segments and a squeezed switch are errors only beside another
/// layout on the same screen, where the model's error is the same on both sides.
enum Harm: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        facts = facts.map { weighing($0, in: shown.layout.scene, isVariation: shown.isVariation) }
    }

    static func weighing(_ fact: Fact, in scene: LayoutScene, isVariation: Bool) -> Fact {
        var fact = fact
        fact.severity =
            switch fact.evidence {
            case .conflict, .dangling, .leavesScreen, .leavesRoot, .leavesParent: .error
            case .overridden, .ambiguity, .unsettled, .multipliedEdge, .underSafeArea, .smallText,
                .smallTarget, .vanished:
                .warning
            case .uncomparedViews: .note
            case .drift(let drifting): drifting.isText ? .warning : .error
            case .overlap(let isOnlyInk): isOnlyInk ? .warning : .error
            case .cutText(let isBorderline):
                isBorderline || (scene.records[fact.views[0]].kind == .textField && !isVariation)
                    ? .warning : .error
            case .splitWord, .cutSegments, .squeezedControl: isVariation ? .error : .warning
            }
        return fact
    }
}
