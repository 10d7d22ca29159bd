import LayoutChecks
import LayoutEngine
import LayoutModel
import TextFiles

/// One layout before a change and after it, for the page. A scene that is new or deleted has only one picture.
package struct ChangePictures: Sendable {
    let before: Picture?
    let after: Picture?
    /// The translation or the other case that they show, if any.
    var title = ""
    /// The ids of the views that moved, came or went, in each picture.
    var moved: (before: [String], after: [String]) = ([], [])

    package init(before: Picture?, after: Picture?) { (self.before, self.after) = (before, after) }
}

/// Gathers the layouts of one scene that may be worth a picture: where it differs most, and where each fault is worst.
package struct ChangeSights {
    /// The most pairs of pictures for one scene.
    private static var limit: Int { 6 }

    /// The app's own images before and after, by view.
    private let images: (before: [String: ViewImage], after: [String: ViewImage])
    private var outcomes: [(outcome: ChangeReview.Outcome, review: ChangeReview)] = []
    /// Where the two versions differ most.
    package private(set) var greatest: ChangeReview.Contrast?

    package init(images: (before: [String: ViewImage], after: [String: ViewImage])) { self.images = images }

    package mutating func add(_ outcome: ChangeReview.Outcome, of review: ChangeReview) {
        outcomes.append((outcome, review))
    }

    package mutating func add(_ contrast: ChangeReview.Contrast?) {
        guard let contrast, greatest.map({ contrast.movement.exceeds($0.movement) }) != false else { return }
        greatest = contrast
    }

    package func pictures(of faults: [Fault], cured: [Fault]) throws(LayoutError) -> [ChangePictures] {
        let telling =
            faults.worstFirst().filter { $0.worst.severity != .note }.map {
                (finding: $0.worst, isCured: false)
            }
            + cured.map { ($0.worst, true) }
        var shown: [(environment: LayoutEnvironment, title: String)] = []
        var pictures: [ChangePictures] = []
        for (finding, isCured) in telling where pictures.count < Self.limit - 1 {
            guard let (outcome, review) = reviewed(in: finding.environment),
                let check = isCured ? outcome.cured : outcome.check
            else { continue }
            let title = check.caseTitle(of: finding)
            guard
                !shown.contains(where: { $0.environment.key == finding.environmentKey && $0.title == title })
            else { continue }
            shown.append((finding.environment, title))
            let contrast = try review.contrast(
                on: outcome.check.layout.device, in: finding.environment.language)
            pictures.append(pair(contrast, of: outcome, titled: title))
        }
        if let greatest, case let environment = greatest.after.environment,
            !shown.contains(where: {
                $0.environment.key == environment.key && (environment.language != nil || $0.title.isEmpty)
            }),
            let outcome = reviewed(in: environment)?.outcome
        {
            pictures.append(
                pair(greatest, of: outcome, titled: environment.language.map { "In \($0)" } ?? ""))
        }
        return pictures
    }

    private func reviewed(in environment: LayoutEnvironment) -> (
        outcome: ChangeReview.Outcome, review: ChangeReview
    )? {
        outcomes.first { $0.outcome.check.layout.environment.label == environment.label }
    }

    /// Each side shows the case with that title if it has faults there, and else the contrast's own layout.
    private func pair(
        _ contrast: ChangeReview.Contrast, of outcome: ChangeReview.Outcome, titled title: String
    ) -> ChangePictures {
        func picture(_ layout: SolvedLayout, _ check: ScreenCheck?, _ images: [String: ViewImage]) -> Picture
        {
            guard let check else { return Picture(layout, images: images) }
            let findings = check.findings.flatMap(\.parts).filter { check.caseTitle(of: $0) == title }
            let own = title.isEmpty ? nil : findings.first.map(check.layout(showing:))
            return Picture(own ?? layout, findings: findings, images: images)
        }
        var pair = ChangePictures(
            before: contrast.before.map { picture($0, outcome.cured, images.before) },
            after: picture(contrast.after, outcome.check, images.after))
        let views = contrast.movement.views
        (pair.title, pair.moved) = (title, (views.compactMap(\.ids.before), views.compactMap(\.ids.after)))
        return pair
    }
}

extension ScreenCheck {
    /// The title of the case that shows a finding. The base case has none.
    fileprivate func caseTitle(of finding: Finding) -> String {
        finding.caseIndex.flatMap { cases[$0].isBase ? nil : cases[$0].title } ?? ""
    }
}
