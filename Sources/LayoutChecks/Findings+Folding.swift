import LayoutModel

extension [Finding] {
    /// One screen's findings, with each fault of the translations once. The worst language speaks for the rest.
    package func foldingLanguages() -> [Finding] {
        let translated = filter { $0.when == .language }
        guard !translated.isEmpty else { return self }
        let groups = Dictionary(grouping: translated, by: \.identity)
        return filter { $0.when != .language }
            + translated.map(\.identity).uniqued().compactMap { identity in
                guard let parts = groups[identity], var worst = parts.min(by: { $0.isWorse(than: $1) }) else {
                    return nil
                }
                (worst.languages, worst.folded) = (parts.flatMap(\.languages).uniqued().sorted(), parts)
                let others = worst.languages.filter { $0 != worst.environment.language }
                if !others.isEmpty { worst.message += " Also in \(others.listed(limit: 8))." }
                return worst
            }
    }
}

extension [[Finding]] {
    /// The findings of one scene's screens, with a conflict that takes in more constraints as the screen shrinks
    /// named alike on all of them. Each keeps its own constraints, amount and message.
    package func matchingConflicts() -> [[Finding]] {
        var screens = self
        let places = indices.flatMap { screen in
            self[screen].indices.filter { self[screen][$0].kind == .conflict }.map {
                (screen: screen, index: $0)
            }
        }
        // The smallest set is nearest to the cause.
        let ordered = places.sorted {
            (self[$0.screen][$0.index].constraints.count, $0.screen, $0.index)
                < (self[$1.screen][$1.index].constraints.count, $1.screen, $1.index)
        }
        var causes: [(finding: Finding, screens: Set<Int>)] = []
        var causesByConstraint: [String: [Int]] = [:]
        for (screen, index) in ordered {
            let finding = self[screen][index]
            let candidates = finding.constraints.flatMap { causesByConstraint[$0]?.suffix(16) ?? [] }
                .uniqued().filter {
                    !causes[$0].screens.contains(screen) && causes[$0].finding.when == finding.when
                        && causes[$0].finding.isLike(finding)
                }
            guard
                let match = candidates.first(where: { causes[$0].finding.identity == finding.identity })
                    ?? candidates.first
            else {
                for name in finding.constraints { causesByConstraint[name, default: []].append(causes.count) }
                causes.append((finding, [screen]))
                continue
            }
            causes[match].screens.insert(screen)
            let cause = causes[match].finding
            guard cause.identity != finding.identity else { continue }
            var named = finding
            (named.views, named.place, named.cause, named.folded) = (
                cause.views, cause.place, cause.identity, finding.parts
            )
            screens[screen][index] = named
        }
        return screens
    }
}
