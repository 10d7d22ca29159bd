import LayoutEngine
import LayoutModel

/// The faults of one layout, taken by itself.
///
/// With no baseline to show what the author meant, only what is plainly wrong counts: text that is cut, text or
/// controls on top of each other, and either of those partly out of sight.
struct DesignFaults {
    private let survey: Survey
    private let app: AppScene

    init(of survey: Survey, in app: AppScene) { (self.survey, self.app) = (survey, app) }

    func findings() -> [Finding] {
        Regressions(allOf: survey).findings().filter { isSure($0) && isPlain($0) }.map { finding in
            var finding = finding
            (finding.when, finding.severity) = (.design, .warning)
            return finding
        }
    }

    /// Interface Builder's canvas shows no content inset, so an author cannot see that a scroll view will give none.
    private func isSure(_ finding: Finding) -> Bool {
        guard let view = app.views(of: finding).first else { return false }
        let kind = app.scene.records[view].kind
        return finding.severity == .error || (finding.kind == .truncated && kind == .segmentedControl)
            || (finding.kind == .unsafeArea && survey.scrollers[view] >= 0 && kind.isForeground)
    }

    private func isPlain(_ finding: Finding) -> Bool {
        let (scene, views) = (app.scene, app.views(of: finding))
        guard let view = views.first, app.directDoubt(about: finding) == nil else { return false }
        let subjects = finding.kind == .overlap ? views : [view]
        guard finding.cutsAnyText || !subjects.contains(where: app.showsData) else {
            return false
        }
        switch finding.kind {
        case .truncated: return finding.isVisible
        case .unsafeArea: return true
        case .overlap:
            // An empty button over a row makes the row tappable, and a button or a label may sit inside a field.
            let isBlank = subjects.contains {
                scene.records[$0].kind == .button && app.text(of: $0)?.isEmpty != false
            }
            let shared = survey.visibleInk(of: view).intersection(survey.visibleInk(of: views[1]))
            return !isBlank && !subjects.contains { scene.records[$0].kind == .textField }
                && min(shared.width, shared.height) > 4 && !app.mayBeHidden(oneOf: views)
        case .clipped where views.count == 1: return true
        default:
            // What is wholly out of sight is parked there.
            let holder = views.dropFirst().first ?? 0
            let inside = survey.ink(of: view).intersection(survey.frames[holder])
            let isCut = holder == 0 || scene.records[holder].flags.contains(.clips)
            let outside = max(
                survey.ink(of: view).width - inside.width, survey.ink(of: view).height - inside.height)
            return isCut && !mayBleed(view, from: holder) && min(inside.width, inside.height) > 0
                && outside > 4
        }
    }

    /// Whether a view may be a picture, a backdrop or a rounded panel, which often run past an edge on purpose.
    private func mayBleed(_ view: Int, from holder: Int) -> Bool {
        let (kind, look) = (app.scene.records[view].kind, app.scene[details: view].appearance)
        guard kind == .view, holder == 0, look.fill != nil, look.cornerRadius == 0 else {
            return !kind.isForeground
        }
        let (size, room) = (survey.frames[view].size, survey.frames[0].size)
        return LayoutAxis.allCases.contains { size[$0] >= 0.8 * room[$0] }
    }
}
