import LayoutEngine
import LayoutModel
import ScalingFactors

/// Turns the facts of one layout into findings: what is wrong, what would help, and where to look.
struct Wording {
    let layout: SolvedLayout
    /// The layout's scene. It is stored, since a getter would copy it at each use.
    let scene: LayoutScene
    /// What the layout that was compared with is called.
    private let elsewhere: String

    init(_ layout: SolvedLayout, elsewhere: String = "on the baseline") {
        (self.layout, scene, self.elsewhere) = (layout, layout.scene, elsewhere)
    }

    func finding(for fact: Fact) -> Finding {
        var finding = Finding(
            fact.kind, severity: fact.severity, views: fact.views.map { ViewID($0) }, in: layout,
            amount: fact.amount,
            message: message(for: fact))
        (finding.axis, finding.isGuess) = (fact.axis, fact.severity == .warning && fact.isGuess)
        if fact.kind == .conflict {
            finding.constraints = fact.key.detail
        } else {
            finding.aspect = fact.key.detail.first
        }
        switch fact.evidence {
        case .conflict(let conflict):
            if conflict.place.line != nil { finding.place = conflict.place }
            for index in conflict.constraints.prefix(Self.mostMembers) {
                finding.note(
                    scene.equation(scene.constraintRecords[index]), at: scene.place(ofConstraint: index))
            }
        case .ambiguity(let freedom):
            finding.range = AmbiguousRange(
                attribute: freedom.attribute.part.rawValue, lowerBound: freedom.lowerBound,
                upperBound: freedom.upperBound)
        case .dangling(let constraint):
            (finding.constraints, finding.place.line) = (constraint.id.map { [$0] } ?? [], constraint.line)
        case .assertion(let reading):
            let place = reading.assertion.place
            finding.constraints = [reading.assertion.rule]
            if place.file == finding.file, place.line != nil { finding.place = place }
            if place.file != nil { finding.note("The assertion is here.", at: place) }
        case .multipliedEdge(let index): finding.constraints = [scene.constraintName(index)]
        case .drift(let drifting):
            finding.constraints = drifting.causes.compactMap(\.constraint).map(scene.constraintName)
            if let place = drifting.causes.first?.place, place.line != nil { finding.place = place }

        case .overlap, .leavesParent:
            finding.note(
                "The other view is \(scene.mention(fact.views[1])).", at: scene.place(ofView: fact.views[1]))
        default: break
        }
        return finding
    }

