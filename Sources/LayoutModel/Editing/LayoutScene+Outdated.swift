extension LayoutScene {
    /// Drops what was said of views that are gone, and the app's texts for those that an edit gave another.
    mutating func dropOutdated(since original: LayoutScene, removing removed: Set<String>) {
        if !removed.isEmpty {
            outlets.subtract(removed)
            let edited = self
            assertions.removeAll { !$0.isAbout([edited], outlets: [:]) }
        }
        guard var facts = appFacts else { return }
        for id in facts.viewsWithTexts {
            let texts = [original, self].map { scene in
                scene.indices(of: [id]).map { scene[details: $0].text?.string ?? "" }
            }
            if removed.contains(id) || texts[0] != texts[1] { facts.forgetTexts(of: id) }
        }
        for id in removed { (facts.code[id], facts.outlets[id]) = (nil, nil) }
        appFacts = facts
    }
}
