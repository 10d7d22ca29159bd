import LayoutEngine
import LayoutModel
import LayoutScaling

/// Checks two versions of one scene, on one thread, and tells what the change between them did.
package final class ChangeReview {
    /// One version of the scene.
    package struct Version {
        fileprivate let session: CheckSession
        fileprivate let policy: ScalingPolicy

        package init(_ checker: SceneChecker, under policy: ScalingPolicy) {
            (session, self.policy) = (CheckSession(checker), policy)
        }

        fileprivate var checker: SceneChecker { session.checker }

        fileprivate func layout(on device: Device, in language: String?) throws(LayoutError) -> SolvedLayout {
            try checker.layout(in: checker.environment(on: device, in: language), under: policy)
        }
    }

    /// What the change did on one screen.
    package struct Outcome: Sendable {
        /// Its findings are those that the change brought or clearly worsened. The others are suppressed.
        package let check: ScreenCheck
        /// The check from before, if there was one, with only the faults that are gone.
        package let cured: ScreenCheck?
    }

    /// The two layouts of one environment.
    package struct Contrast: Sendable {
        /// Nil for a scene that is new.
        package let before: SolvedLayout?
        package let after: SolvedLayout
        package let movement: Movement
    }

    /// A finding from before, in the names of the present scene.
    private struct Earlier: Sighting {
        var finding: Finding
        let key: FaultKey
        var environmentKey: String { finding.environmentKey }
        var severity: Severity { finding.severity }
        var amount: Double? { finding.amount }
    }

    private let before: Version?
    private let after: Version
    private let matching: ViewMatching
    /// The screens that the app ran on before, each with the system that it had.
    private let earlierScreens: [Device]

    /// With no earlier version, every fault is new.
    package init(from before: Version?, on earlierScreens: [Device], to after: Version) {
        (self.before, self.after, self.earlierScreens) = (before, after, earlierScreens)
        matching = ViewMatching(from: (before ?? after).checker.app, to: after.checker.app)
    }

    /// The ids of the views that the change added.
    package var addedViews: Set<String> { matching.added }

    /// Checks one screen. On one that the app did not run on before, every fault is new.
    package func outcome(on device: Device) throws(LayoutError) -> Outcome {
        guard let before, let screen = earlierScreen(like: device),
            var was = try? before.session.check(on: screen, under: before.policy)
        else { return Outcome(check: try after.session.check(on: device, under: after.policy), cured: nil) }
        var layouts: [String?: EarlierLayout] = [:]
        func layout(in language: String?) throws(LayoutError) -> EarlierLayout {
            if let known = layouts[language] { return known }
            let made = EarlierLayout(try before.layout(on: screen, in: language), matching: matching)
            layouts[language] = made
            return made
        }
        var now = try after.session.check(
            in: after.checker.environment(on: device), under: after.policy, for: after.checker.checks,
            since: layout(in: nil))
        let faults = was.findings.flatMap(\.parts).filter { $0.severity != .note }
        let earlier = faults.compactMap { finding in
            matching.present(finding.key).map { Earlier(finding: finding, key: $0) }
        }
        let all = now.findings + now.suppressed
        let heeded = Set(now.findings.flatMap(\.parts))
        var (brought, old): ([Finding], [Finding]) = ([], [])
        for (finding, match, change) in Comparison(
            before: earlier + inherited(from: earlier, by: all), after: all
        ).findings {
            var isOld = change < .worse || !heeded.contains(finding)
            if !isOld, finding.kind == .ambiguity {
                isOld = keepsTies || earlier.contains { sharesFreedom($0.finding, with: finding) }
            } else if !isOld, finding.severity != .note, !Occasion.stress.contains(finding.when) {
                // A check of the earlier design may have taken the fault for design, or have doubted it.
                let earlier = try layout(in: finding.environment.language)
                isOld =
                    earlier.had(finding.key, amount: finding.amount)
                    && finding.amount ?? 0 <= (match?.amount ?? .infinity) + 0.5
            }
            if isOld { old.append(finding) } else { brought.append(finding) }
        }
        (now.findings, now.suppressed) = (Folding.languages(of: brought), Folding.languages(of: old))
        let gone = faults.filter { matching.present($0.key) == nil }
        let cured = try really(Comparison(before: earlier, after: all).cured, on: device)
        was.findings = Folding.languages(of: gone + cured.map(\.finding))
        return Outcome(check: now, cured: was)
    }

    /// The two layouts on a screen, in a translation or in the base language.
    package func contrast(on device: Device, in language: String?) throws(LayoutError) -> Contrast {
        let earlier = try? before?.layout(on: earlierScreen(like: device) ?? device, in: language)
        let later = try after.layout(on: device, in: language)
        let movement = earlier.map { Movement(from: Survey($0), to: Survey(later), matching: matching) }
        return Contrast(before: earlier, after: later, movement: movement ?? Movement())
    }

    /// Where the two versions differ most, or nil if they look alike. Every screen is tried in the base language. Each
    /// translation is tried on the screen that differs most in that, and on the narrowest.
    package func greatestContrast(on devices: [Device]) throws(LayoutError) -> Contrast? {
        guard before != nil else {
            return try contrast(
                on: devices.first { $0.id == after.checker.scene.baseline.id } ?? devices[0], in: nil)
        }
        var greatest: Contrast?

        func consider(_ device: Device, _ language: String?) throws(LayoutError) {
            let found = try contrast(on: device, in: language)
            if greatest.map({ found.movement.exceeds($0.movement) }) ?? !found.movement.views.isEmpty {
                greatest = found
            }
        }
        let bySize = devices.sorted { ($0.size.width, $0.size.height) < ($1.size.width, $1.size.height) }
        for device in bySize { try consider(device, nil) }
        for device in ([greatest?.after.device, bySize.first].compactMap { $0 }).uniqued() {
            for language in after.checker.languages { try consider(device, language) }
        }
        return greatest
    }

    /// In an app, other sample text can bring out an ambiguity that was always there, or hide it.
    private var keepsTies: Bool { matching.keepsStructure && after.checker.scene.isOfApp }

    private func earlierScreen(like device: Device) -> Device? { earlierScreens.first { $0.id == device.id } }

    /// A check does not report a fault of the base language again for each translation, though each has it.
    private func inherited(from earlier: [Earlier], by findings: [Finding]) -> [Earlier] {
        findings.flatMap(\.parts).map(\.environment).uniqued().filter { $0.language != nil }.flatMap {
            environment in
            let own = FaultIndex(earlier.filter { $0.environmentKey == environment.key }.map(\.key))
            return earlier.filter { $0.finding.environment.language == nil && !own.contains($0.key) }.map {
                base in
                var translated = base
                translated.finding.environment = environment
                return translated
            }
        }
    }

    /// An ambiguity is known by its first view, and a change may add another to those that move together.
    private func sharesFreedom(_ earlier: Finding, with finding: Finding) -> Bool {
        earlier.kind == .ambiguity && earlier.aspect == finding.aspect
            && earlier.views.compactMap(matching.present).contains(where: finding.views.contains)
    }

    /// A fault is not cured if it is only no longer reported, as when the baseline has it too.
    private func really(_ cured: [Earlier], on device: Device) throws(LayoutError) -> [Earlier] {
        var measured: [String?: FaultIndex] = [:]
        for language in Set(cured.map(\.finding.environment.language)) {
            let survey = Survey(try after.layout(on: device, in: language))
            measured[language] = FaultIndex(Regressions(exhausting: survey).measurements().map(\.key))
        }
        return cured.filter { earlier in
            earlier.key.kind == .ambiguity
                ? !keepsTies : measured[earlier.finding.environment.language]?.contains(earlier.key) != true
        }
    }
}