    private func message(for fact: Fact) -> String {
        let view = fact.views.first ?? 0
        let (name, amount) = (scene.mention(view), (fact.amount ?? 0).pointsText)
        let (axis, floors) = (fact.axis ?? .horizontal, ScalingFloors())
        var other: String { scene.mention(fact.views[1]) }
        /// The view's fault, what the other layout has of it, and the remedy.
        func say(_ fault: String, _ remedy: String) -> String {
            "\(name) \(fault)\(fact.was > Allowance.unseen ? " (\(fact.was.pointsText) pt \(elsewhere))" : ""). \(remedy)"
        }
        let keepInside = "Add a minimum spacing to that edge, and lower the priority of a spacing or a size."
        switch fact.evidence {
        case .conflict(let conflict): return message(for: conflict)
        case .ambiguity(let freedom): return message(for: freedom, movingWith: fact.views.dropFirst())
        case .drift(let drifting): return message(for: drifting)
        case .assertion(let reading):
            let (first, isPosition) = (reading.rule.first, !reading.rule.first.attribute.isLength)
            let part = (first.guide == .bounds ? "" : first.guide.rawValue + ".") + first.attribute.rawValue
            let bound = reading.rule.relation == .equal ? "" : reading.excess > 0 ? "at most " : "at least "
            return
                "The assertion '\(reading.assertion.rule.oneLine(limit: 200))' fails by \((fact.amount ?? 0).text(decimals: 3)) pt: the \(part) of "
                + "\(scene.mention(Int(first.view))) is \(isPosition ? "at " : "")\(reading.left.text(decimals: 3)), and must be "
                + "\(bound)\(reading.right.text(decimals: 3)). Change the layout, or the assertion."
        case .overridden(let content):
            let (what, way) =
                content.isStretched ? ("content hugging", "more") : ("compression resistance", "less")
            return "The \(content.axis.lengthName) of \(name) is \(amount) pt \(way) than its content's "
                + "\(content.contentLength.pointsText), although its \(what) is required. Lower that priority, or "
                + "loosen the constraints that size it."
        case .dangling(let constraint):
            let nearest = Spelling.nearest(to: constraint.missing, among: scene.identifiers)
            return
                "The constraint \(constraint.id.map { $0.quoted + " " } ?? "")of \(name) names the unknown view "
                + "\(constraint.missing.quoted), which a merge may have removed. "
                + (nearest.map { "Did you mean \($0.quoted)?" }
                    ?? "Delete the constraint, or restore the view.")
        case .unsettled:
            let (cause, remedy) =
                layout.measuresText(view, along: .vertical)
                ? (
                    "its text wraps anew each time that its width follows the text",
                    "Constrain its width, or set its Desired Width"
                )
                : (
                    "its safe area or margins change each time that its frame follows them",
                    "Constrain it to something else"
                )
            return
                "The layout of \(name) never settles: \(cause), so UIKit's frames may differ from these. \(remedy)."
        case .multipliedEdge(let index):
            return
                "\(scene.equation(scene.constraintRecords[index])) multiplies a leading or trailing edge. Right to "
                + "left, UIKit may not mirror it as these frames do. Tie the view to a layout guide of proportional width."
        case .uncomparedViews:
            return "So many views lie on one another that only some pairs were compared for overlap."
        case .leavesScreen(let side):
            let scroll = "Lower the priority of a spacing or a height, or put the content in a scroll view."
            return say(
                "is \(amount) pt past the \(side.rawValue) edge of the screen",
                axis == .vertical ? scroll : keepInside)
        case .leavesRoot(let side):
            return say("is \(amount) pt past the \(side.rawValue) edge of \(other)", keepInside)
        case .leavesParent(let side):
            let verb = scene.records[fact.views[1]].flags.contains(.clips) ? "is cut off" : "sticks out"
            return say(
                "\(verb) by \(amount) pt at the \(side.rawValue) edge of \(other)",
                "Add a minimum spacing to that edge, or make the superview larger.")
        case .underSafeArea(let side):
            let scrolls = scene.viewsUpward(from: view).dropFirst().contains {
                [.scroll, .list].contains(scene.records[$0].kind)
            }
            return say(
                "reaches \(amount) pt past the \(side.rawValue) of the safe area",
                scrolls
                    ? "Set its scroll view's Content Insets to Always, or constrain that view to the safe area."
                    : "Constrain it to the safe area, not to the superview.")
        case .overlap:
            return say(
                "overlaps \(other) by \(amount) pt \(axis.rawValue)ly",
                "Add a minimum spacing between them, and lower one's compression resistance or the priority of its "
                    + "\(axis.lengthName).")
        case .cutText(let isBorderline):
            return say(
                (fact.cutsAnyText(in: scene) && scene.records[view].kind == .label
                    ? "is too low for its text, and cuts \(amount) pt off its letters"
                    : "needs \(amount) pt more \(axis.lengthName) for its text")
                    + (isBorderline ? ", which is within the text model's error" : ""),
                "Give it more room or a higher compression resistance\(labelSettings(for: view, along: axis))."
            )
        case .splitWord:
            return say("splits a word that is \(amount) pt wider than itself", "Give it more width.")
        case .cutSegments:
            return say(
                "needs \(amount) pt more width for its titles",
                "Give it more room, shorten a title, or set Auto-Size Mode to Proportional to Content.")
        case .squeezedControl:
            return say(
                "is squeezed by \(amount) pt"
                    + (scene.records[fact.views[0]].kind == .image ? "" : ", and cannot draw any narrower"),
                "Give it a higher compression resistance than the views beside it.")
        case .scrollsSideways:
            return say(
                "scrolls sideways, since its content is \(amount) pt wider than it",
                "Require that the content be as wide as the scroll view, and let what is inside give way.")
        case .smallText(let fit):
            return say(
                "has \(fit.fontSize.pointsText) pt text, under the \(floors.fontSize.pointsText) pt that is legible",
                fit.fontScale < 1
                    ? "Give it more room, or raise its Minimum Font Scale." : "Set a floor for font sizes.")
        case .smallTarget:
            let size = layout.exactFrames[view].size
            return say(
                "is \(size.width.pointsText) x \(size.height.pointsText) pt, under the \(floors.tapTarget.pointsText) pt that a finger needs",
                "Constrain it to a minimum size, and mark that as unscaled.")
        case .vanished:
            let exact = layout.exactFrames[view].size[axis]
            return say(
                "covers no pixel: its \(axis.lengthName) is \(exact.pointsText) pt, and \(amount) pt \(elsewhere)",
                exact > 1e-6
                    ? "Mark that length as unscaled, or set a floor."
                    : "Constrain it to a minimum \(axis.lengthName).")
        }
    }

    /// Only a label has Lines and Autoshrink, and neither helps one line that is too low.
    private func labelSettings(for view: Int, along axis: LayoutAxis) -> String {
        let lines = scene[details: view].lines
        guard scene.records[view].kind == .label, lines != 0, lines != 1 || axis == .horizontal else {
            return ""
        }
        return lines == 1 ? ", set Lines to 0, or turn on Autoshrink" : ", or set Lines to 0"
    }
}
