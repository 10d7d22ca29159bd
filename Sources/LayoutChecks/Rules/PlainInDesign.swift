import LayoutModel

/// Keeps a fault that the baseline has too only if it is plainly wrong.
///
/// These count: whatever a screen with room to spare would cure, text that is cut, a squeezed switch, text or controls
/// over 4 pt on top of each other, and text, a control or a small coloured view over 4 pt out of sight. A badge on its
/// icon, a caption on its picture, a backdrop that runs past an edge and a placeholder for data do not.
enum PlainInDesign: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        guard case .design = shown.kind else { return }
        facts = facts.filter { admits($0, on: shown.screen, in: shown.app) }
    }

    private static func admits(_ fact: Fact, on screen: ScreenReview, in app: AppScene) -> Bool {
        guard let view = fact.views.first else { return false }
        let (scene, survey) = (app.scene, screen.shown)
        guard fact.cutsAnyText(in: scene) || !fact.subjects.contains(where: app.isReplaced) else {
            return false
        }
        switch fact.evidence {
        case .cutText, .splitWord, .cutSegments, .squeezedControl: return fact.severity == .error
        case .underSafeArea:
            // Interface Builder's canvas shows no content inset, so an author cannot see that a scroll view gives none.
            return survey.scrollers[view] >= 0 && scene.records[view].kind.isForeground
        case .overlap:
            guard !app.holders(ofOneOf: fact.views).contains(where: app.escapes) else { return false }
            if fact.lacksRoom {
                // What a button floats over can be scrolled clear of it.
                return ![.scroll, .list].contains(scene.records[view].kind)
                    && !survey.isLayer(fact.views[1], on: view)
            }
            // An empty button over a row makes the row tappable, and a button or a label may sit inside a field.
            let isMeant = fact.subjects.contains {
                scene.records[$0].kind == .textField
                    || (scene.records[$0].kind == .button && app.text(of: $0)?.isEmpty != false)
            }
            let shared = survey.visibleInk(of: view).intersection(survey.visibleInk(of: fact.views[1]))
            return !isMeant && !isStated(fact, in: scene) && min(shared.width, shared.height) > 4
        case .leavesScreen, .leavesRoot, .leavesParent:
            if fact.lacksRoom { return true }
            let holder = fact.views.dropFirst().first ?? 0
            // A holder of no size is a section that is folded away.
            guard min(survey.frames[holder].width, survey.frames[holder].height) > 0 else { return false }
            return (holder == 0 || scene.records[holder].flags.contains(.clips))
                && !mayBleed(view, from: holder, in: survey)
                && !app.lineage(of: view).contains(where: app.escapes)
                && Overhang(core(of: view, in: survey), beyond: survey.frames[holder]).amount > 4
        default: return false
        }
    }

    /// Whether a constraint between the two views asks for their overlap, as one that draws two lines of text together does.
    private static func isStated(_ overlap: Fact, in scene: LayoutScene) -> Bool {
        scene.isFromCode
            && scene.constraintRecords.contains { record in
                record.relation == .equal && record.first.attribute != record.second?.attribute
                    && record.first.attribute.axis == overlap.axis
                    && Set([record.first.view, record.second?.view ?? -1].map(Int.init))
                        == Set(overlap.views.prefix(2))
                    && abs(record.constant) >= overlap.amount ?? .infinity
            }
    }

    /// What a view surely draws on. A clear button with no title is often much larger than its icon, to be easy to hit.
    private static func core(of view: Int, in survey: Survey) -> LayoutRect {
        let (ink, details) = (survey.ink(of: view), survey.scene[details: view])
        guard survey.scene.isOfApp, survey.scene.records[view].kind == .button,
            details.appearance.fill == nil,
            details.text?.string.isEmpty != false, ink == survey.frames[view]
        else { return ink }
        let (across, down) = (ink.width / 3, ink.height / 3)
        return ink.inset(by: LayoutInsets(top: down, left: across, bottom: down, right: across))
    }

    /// Whether a view may be a picture, a backdrop or a rounded panel, which often run past an edge on purpose.
    static func mayBleed(_ view: Int, from holder: Int, in survey: Survey) -> Bool {
        let (kind, look) = (survey.scene.records[view].kind, survey.scene[details: view].appearance)
        guard kind == .view, holder == 0, look.fill != nil, look.cornerRadius == 0 else {
            return !kind.isForeground
        }
        return LayoutAxis.allCases.contains {
            survey.frames[view].size[$0] >= 0.8 * survey.frames[0].size[$0]
        }
    }
}
