import LayoutModel

/// Keeps a fault of the design only if the baseline has it too, and it is plainly wrong.
///
/// With nothing to show what the author meant, only these count: text that is cut, a squeezed switch, text or controls
/// over 4 pt on top of each other, and text, a control or a small coloured view over 4 pt out of sight. Pictures,
/// backdrops, placeholders for data, and views that are parked wholly outside do not.
enum PlainInDesign: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        guard case .design = shown.kind else { return }
        let screen = shown.screen
        facts = facts.filter {
            screen.review.designFaults.contains($0.key) && admits($0, of: screen.shown, in: shown.app)
        }
    }

    /// The plain faults of a design on its baseline.
    static func faults(of baseline: Survey, in app: AppScene) -> FaultIndex {
        let facts = Regressions(allOf: baseline).facts().map {
            Harm.weighing($0, in: baseline.scene, isVariation: true)
        }
        return FaultIndex(
            facts.filter {
                admits($0, of: baseline, in: app) && ChangedByCode.doubt(about: $0, in: app) == nil
                    && ($0.kind != .truncated || TooSmallToSee.isVisible($0, in: app.scene))
            }.map(\.key))
    }

    private static func admits(_ fact: Fact, of survey: Survey, in app: AppScene) -> Bool {
        guard let view = fact.views.first else { return false }
        let scene = app.scene
        let subjects = fact.kind == .overlap ? fact.views : [view]
        guard fact.cutsAnyText(in: scene) || !subjects.contains(where: app.showsData) else { return false }
        switch fact.evidence {
        case .cutText, .splitWord, .cutSegments, .squeezedControl: return fact.severity == .error
        case .underSafeArea:
            // Interface Builder's canvas shows no content inset, so an author cannot see that a scroll view gives none.
            return survey.scrollers[view] >= 0 && scene.records[view].kind.isForeground
        case .overlap:
            // An empty button over a row makes the row tappable, and a button or a label may sit inside a field.
            let isMeant = subjects.contains {
                scene.records[$0].kind == .textField
                    || (scene.records[$0].kind == .button && app.text(of: $0)?.isEmpty != false)
            }
            let shared = survey.visibleInk(of: view).intersection(survey.visibleInk(of: fact.views[1]))
            return !isMeant && min(shared.width, shared.height) > 4
                && !app.holders(ofOneOf: fact.views).contains(where: app.isUnknown)
        case .leavesScreen, .leavesRoot, .leavesParent:
            let holder = fact.views.dropFirst().first ?? 0
            let (ink, bounds) = (survey.ink(of: view), survey.frames[holder])
            let inside = ink.intersection(bounds)
            return (holder == 0 || scene.records[holder].flags.contains(.clips))
                && !mayBleed(view, from: holder, in: survey)
                && min(inside.width, inside.height) > 0 && Overhang(ink, beyond: bounds).amount > 4
        default: return false
        }
    }

    /// Whether a view may be a picture, a backdrop or a rounded panel, which often run past an edge on purpose.
    private static func mayBleed(_ view: Int, from holder: Int, in survey: Survey) -> Bool {
        let (kind, look) = (survey.scene.records[view].kind, survey.scene[details: view].appearance)
        guard kind == .view, holder == 0, look.fill != nil, look.cornerRadius == 0 else {
            return !kind.isForeground
        }
        return LayoutAxis.allCases.contains {
            survey.frames[view].size[$0] >= 0.8 * survey.frames[0].size[$0]
        }
    }
}
