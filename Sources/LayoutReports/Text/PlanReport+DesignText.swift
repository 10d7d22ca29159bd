import LayoutChecks
import LayoutModel
import LayoutSearches
import ScalingFactors

/// The text of `plan --same-design`.
extension PlanReport {
    /// The most classes listed for one line, and the most scenes for one further step.
    private static var listLimit: Int { 8 }

    /// Each scene's deviation and its cause, what needs work, the lines to add, and the figures for two phones.
    func designText(_ style: TerminalStyle, saved: String?) -> String {
        let byHand = scenes.filter { $0.verdict == .byHand }.map { byHandText($0, style) }
        let failing = scenes.count { !faults(of: $0).isEmpty }
        var summary =
            "\(scenes.count.counted("scene")) on \(Set(scenes.flatMap { $0.screens.map(\.device.id) }).count.counted("screen")): "
            + "\(scenes.count { $0.verdict == .scaled }) scaled, \(byHand.count) by hand"
            + (errors.isEmpty ? ".\n" : "; \(errors.count.counted("file")) not planned or written.\n")
            + figures
        if failing > 0 {
            summary +=
                "\(failing.counted("scene")) still \(failing == 1 ? "has" : "have") an old error that scaling does not cure. Try 'pantograph fix'.\n"
        }
        let steps = "In the app:\n" + rows([("add  ", calls), ("set  ", identifiersToSet)], style)
        return ([deviations(style)] + byHand + [steps, summary + savingText(saved, isNeeded: true)]).joined(
            separator: "\n")
    }

    private func deviations(_ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 2, 3])
        table.add(heading: "The largest distance of each scene from its zoomed design:")
        let measured = scenes.compactMap { plan in plan.furthest.map { (scene: plan.scene, screen: $0) } }
        for (scene, screen) in measured.sorted(by: { $0.screen.deviation ?? 0 > $1.screen.deviation ?? 0 }) {
            let file = scene.file?.split(separator: "/").last ?? ""
            table.add([
                TextTable.Cell("  " + scene.name.oneLine(limit: 40), .bold),
                TextTable.Cell("\((screen.deviation ?? 0).text(decimals: 1)) pt"),
                TextTable.Cell(String(file).oneLine(limit: 40), .faint),
                TextTable.Cell(screen.cause.map { "on \(screen.device.id): \($0)".oneLine() } ?? ""),
            ])
        }
        return table.text(style)
    }

    /// For the smallest and the largest upright phone.
    private var figures: String {
        let upright = scenes.flatMap(\.screens).filter { $0.deviation != nil && !$0.device.isTurned }
        let devices = upright.map(\.device).uniqued(by: \.size).sorted {
            ($0.size.width, $0.size.height) < ($1.size.width, $1.size.height)
        }
        return Array(devices.prefix(1) + devices.suffix(1)).uniqued().map { device in
            let all = upright.filter { $0.device.id == device.id }.compactMap(\.deviation).sorted()
            let median = (all[(all.count - 1) / 2] + all[all.count / 2]) / 2
            return
                "On the \(device.name), the median deviation is \(median.text(decimals: 1)) pt, and \(all.count { $0 <= 2 }) of \(all.count) are within 2 pt.\n"
        }.joined()
    }

    /// One line for each class at the top of some controllers or cells, the one with the most scenes first.
    private var calls: [String] {
        let needy = scenes.indices.filter { entries[$0].keepsDesign && sites[$0].needsOwnCall }
        let lines = needy.map { sites[$0].line(applying: ScalingPlan.appMember) }
        var calls = lines.map(\.method).uniqued().sorted(by: >).flatMap { method -> [String] in
            let own = lines.filter { $0.method == method }
            let counts = Dictionary(own.map { ($0, 1) }, uniquingKeysWith: +)
            let ranked = own.uniqued().filter { $0.owner != nil }.sorted { counts[$0] ?? 0 > counts[$1] ?? 0 }
            guard !ranked.isEmpty else { return [own[0].text + " of a base class"] }
            let rest = ranked.count - Self.listLimit
            return ranked.prefix(Self.listLimit).map(\.text)
                + (rest > 0
                    ? [
                        "and the same in \(rest) more classes. If they share a base class, one line there serves them all"
                    ] : [])
        }
        if calls.isEmpty {
            calls = [
                PlanSite(role: .controller).line(applying: ScalingPlan.appMember).text
                    + " of each controller that shows them"
            ]
        }
        let hasStaticRows = needy.contains {
            sites[$0].hasStaticHeight && entries[$0].limits.design?.rootHeight != nil
        }
        return calls
            + (hasStaticRows ? [PlanSite.rowHeightLine.text + " of each static table's controller"] : [])
    }

    /// The scenes that the app's plan cannot yet tell from the others.
    private var identifiersToSet: [String] {
        let all = scenes.indices.compactMap { index -> String? in
            let (scene, site) = (scenes[index].scene, sites[index])
            let isNew =
                appNames[index] == "#" + entries[index].newIdentifier
                && !site.identifiers.contains(entries[index].newIdentifier)
            let lacksClass =
                appNames[index] != nil && site.needsOwnCall && site.classes.isEmpty
                && scene.isFromInterfaceBuilder
            let steps =
                (lacksClass ? ["the base class"] : [])
                + (isNew ? ["the Restoration ID \(entries[index].newIdentifier.quoted)"] : [])
            return steps.isEmpty
                ? nil
                : "\(steps.listed()) on \(scene.name.quoted), \(scene.file ?? ""):\(scene.place(ofView: 0).line ?? 1)"
        }
        let rest = all.count - Self.listLimit
        return all.prefix(Self.listLimit)
            + (rest > 0 ? ["and the like on \(rest) more scenes, which 'pantograph check --plan' lists"] : [])
    }
}
