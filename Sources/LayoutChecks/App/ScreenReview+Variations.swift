import LayoutEngine
import LayoutModel

/// Translations and stress cases. Each is compared with the base language on the same screen.
extension ScreenReview {
    func addTranslations() throws(LayoutError) {
        for (each, widest) in review.translations {
            // Where the widest text of every view fits at once, so does each language.
            if each.count > 1, try faults(of: widest).found.isEmpty { continue }
            for translation in each {
                let (layout, found) = try faults(of: translation)
                let plain = found.filter { $0.severity == .error && !has($0) }.compactMap { weighing($0) }
                let lasting = try withoutPreviewHeight(
                    plain, under: translation.variation, in: layout.environment)
                for language in translation.languages {
                    add(
                        lasting.map { restating($0, in: language, of: translation) }, in: layout,
                        titled: "In \(language)")
                }
            }
        }
    }

    func addStressCases() throws(LayoutError) {
        guard review.options.isStressed else { return }
        let cellSizes = app.cellSizes(
            of: drawn.scene, fitting: shown.frames[0].height, pixel: 1 / environment.device.scale)
        for variation in review.stressCases + cellSizes {
            var varied = environment
            varied.textSize = variation.textSize ?? varied.textSize
            let layout = try solve(variation, in: varied)
            let found = newFaults(of: layout).filter { counts($0, under: variation) }
                .compactMap { weighing($0, withData: variation.occasion == .longText) }
            let lasting = try withoutPreviewHeight(found, under: variation, in: varied)
            // One case has one cause, however many views it upsets. Larger text changes every view.
            let kept = variation.occasion == .textSize ? lasting : Array(lasting.prefix(1))
            add(
                kept.filter { variation.occasion == .hidden || !has($0) }.map {
                    restating($0, under: variation)
                }, in: layout,
                titled: variation.title)
        }
    }

    private func faults(of translation: Translation) throws(LayoutError) -> (
        layout: SolvedLayout, found: [Finding]
    ) {
        var varied = environment
        varied.isRightToLeft = varied.isRightToLeft || translation.isRightToLeft
        let layout = try solve(translation.variation, in: varied)
        // Right to left, a conflict that the scene has anyway shows at its other edge.
        let kinds: [FindingKind] =
            [.truncated, .overlap, .offscreen, .clipped]
            + (shown.layout.solution.conflicts.isEmpty ? [.conflict] : [])
        return (layout, newFaults(of: layout).filter { kinds.contains($0.kind) })
    }

    /// The faults that the base language does not have on this screen, the most telling first.
    private func newFaults(of layout: SolvedLayout) -> [Finding] {
        let known = shownFaults.filter { $0.kind == .conflict }
        let conflicts = layout.conflictFindings().filter { new in
            !known.contains { $0.isLike(new) && new.constraints.count + 1 >= $0.constraints.count }
        }
        let found = Regressions(of: Survey(layout), besides: shown).findings()
            .filter { $0.isVisible && !app.isBetweenStates($0) }
        return conflicts + found.filter { $0.kind == .overlap } + found.filter { $0.kind != .overlap }
    }

    /// The finding, unless code decides the frames that it is about. A view that code hides still shows at
    /// times, so its finding stays, and says so. `withData` is for a layout that stands for whatever text code sets.
    private func weighing(_ finding: Finding, withData: Bool = false) -> Finding? {
        let data: Set<CodeFact.Kind> = withData ? [.setsData] : []
        guard app.directDoubt(about: finding, allowing: data.union([.hides, .setsAlpha])) == nil else {
            return nil
        }
        guard let doubt = app.directDoubt(about: finding, allowing: data) else { return finding }
        var weighed = finding
        (weighed.isInDoubt, weighed.message) = (true, finding.message + " " + doubt)
        return weighed
    }

    /// Leaves out the faults that more height would cure, where the root's height is one that the app picks: that
    /// of a header, a footer or a view that goes inside another.
    func withoutPreviewHeight(
        _ found: [Finding], under variation: Variation, in environment: LayoutEnvironment
    )
        throws(LayoutError) -> [Finding]
    {
        let scene = drawn.scene
        guard let height = scene.presentation.height, scene.isFromInterfaceBuilder, !scene.isTableCell,
            !scene.presentation.sizesItself,
            let lack = found.filter({ $0.axis == .vertical }).compactMap(\.amount).max()
        else { return found }
        var taller = variation
        taller.changes.append(.height(height + 2 * lack))
        let lasting = Regressions(allOf: Survey(try solve(taller, in: environment))).findings()
        return found.filter { $0.axis != .vertical || lasting.contains(where: $0.isLike) }
    }

    private func counts(_ finding: Finding, under variation: Variation) -> Bool {
        switch variation.occasion {
        case .longText where finding.kind == .truncated:
            // An ellipsis is how a label takes long data, unless the label may have any number of lines.
            finding.axis == .vertical
                && app.views(of: finding).contains {
                    variation.views.contains($0) && app.scene[details: $0].lines == 0
                }
        case .longText: [.conflict, .overlap, .clipped, .offscreen, .vanished].contains(finding.kind)
        case .textSize:
            finding.severity == .error
                && (finding.cutsAnyText || !app.views(of: finding).contains(where: app.showsData))
        default: finding.kind == .conflict
        }
    }

    private func restating(_ finding: Finding, in language: String, of translation: Translation) -> Finding {
        var finding = finding.inLanguage(language)
        finding.severity = .warning
        if let (view, wording) = culprit(of: finding, in: translation) {
            let isOwn = app.views(of: finding).contains(view)
            finding.message += " The \(isOwn ? "" : "widest ")text is \(wording.source.quotation)."
        }
        return finding
    }

    private func restating(_ finding: Finding, under variation: Variation) -> Finding {
        var finding = finding
        (finding.when, finding.severity, finding.environment) = (variation.occasion, .warning, environment)
        if variation.views.count == 1 {
            finding.views = (finding.views + variation.views.map { app.scene.identifiers[$0] }).uniqued()
        }
        finding.message = "\(variation.title): " + finding.message
        return finding
    }
}
