/// What the page calls the two sides, where it shows a screen before a change beside the same screen after it.
package struct Captions: Sendable {
    /// The caption of the first picture.
    let before: String
    /// The caption of the second, or nil for one that names the factor.
    let after: String?
    /// What made the difference, as in "Cured by scaling".
    let cause: String
    /// Whether what was cured comes before what still fails, since the reader is there to review it.
    var leadsWithCures = false

    package static let scaling = Captions(before: "Unscaled", after: nil, cause: "scaling")
    static let change = Captions(before: "Before", after: "After", cause: "the change")
    package static let edits = Captions(
        before: "Before", after: "After", cause: "the edits", leadsWithCures: true)
}

extension SceneResult {
    /// The titles of the translations and stress cases in which it has an error or a warning.
    package var faultyCases: Set<String> {
        Set(
            screens.flatMap { $0.pictures?.cases ?? [] }.filter {
                !Picture.faults(among: $0.picture.findings).isEmpty
            }.map(\.title))
    }

    /// Puts each screen of the scene as it was beside the same screen as it is. Both need their pictures.
    package mutating func compare(with earlier: SceneResult) {
        for index in screens.indices {
            screens[index].before =
                earlier.screens.first { $0.environment == screens[index].environment }?.pictures
        }
    }
}
