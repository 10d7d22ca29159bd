import LayoutChecks
import LayoutEngine
import LayoutModel

/// The first thing that speaks against some edits.
enum Objection {
    /// What one more edit might put right.
    enum Lead {
        /// This weakened constraint has let its gap close.
        case gap(constraint: Int)
        /// This view has left the middle of its parent.
        case centre(view: Int)
        /// This view has become too small.
        case squeezed(view: Int, LayoutAxis, SolvedLayout)
        /// This view has become too short on one axis for its shape.
        case shape(view: Int, LayoutAxis, SolvedLayout)
        /// This view sticks out of its parent.
        case inside(view: Int, SolvedLayout)
    }

    /// The fault is still there, or another finding is new or grown.
    case finding(Finding, SolvedLayout)
    /// The design has moved.
    case movesDesign(String)
    /// `check` would pass, but a person would not. The words complete "but then …".
    case harm(String, Lead? = nil)
}

enum Verdict {
    /// With what the edits cost in looks, on the scale of `Cost`.
    case sound(penalty: Double)
    case unsound(Objection)
}

/// Decides whether an edited scene is a fix for one fault.
struct Judge {
    /// How far the design may move, in points: under half a pixel.
    private static var designSlack: Double { 0.15 }
    /// How far a view may move on a screen that had no fault.
    private static var soundSlack: Double { 8 }

    private let fault: Fault
    private let failing: Severity
    /// The frames that Interface Builder stored, by view.
    private let stored: [LayoutRect?]

    init(of fault: Fault, failingFrom failing: Severity, stored: [LayoutRect?]) {
        (self.fault, self.failing, self.stored) = (fault, failing, stored)
    }

    func verdict(on after: Checkup, after edits: [SceneEdit], to before: Checkup) throws(LayoutError)
        -> Verdict
    {
        // Only edits that end one of its conflicts may move the design, or those that settle a tie as its author saw it.
        let conflicts = [before, after].map { $0.design.layout.conflicts().count }
        let settlesTie =
            fault.worst.kind == .ambiguity
            && distanceFromStored(after.design) < distanceFromStored(before.design) - 1
        let keepsDesign = conflicts[1] >= conflicts[0] && !settlesTie
        if keepsDesign,
            let harm = movement(from: before.design, to: after.design, beyond: Self.designSlack)
        {
            return .unsound(.movesDesign(harm + " in the design"))
        }
        let worst = before.devices.firstIndex(of: fault.worst.environment.device) ?? 0
        // A view that is given a mask is meant to follow the larger screens too.
        let followsScreen = before.scene.records.indices.contains {
            before.scene[details: $0].placement?.mask != after.scene[details: $0].placement?.mask
        }
        // A screen may have passed with less than the design's margin, which a new limit gives back.
        var slack = Self.soundSlack
        for case .add(let limit) in edits { slack = max(slack, limit.constant) }
        var penalty = 0.0
        for index in [worst] + before.devices.indices.filter({ $0 != worst }) {
            let (old, new) = (try before.screen(index), try after.screen(index))
            let place = " on \(before.devices[index].id)"
            if let finding = objectionable(among: new.check.findings, given: old.check.findings) {
                return .unsound(.finding(finding, new.check.layout(showing: finding)))
            }
            let wasSound = !old.check.findings.contains {
                $0.severity >= failing || $0.key.isSameFault(as: fault.key)
            }
            if wasSound, !followsScreen,
                let harm = movement(from: old.survey, to: new.survey, beyond: slack)
            {
                return .unsound(.harm(harm + place + ", which was sound"))
            }
            let strain = Strain(of: edits, from: old.survey, to: new.survey, design: after.design)
            let looks = Looks(
                of: new.survey, was: old.survey, design: after.design, isDesignMoved: !keepsDesign)
            if let (words, lead) = strain.harm ?? looks.harm { return .unsound(.harm(words + place, lead)) }
            penalty = max(
                penalty,
                strain.penalty + min(2, (furthest(from: old.survey, to: new.survey)?.distance ?? 0) / 100))
        }
        guard !keepsDesign else { return .sound(penalty: penalty) }
        // The frames of a design in conflict are UIKit's guess. What its author saw is in the file.
        let (was, now) = (distanceFromStored(before.design), distanceFromStored(after.design))
        return .sound(penalty: penalty + 3 * now / max(was, now, 20))
    }

    /// How the edits look with the app's own texts, in every language, on the screen where the fault is worst.
    func objection(toLanguagesOf after: Checkup, given before: Checkup) throws(LayoutError) -> Objection? {
        let worst = before.devices.firstIndex(of: fault.worst.environment.device) ?? 0
        let isDesignMoved = furthest(from: before.design, to: after.design)?.distance ?? 0 > Self.designSlack
        for (old, new) in zip(try before.languages(onScreen: worst), try after.languages(onScreen: worst)) {
            guard new.survey.frames.count == after.design.frames.count,
                old.survey.frames.count == new.survey.frames.count,
                let (words, lead) = Looks(
                    of: new.survey, was: old.survey, design: after.design, isDesignMoved: isDesignMoved
                ).harm
            else { continue }
            return .harm(
                "\(words) on \(before.devices[worst].id)" + (new.name.map { ", in \($0)" } ?? ""), lead)
        }
        return nil
    }

    /// The finding to answer first, among those that are the fault itself, new or grown.
    private func objectionable(among findings: [Finding], given earlier: [Finding]) -> Finding? {
        let failed = fault.findings.filter { $0.severity >= failing }.flatMap(\.parts)
        let unwanted = Comparison(from: earlier, to: findings).findings.filter { finding, was, change in
            change >= .grown && finding.severity > .note
                || failed.contains { $0.environment == was?.environment && $0.key == was?.key }
        }.map(\.finding)
        return unwanted.first { $0.kind == .conflict } ?? unwanted.first { $0.kind == .ambiguity }
            ?? unwanted.first { $0.severity == .error } ?? unwanted.first
    }

    private func movement(from old: Survey, to new: Survey, beyond slack: Double) -> String? {
        guard let (view, distance) = furthest(from: old, to: new), distance > slack else { return nil }
        return "\(new.scene.mention(view)) moves by \(distance.pointsText) pt"
    }

    /// Hidden views count too, since code may show them.
    private func furthest(from old: Survey, to new: Survey) -> (view: Int, distance: Double)? {
        new.layout.reportedViews.map { ($0, old.frames[$0].edgeDistance(to: new.frames[$0])) }.max {
            $0.1 < $1.1
        }
    }

    private func distanceFromStored(_ design: Survey) -> Double {
        design.layout.reportedViews.dropFirst().reduce(0) { sum, view in
            sum + (stored[view]?.edgeDistance(to: design.layout.exactFrames[view]) ?? 0)
        }
    }
}
