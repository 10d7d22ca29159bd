import LayoutEngine
import LayoutModel

/// Judges one screen's findings by what the app really shows, and adds those that only the app would show.
final class ScreenReview {
    let review: AppReview
    /// The layout with the file's own texts.
    let drawn: Survey
    /// The layout with the texts of the base language.
    private(set) var shown: Survey
    /// The conflicts and regressions of that one.
    private(set) var shownFaults: [Finding]
    private(set) var findings: [Finding]
    private var cases: [ScreenCheck.Case] = []
    private let engines: VariationEngines
    /// The layouts of the first probes.
    private var probed: [Survey] = []
    /// Where the first `indexedCount` findings are, by each of their views.
    private var placesByView: [String: [Int]] = [:]
    private var indexedCount = 0

    var app: AppScene { review.app }
    var environment: LayoutEnvironment { drawn.layout.environment }

    init(_ review: AppReview, of drawn: Survey, findings: [Finding], engines: VariationEngines) {
        (self.review, self.drawn, self.engines) = (review, drawn, engines)
        (shown, shownFaults, self.findings) = (drawn, findings, findings)
    }

    func result(of checks: Checks) throws(LayoutError) -> (findings: [Finding], cases: [ScreenCheck.Case]) {
        let unseen = app.reasonUnseen(on: environment.device)
        let looksFurther = unseen == nil && !checks.isDisjoint(with: [.design, .variations])
        let hasErrors = checks.contains(.doubts) && findings.contains { $0.severity == .error }
        if !review.base.texts.isEmpty, looksFurther || hasErrors {
            shown = Survey(try solve(Variation(.screen, []), in: environment))
            shownFaults = faults(of: shown, against: review.baseline)
        }
        if hasErrors { try weighErrors() }
        if looksFurther {
            if checks.contains(.variations) { try addBaseLanguage() }
            if checks.contains(.design) { try addDesignFaults() }
            if checks.contains(.variations) {
                try addTranslations()
                try addStressCases()
            }
        }
        for index in findings.indices where findings[index].severity == .warning && !findings[index].isInDoubt
        {
            if unseen == nil, review.options.failingOccasions.contains(findings[index].when) {
                findings[index].severity = .error
            }
        }
        return (findings, cases)
    }

    /// A variation of the scene with the texts of the base language.
    func solve(_ variation: Variation, in environment: LayoutEnvironment) throws(LayoutError) -> SolvedLayout
    {
        var whole = variation
        whole.changes = review.base.variation.changes + variation.changes
        return try engines.solve(whole, of: drawn.layout, in: environment, from: drawn.scene)
    }

    /// Adds findings that show in another layout than the screen's own.
    func add(_ found: [Finding], in layout: SolvedLayout, titled title: String) {
        guard !found.isEmpty else { return }
        findings += found
        cases.append(ScreenCheck.Case(title: title, layout: layout, findings: found))
    }

    /// Whether the screen has this fault already.
    func has(_ finding: Finding) -> Bool {
        for index in indexedCount..<findings.count where findings[index].when != .language {
            for view in findings[index].views { placesByView[view, default: []].append(index) }
        }
        indexedCount = findings.count
        return finding.views.contains {
            placesByView[$0]?.suffix(64).contains { findings[$0].isLike(finding) } == true
        }
    }

    /// Whether a finding changes along with something that code sets, and if so why.
    func probedDoubt(about finding: Finding, by faults: (Survey) -> [Finding]) throws(LayoutError) -> String?
    {
        for (index, probe) in review.probes.enumerated() {
            if index == probed.count { probed.append(Survey(try solve(probe.variation, in: environment))) }
            let survey = probed[index]
            guard survey.frames != shown.frames || !probe.variation.views.isEmpty else { continue }
            let after = faults(survey).first(where: finding.isLike)
            // A probe may itself be a conflict, which then hides everything else.
            if after == nil, survey.layout.solution.conflicts.count > shown.layout.solution.conflicts.count {
                continue
            }
            if after == nil || abs((after?.amount ?? 0) - (finding.amount ?? 0)) > 0.5 {
                return probe.fact.doubt(probe.deed)
            }
        }
        return nil
    }

