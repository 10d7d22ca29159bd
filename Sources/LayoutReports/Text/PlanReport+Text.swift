import LayoutChecks
import LayoutModel
import LayoutSearches
import ScalingFactors

extension PlanReport {
    /// The most faults listed for one scene.
    static var faultLimit: Int { 5 }

    /// For each scene that is not fine: what scaling cures, what it costs and the line to add, or why it cannot.
    /// `saved` is the path of the plan file, if there is one.
    package func text(_ style: TerminalStyle, saved: String?) -> String {
        guard !scenes.isEmpty else { return "" }
        guard !entries.contains(where: \.keepsDesign) else { return designText(style, saved: saved) }
        let scaled = scenes.indices.filter { scenes[$0].verdict == .scaled }.map {
            scaledText(ofScene: $0, style)
        }
        let byHand = scenes.indices.filter { scenes[$0].verdict == .byHand }.map { index in
            let plan = scenes[index]
            return byHandText(plan, style)
                + faults(of: plan).prefix(Self.faultLimit).map {
                    style.line($0.worst, place: $0.place(among: plan.screens.count))
                }.joined() + rows([("edit ", editLines(ofScene: index))], style)
        }
        var summary =
            "\(scenes.count.counted("scene")) on \(Set(scenes.flatMap { $0.screens.map(\.device.id) }).count.counted("screen")): "
            + "\(scenes.count - scaled.count - byHand.count) fine, \(scaled.count) scaled, \(byHand.count) by hand"
            + (errors.isEmpty ? ".\n" : "; \(errors.count.counted("file")) not planned or written.\n")
        summary += savingText(saved, isNeeded: !scaled.isEmpty)
        return (scaled + byHand + [summary]).joined(separator: "\n")
    }

    /// What the saved files hold besides, and the next step.
    func savingText(_ saved: String?, isNeeded: Bool) -> String {
        let next =
            saved.map { "Prove it in CI with 'pantograph check --plan \($0.oneLine())'.\n" }
            ?? "Save it with '--output plan.json --swift Plan.swift'.\n"
        return (keptCount > 0 ? "The saved plan keeps \(keptCount.counted("other scaled scene")).\n" : "")
            + (isNeeded ? next : "")
    }

    func byHandText(_ plan: ScenePlan, _ style: TerminalStyle) -> String {
        heading(plan, style.paint("needs work by hand", .red), style) + "  \(plan.reason?.oneLine() ?? "")\n"
    }

    /// Lines under their labels, each of which stands once.
    func rows(_ groups: [(label: String, lines: [String])], _ style: TerminalStyle) -> String {
        groups.flatMap { label, lines in
            lines.enumerated().map {
                "  \(style.paint($0 == 0 ? label : "     ", .faint))  \($1.oneLine())\n"
            }
        }.joined()
    }

    private func editLines(ofScene index: Int) -> [String] {
        edits[index].isEmpty ? [] : ["'pantograph fix' cures it with no scaling:"] + edits[index]
    }

    private func heading(_ plan: ScenePlan, _ verdict: String, _ style: TerminalStyle) -> String {
        "\(style.paint(plan.scene.name.oneLine(limit: 60), .bold)) (\((plan.scene.file ?? "").oneLine())) \(verdict)\n"
    }

    func faults(of plan: ScenePlan) -> [Fault] { Folding(plan.screens.map(\.failures)).faults }

    private func scaledText(ofScene index: Int, _ style: TerminalStyle) -> String {
        let plan = scenes[index]
        let faults = faults(of: plan)
        var cures = faults.prefix(Self.faultLimit).map {
            $0.worst.summary(in: plan.scene) + " " + $0.place(among: plan.screens.count)
        }
        if faults.count > cures.count { cures.append("and \(faults.count - cures.count) more") }
        let changed = plan.screens.filter { $0.factors != .unscaled }
        var costs = changed.map(\.factors).uniqued().map { factors in
            "\(factors) on the \(changed.filter { $0.factors == factors }.map(\.device.name).listed(limit: 4))"
        }
        if costs.count > Self.faultLimit {
            costs =
                costs.prefix(Self.faultLimit - 1) + [
                    "and other factors on \(costs.count - Self.faultLimit + 1) more kinds of screen"
                ]
        }
        if changed.allSatisfy({ $0.factors.fonts == 1 }) { costs[costs.count - 1] += "; no text changes" }
        let line = sites[index].line(applying: entries[index].member ?? "")
        var adds = sites[index].isPreview ? [] : [line.text]
        if line.owner == nil, plan.scene.isFromInterfaceBuilder {
            adds.append("of a new class, since the scene has none of its own")
        }
        let excluded = plan.scalingPlan.unscaledViews.sorted() + plan.scalingPlan.unscaledConstraints.sorted()
        if !excluded.isEmpty {
            adds.append(
                "and set isExcludedFromScaling on \(excluded.map(\.quoted).listed()), unless the app knows them by those identifiers"
            )
        }
        let grows = changed.map(\.factors).contains {
            max($0.horizontalGaps, $0.verticalGaps, $0.sizes, $0.widths) > 1
        }
        let caution =
            "lengths must grow to end this conflict, so it returns on any other screen; a priority of 999 would end it on all"
        let groups = [
            ("cures", cures), ("costs", costs), ("mind ", grows ? [caution] : []), ("add  ", adds),
            ("or   ", editLines(ofScene: index)),
        ]
        return heading(plan, style.paint("passes when scaled", .green), style) + rows(groups, style)
    }
}
