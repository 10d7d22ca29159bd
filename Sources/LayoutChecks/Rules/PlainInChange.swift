import LayoutModel

/// Under `--since`, keeps a fault that only the earlier design shows to be one, if it harms a view that showed before.
///
/// These count, by over 4 pt: a view that something now covers, that left the screen or its holder, or that went under the
/// notch. So do text, a control or an image with no pixel left, text that became too small, and a control under 28 pt, which
/// is the least that Apple's guidelines allow. A caption that was moved onto its picture, a button that floats over a list
/// and a button of 40 pt do not.
enum PlainInChange: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        guard case .changed(let earlier) = shown.kind else { return }
        facts = facts.filter { admits($0, in: shown.screen.shown, since: earlier) }
    }

    private static func admits(_ fact: Fact, in survey: Survey, since earlier: EarlierLayout) -> Bool {
        let scene = survey.scene
        guard let view = fact.views.first, earlier.showed(scene.identifiers[view]) else { return false }
        let kind = scene.records[view].kind
        let isContent = kind.isForeground || kind == .image
        switch fact.evidence {
        case .overlap:
            let above = fact.views[1]
            let shared = survey.visibleInk(of: view).intersection(survey.visibleInk(of: above))
            guard min(shared.width, shared.height) > 4, covers(above, in: survey) else { return false }
            // `PlainInDesign` knows when text and controls are meant to share their room.
            if kind.isForeground { return !scene.records[above].kind.isForeground }
            return ![.scroll, .list].contains(kind) && earlier.showed(scene.identifiers[above])
                && !survey.isLayer(above, on: view)
        case .leavesScreen, .leavesRoot, .leavesParent:
            return fact.amount ?? 0 > 4
                && (isContent
                    || !PlainInDesign.mayBleed(view, from: fact.views.dropFirst().first ?? 0, in: survey))
        case .underSafeArea: return fact.amount ?? 0 > 4 && kind.isForeground
        case .vanished: return isContent || !scene.isOfApp
        case .smallText: return true
        case .smallTarget: return min(survey.frames[view].width, survey.frames[view].height) < 28
        default: return false
        }
    }

    /// A scroll view shows only what it holds, and a wash of colour hides nothing.
    private static func covers(_ view: Int, in survey: Survey) -> Bool {
        let look = survey.scene[details: view].appearance
        guard let fill = look.fill else {
            return survey.scene.records[view].kind != .scroll && look.borderWidth == 0
        }
        return fill.alpha * look.alpha >= 0.9
    }
}
