import LayoutEngine
import LayoutModel

extension SolvedLayout {
    /// What this layout shows without a baseline: conflicts, overridden content sizes, ambiguity, and notes
    /// on what was estimated.
    ///
    /// - Throws: A `LayoutError` if the solver fails or runs out of time while it probes for ambiguity.
    public func findings() throws(LayoutError) -> [Finding] { try faults(.own) + noteFindings() }

    /// The errors and warnings that need no baseline.
    func faults(_ checks: Checks) throws(LayoutError) -> [Finding] {
        var findings: [Finding] = []
        if checks.contains(.constraints) {
            findings +=
                danglingFindings() + conflictFindings() + overriddenFindings() + unsettledFindings()
                + mirroringFindings()
        }
        if checks.contains(.ambiguity) { findings += try ambiguityFindings() }
        return findings
    }

    func noteFindings() -> [Finding] {
        notes.uniqued().filter { presence(of: Int($0.view)) != .uninstalled }.map {
            Finding(
                .estimated, severity: .note, views: [ViewID($0.view)], in: self,
                message: "\(scene.mention(Int($0.view))): \($0.message.oneLine()).")
        }
    }

    private func danglingFindings() -> [Finding] {
        scene.danglingConstraints.map { constraint in
            let nearest = Spelling.nearest(to: constraint.missing, among: scene.identifiers)
            var finding = Finding(
                .dangling, severity: .error, views: [ViewID(constraint.owner)], in: self,
                message:
                    "The constraint \(constraint.id.map { $0.quoted + " " } ?? "")of \(scene.mention(Int(constraint.owner))) "
                    + "names the unknown view \(constraint.missing.quoted), which a merge may have removed. "
                    + (nearest.map { "Did you mean \($0.quoted)?" }
                        ?? "Delete the constraint, or restore the view."))
            finding.constraints = constraint.id.map { [$0] } ?? []
            (finding.place.line, finding.aspect) = (constraint.line, constraint.id ?? constraint.missing)
            return finding
        }
    }

    private func unsettledFindings() -> [Finding] {
        guard let view = unsettledView else { return [] }
        let (cause, remedy) =
            measuresText(view, along: .vertical)
            ? (
                "its text wraps anew each time that its width follows the text",
                "Constrain its width, or set its Desired Width"
            )
            : (
                "its safe area or margins change each time that its frame follows them",
                "Constrain it to something else"
            )
        let message =
            "The layout of \(scene.mention(view)) never settles: \(cause), so UIKit's frames may differ from these. \(remedy)."
        return [Finding(.unsettled, severity: .warning, views: [ViewID(view)], in: self, message: message)]
    }

    /// The frames here are a mirror image, but UIKit is reported to swap the edges and keep the coordinates.
    private func mirroringFindings() -> [Finding] {
        guard options.isRightToLeft else { return [] }
        return scene.constraintRecords.enumerated().compactMap { index, constraint in
            guard constraint.multiplier != 1, let second = constraint.second,
                constraint.first.attribute.isDirectional || second.attribute.isDirectional,
                constraint.sizeClasses.contains(device.sizeClasses), isVisible(ViewID(constraint.first.view))
            else { return nil }
            var finding = Finding(
                .estimated, severity: .warning, views: [ViewID(constraint.first.view)], in: self,
                message:
                    "\(scene.equation(constraint)) multiplies a leading or trailing edge. Right to left, UIKit may "
                    + "not mirror it as these frames do. Tie the view to a layout guide of proportional width."
            )
            finding.constraints = [scene.constraintName(index)]
            return finding
        }
    }

    private func overriddenFindings() -> [Finding] {
        overriddenContent().map { content in
            let (what, way) =
                content.isStretched ? ("content hugging", "more") : ("compression resistance", "less")
            var finding = Finding(
                .overridden, severity: .warning, views: [ViewID(content.view)], in: self,
                amount: content.amount,
                message: "The \(content.axis.lengthName) of \(scene.mention(content.view)) is "
                    + "\(content.amount.pointsText) pt \(way) than its content's \(content.contentLength.pointsText), "
                    + "although its \(what) is required. Lower that priority, or loosen the constraints that size it."
            )
            finding.aspect = content.axis.lengthName
            return finding
        }
    }
}
