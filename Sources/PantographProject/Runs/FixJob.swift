import LayoutModel
import LayoutReports
import LayoutSearches

/// One file's part of `fix`. Its scenes take turns, since they share its text.
struct FixJob: Sendable {
    private(set) var fixes: [FixReport.Entry] = []
    private(set) var unfixed: [FixReport.Entry] = []
    private(set) var change: FixReport.Change?
    private(set) var errors: [LayoutError] = []
    private(set) var notes: [RunNote] = []
    /// For the page: each scene that failed, before and after.
    private(set) var pictured: [SceneResult] = []

    private let run: Run
    private var settings: RunSettings { run.settings }

    init(_ inputs: [InputScene], in run: Run, progress: RunProgress) {
        self.run = run
        var file: EditedFile?
        for input in inputs {
            defer { progress.advance() }
            do throws(LayoutError) {
                guard try goal(for: input).isMissed(by: input.source) else { continue }
                guard !input.scene.isFromCode else {
                    try advise(on: input)
                    continue
                }
                let opened = if let file { file } else { try EditedFile(input, apps: run.inputs.apps) }
                file = opened
                let read = try opened.open(input)
                let outcomes = try SceneFixer(for: goal(for: read)).fix(read.source, in: opened).outcomes
                try report(outcomes, of: read, edited: opened.edited)
            } catch {
                errors.append(error)
            }
        }
        change = file?.change
        if change != nil, file?.isUTF8 == false {
            notes.append(
                RunNote(
                    "This file is UTF-16, so only --write can apply its diff.", file: inputs[0].scene.file))
        }
    }

    private func goal(for input: InputScene) -> FixGoal {
        FixGoal(
            on: input.devices, under: settings.policy(for: input),
            options: run.verification(for: input), facts: input.facts)
    }

    private mutating func advise(on input: InputScene) throws(LayoutError) {
        var outcomes = try SceneFixer(for: goal(for: input)).fix(input.source, in: SwiftScene(input)).outcomes
        for index in outcomes.indices where outcomes[index].isFixed {
            outcomes[index].isFixed = false
            outcomes[index].message =
                "Swift is never edited. Make this change in the code: " + outcomes[index].message
        }
        try report(outcomes, of: input, edited: input)
    }

    private mutating func report(_ found: [SceneFixer.Outcome], of input: InputScene, edited: InputScene)
        throws(LayoutError)
    {
        var outcomes = found
        let isScalable = outcomes.contains { !$0.isFixed } && isCuredByPlan(edited)
        for index in outcomes.indices where isScalable && !outcomes[index].isFixed {
            outcomes[index].message += " 'pantograph plan' cures it by scaling."
        }
        for outcome in outcomes {
            let entry = FixReport.Entry(outcome, in: input.scene, screenCount: input.screens.count)
            if outcome.isFixed { fixes.append(entry) } else { unfixed.append(entry) }
        }
        guard run.options.drawsPictures, let before = try picture(input), var after = try picture(edited)
        else { return }
        if outcomes.contains(where: \.isFixed) { after.compare(with: before) }
        after.remarks = outcomes.map { ($0.isFixed ? "Fix: " : "Not fixed: ") + $0.message }.uniqued()
        pictured.append(after)
    }

    private func isCuredByPlan(_ input: InputScene) -> Bool {
        guard settings.plan == nil, input.scene.records.count <= SceneFixer.viewLimit else { return false }
        return (try? run.planner(for: input).plan(on: input.devices))?.verdict
            == .scaled
    }

    private func picture(_ input: InputScene) throws(LayoutError) -> SceneResult? {
        try SceneJob(input, in: run, policy: settings.policy(for: input), snapshots: nil)
            .result().scene
    }
}
