import LayoutChecks
import TextFiles

/// What the page shows of one scene on one screen.
package struct ScreenPictures: Sendable {
    /// The screen's own layout.
    let own: Picture
    /// Each translation or stress case that shows one of the findings.
    let cases: [(title: String, picture: Picture)]
    /// Whether one of those, with the app's text, stands for the screen in place of its own layout.
    let isReworded: Bool
    /// Those of all the pictures.
    let findings: [Finding]

    /// - Parameter wanted: The titles of the cases to draw even if they have no fault.
    package init(_ check: ScreenCheck, images: [String: ViewImage], keeping wanted: Set<String> = []) {
        let findings = check.findings
        self.findings = findings
        own = Picture(
            check.layout, findings: findings.filter { $0.caseIndex == nil },
            zoomed: check.likeness?.zoomedFrames ?? [], images: images)
        isReworded = findings.contains { $0.caseIndex.map { check.cases[$0].isBase } == true }
        cases = check.cases.enumerated().compactMap { index, shown in
            let found = findings.filter { $0.caseIndex == index }
            return found.isEmpty && !wanted.contains(shown.title)
                ? nil : (shown.title, Picture(shown.layout, findings: found, images: images))
        }
    }
}
