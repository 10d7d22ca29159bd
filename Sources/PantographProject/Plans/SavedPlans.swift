import LayoutModel
import LayoutReports
import TextFiles

/// The plan file and the Swift file that a run writes, with what they hold already.
///
/// A run replaces only what it planned: its own scenes, on its own screens. It drops the scenes that have gone from
/// its paths, and every member keeps its name.
struct SavedPlans {
    private let plan: OutputFile?
    private let swift: OutputFile?
    private var entries: [PlanEntry] = []
    private var others: [SwiftPlanFile.Member] = []

    /// Merges a report into the files. It reads them under a lock, so that runs at the same time keep each other's
    /// scenes.
    static func save(_ report: inout PlanReport, from inputs: Inputs, plan: OutputFile?, swift: OutputFile?)
        throws(LayoutError)
    {
        guard let folder = (plan ?? swift)?.folder, !report.scenes.isEmpty else { return }
        try FileAccess.createFolder(folder)
        try FileAccess.locking(folder: folder) { () throws(LayoutError) in
            var saved = try SavedPlans(plan: plan, swift: swift)
            saved.merge(&report, from: inputs)
            try saved.write(errors: report.errors)
        }
    }

    private init(plan: OutputFile?, swift: OutputFile?) throws(LayoutError) {
        (self.plan, self.swift) = (plan, swift)
        if let plan, plan.hasContent { entries = try PlanFile(contentsOf: plan.path).entries }
        guard let swift, swift.hasContent else { return }
        let file = try SwiftPlanFile(contentsOf: swift.path)
        let known = Set(entries.map(\.key))
        entries += file.entries.filter { !known.contains($0.key) }
        others = file.others.filter { member in !entries.contains { $0.member == member.name } }
    }

    private mutating func merge(_ report: inout PlanReport, from inputs: Inputs) {
        entries.removeAll {
            inputs.hasLost(scene: $0.scene, at: $0.key.path)
        }
        var places = Dictionary(zip(entries.map(\.key), entries.indices)) { first, _ in first }
        // What could not be read may be the very reason for a scene's plan.
        let isSure = !inputs.apps.isDamaged
        let planned = report.entries.map { entry in
            var entry = entry
            entry.member = nil

            if entry.isScaled || isSure, !entry.keepsDesign,
                let index = others.firstIndex(where: { $0.belongs(to: entry) })
            {
                entry.member = others.remove(at: index).name
            }
            guard let index = places[entry.key] else {
                places[entry.key] = entries.count
                entries.append(entry)
                return entries.count - 1
            }
            entries[index] = entries[index].updated(by: entry, isSure: isSure)
            return index
        }
        entries = entries.named(avoiding: Set(others.map(\.name)))
        for (index, place) in planned.enumerated() { report.entries[index].member = entries[place].member }
        let names = entries.appNames
        report.appNames = planned.map { names[$0] }
        report.keptCount =
            others.count + Set(entries.indices).subtracting(planned).count { entries[$0].isScaled }
    }

    private func write(errors: [LayoutError]) throws(LayoutError) {
        if let plan { try plan.write(entries.json(in: plan.folder, errors: errors)) }
        guard let swift else { return }
        try swift.write(
            SwiftPlans.source(entries, others: others.map(\.text))
                + SwiftPlans.record(of: entries, in: swift.folder))
    }
}

extension PlanEntry {
    /// A later plan of the same scene, with this one's member, and its factors on the screens that the later one did
    /// not check. A later one that is not sure takes no factors away.
    fileprivate func updated(by later: PlanEntry, isSure: Bool) -> PlanEntry {
        guard isScaled, keepsDesign == later.keepsDesign else { return later }
        // Factors for other screens belong to the rule that they were found with.
        guard limits.design?.width == later.limits.design?.width else { return later }
        let checked = later.screens.filter { isSure || $0.factors != .unscaled }
        var entry = later
        entry.screens = (screens + later.screens).map(\.device).uniqued().compactMap { device in
            (checked + screens + later.screens).first { $0.device == device }
        }
        entry.member = member
        if limits.design?.turns == true { entry.limits.design?.turns = true }
        if entry.isScaled, entry.verdict == .fine { entry.verdict = .scaled }
        return entry
    }
}