    private func faults(of survey: Survey, against baseline: Survey) -> [Finding] {
        survey.layout.conflictFindings() + Regressions(of: survey, against: baseline).findings()
    }

    /// Turns the errors that the app may not have into warnings, and says why.
    private func weighErrors() throws(LayoutError) {
        for index in findings.indices where findings[index].severity == .error {
            guard let reason = try doubt(about: findings[index]) else { continue }
            (findings[index].severity, findings[index].isInDoubt) = (.warning, true)
            findings[index].message += " " + reason
        }
    }

    private func doubt(about finding: Finding) throws(LayoutError) -> String? {
        if let plain = app.reasonUnseen(on: environment.device) ?? app.directDoubt(about: finding) {
            return plain
        }
        guard [.truncated, .overlap, .offscreen, .clipped].contains(finding.kind) else { return nil }
        guard
            review.base.texts.isEmpty
                || shownFaults.contains(where: { $0.isLike(finding) && $0.severity == .error })
        else {
            guard let (view, wording) = culprit(of: finding, in: review.base) else { return nil }
            let line =
                app.code([.setsLocalizedText, .setsLiteralText], on: view)?.place ?? wording.source.place
            return "The app may differ, since \(line) gives \(app.scene.mention(view)) another text."
        }
        guard !review.probes.isEmpty, let real = shownFaults.first(where: finding.isLike) else { return nil }
        return try probedDoubt(about: real) { Regressions(of: $0, against: review.baseline).findings() }
    }

    /// The faults that the app's own words have on this screen, and the file's placeholders do not.
    private func addBaseLanguage() throws(LayoutError) {
        guard !review.base.texts.isEmpty else { return }
        try addToBase(
            shownFaults.filter {
                $0.severity == .error && $0.isVisible && !has($0) && app.directDoubt(about: $0) == nil
            })
    }

    private func addDesignFaults() throws(LayoutError) {
        guard !review.designFaults.isEmpty else { return }
        var found: [Finding] = []
        for var finding in DesignFaults(of: shown, in: app).findings()
        where review.designFaults.contains(finding.identity) {
            guard !has(finding),
                try probedDoubt(about: finding, by: { DesignFaults(of: $0, in: app).findings() }) == nil
            else { continue }
            finding.message += " The design has this on its baseline too."
            found.append(finding)
        }
        try addToBase(found)
    }

    private func addToBase(_ found: [Finding]) throws(LayoutError) {
        let lasting = try withoutPreviewHeight(found, under: Variation(.screen, []), in: environment)
        if review.base.texts.isEmpty {
            findings += lasting
        } else {
            add(lasting.map(quotingBase), in: shown.layout, titled: "With the app's text")
        }
    }

    private func quotingBase(in finding: Finding) -> Finding {
        var finding = finding
        finding.severity = .warning
        if let (view, wording) = culprit(of: finding, in: review.base), app.views(of: finding).contains(view)
        {
            finding.message += " The app shows \(wording.source.quotation)."
        }
        return finding
    }

    /// The changed text most likely to be behind a finding: one of its own views', or else the widest.
    func culprit(of finding: Finding, in translation: Translation) -> (
        view: Int, wording: Translation.Wording
    )? {
        let own = app.views(of: finding)
        let named = translation.texts.filter { own.contains($0.key) }
        return (named.isEmpty ? translation.texts : named).max {
            ($0.value.width, $0.key) < ($1.value.width, $1.key)
        }
        .map { ($0.key, $0.value) }
    }
}

extension ShownText {
    /// The file's name, with its language's folder, and the line.
    var place: String {
        let steps = file.split(separator: "/").suffix(2)
        let name =
            steps.first?.hasSuffix(".lproj") == true ? steps.joined(separator: "/") : String(steps.last ?? "")
        return name.oneLine() + (line.map { ":\($0)" } ?? "")
    }

    var quotation: String { "\"\(text.oneLine(limit: 120))\" (\(place))" }
}
