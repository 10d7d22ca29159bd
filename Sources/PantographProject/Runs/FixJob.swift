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
        var file: (any EditedDocument)?
        for input in inputs {
            defer { progress.advance() }
            do throws(LayoutError) {
                guard try run.fixGoal(for: input).isMissed(by: input.source) else { continue }
                let opened: any EditedDocument =
                    if let file { file } else if input.scene.isFromCode {
                        try EditedSource(input, in: run)
                    } else {
                        try EditedFile(input, apps: run.inputs.apps)
                    }
                file = opened
                let read = try opened.open(input)
                var goal = run.fixGoal(for: read)
                goal.isHasty = settings.purpose == .plan
                let outcomes = try SceneFixer(for: goal).fix(read.source, in: opened)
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

    /// For `plan`: the fixes of one scene, if they are easy to find and leave it with no error.
    static func cure(of input: InputScene, in run: Run) -> [FixReport.Entry]? {
        let job = FixJob([input], in: run, progress: RunProgress(total: 1, report: nil))
        return job.unfixed.isEmpty && job.errors.isEmpty ? job.fixes : nil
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
        guard run.options.drawsPictures, settings.purpose == .fix, let before = try picture(input) else {
            return
        }
        // The picture to judge a fix by is that of the translation or the stress case that it is for.
        var shown = edited
        shown.shownCases = before.faultyCases
        guard var after = try picture(shown) else { return }
        if outcomes.contains(where: \.isFixed) { after.compare(with: before) }
        after.remarks = outcomes.map { ($0.isFixed ? "Fix: " : "Not fixed: ") + $0.message }.uniqued()
        pictured.append(after)
    }

    private func isCuredByPlan(_ input: InputScene) -> Bool {
        guard settings.purpose == .fix, settings.plan == nil,
            input.scene.records.count <= SceneFixer.viewLimit
        else { return false }
        return
            (try? run.planner(for: input, reach: input.reach(keepingDesign: false)).plan(
                on: input.devices))?.verdict
            == .scaled
    }

    private func picture(_ input: InputScene) throws(LayoutError) -> SceneResult? {
        try SceneJob(input, in: run, policy: settings.policy(for: input), snapshots: nil)
            .result().scene
    }
}

extension Run {
    func fixGoal(for input: InputScene) -> FixGoal {
        FixGoal(
            on: input.devices, under: settings.policy(for: input), options: verification(for: input),
            facts: input.facts)
    }
}
