import LayoutModel
import SourceSyntax

/// Finds the states of a subject: it runs once, and then again with one decision turned at a time. Heaps are never merged.
struct StateSearch {
    /// What one run gave.
    struct Outcome {
        var result: EvaluatedScene
        let decisions: [Decision]
        let hasTrapped: Bool
    }

    let subject: Subject
    let program: Program
    let environment: LayoutEnvironment
    let settings: Evaluator.Settings

    func states() -> [EvaluatedScene] {
        var (tries, main) = (EvaluationLimits.states.tried, run(.init(), surveys: true))
        // The ordinary state is one that the app can be in, and that shows something.
        if main?.hasTrapped != false {
            for (choices, _) in turns(of: main?.decisions ?? decisionsOfEmptyRun()).prefix(tries / 2) {
                tries -= 1
                guard let other = run(.init(choices: choices), surveys: true), !other.hasTrapped else {
                    continue
                }
                main = other
                break
            }
        }
        guard let main else { return [] }
        var states = [main.result]
        guard settings.explores else { return states }
        // The decisions of a component are turned in its own scene too, so those of the subject's file come first.
        let (promising, file) = (main.decisions.filter(\.isPromising), main.result.scene.file)
        let ways =
            turns(of: promising.filter { $0.place.file == file })
            + turns(of: promising.filter { $0.place.file != file })
        for (turn, assumption) in ways.prefix(tries)
        where states.count <= EvaluationLimits.states.kept {
            var recipe = main.result.recipe
            recipe.choices.merge(turn) { $1 }
            if !subject.hasSize { recipe.staging = nil }
            guard let other = run(recipe, surveys: false), !other.hasTrapped,
                other.result.gap?.place == main.result.gap?.place || other.result.gap == nil,
                !states.contains(where: { $0.scene.hasLayout(of: other.result.scene) })
            else { continue }
            var state = other.result
            state.assumption = assumption
            // What other code may do holds in every state.
            state.code.merge(
                main.result.code.mapValues { $0.filter { !$0.isUnknown && $0.kind != .setsData } }
            ) { ($0 + $1).uniqued() }
            states.append(state)
        }
        // A label that shows data in any state is meant to cope with a text of any length.
        for state in states.dropFirst() {
            states[0].code.merge(
                state.code.mapValues { $0.filter { $0.kind == .setsData } }.filter { !$1.isEmpty }
            ) { ($0 + $1).uniqued() }
        }
        return states + (revealing(in: states).map { [$0] } ?? [])
    }

    /// The ordinary state with the views that every state hides, and that some line of code may show.
    private func revealing(in states: [EvaluatedScene]) -> EvaluatedScene? {
        var state = states[0]
        let lines = state.scene.identifiers.compactMap { id -> (id: String, line: CodeFact)? in
            let isHidden = { (scene: LayoutScene) in
                scene.indexByIdentifier[id].map { scene.records[Int($0)].flags.contains(.hidden) } != false
            }
            guard let line = state.code[id]?.first(where: { $0.kind == .shows }),
                states.allSatisfy({ isHidden($0.scene) })
            else { return nil }
            return (id, line)
        }
        guard let first = lines.first else { return nil }
        state.reveal(lines.map(\.id))
        state.assumption = (
            "code shows \(state.scene.indices(of: lines.map(\.id)).map(state.scene.mention).listed(limit: 2))",
            first.line.place
        )
        return state
    }

    /// Each way to turn one decision. Every decision is turned once before any is turned twice.
    private func turns(of decisions: [Decision]) -> [(
        choices: [String: Int], assumption: (words: String, place: Place)
    )] {
        (1..<max(1, decisions.map(\.ways.count).max() ?? 0)).flatMap { way in
            decisions.filter { way < $0.ways.count }.map {
                ([$0.path: way], ($0.assumption($0.ways[way]), $0.place))
            }
        }
    }

    private func decisionsOfEmptyRun() -> [Decision] {
        let machine = Machine(program, in: environment, options: settings.options)
        var stage: Stage?
        try? machine.makeStage(for: subject, noting: &stage)
        if var stage { try? machine.perform(&stage) }
        return machine.decisions.made.filter(\.isPromising)
    }

    /// A state's scene alone, since all else is known from its first run.
    func repeating(_ recipe: EvaluatedScene.Recipe) -> RepeatedScene? {
        guard case (let machine, let stage, var result)? = build(recipe) else { return nil }
        // A change may be to the translation of a text that only this run shows.
        if program.app is any WatchedApp, environment.language == nil {
            machine.addTexts(of: stage, in: settings.languages, to: &result)
        }
        result.reveal(recipe.revealed)
        return RepeatedScene(scene: result.scene, inputs: result.inputs, branching: result.branching)
    }

    /// Runs the code as far as its scene. Nil if the subject lays nothing out.
    private func build(_ recipe: EvaluatedScene.Recipe) -> (
        machine: Machine, stage: Stage, result: EvaluatedScene
    )? {
        let machine = Machine(program, in: environment, options: settings.options, choosing: recipe.choices)
        machine.views.graph.blank.baseline = environment.device
        (machine.views.appliesScaling, machine.views.appliesOwnScaling) = (
            settings.appliesScaling, settings.appliesOwnScaling
        )
        var made: Stage?
        machine.attempt { try machine.makeStage(for: subject, noting: &made) }
        guard var stage = made else { return nil }
        stage.staging = recipe.staging ?? stage.staging
        machine.views.suppose(callAt: .loaded, on: stage.root)
        if !machine.isSpent { machine.attempt { try machine.perform(&stage) } }
        guard stage.nib != nil || !stage.isFilled || machine.isSpent || machine.laysOut(stage.root) else {
            return nil
        }
        var found: EvaluatedScene?
        machine.attempt { found = try machine.result(of: stage) }
        if found == nil, machine.isSpent {
            machine.asksOverrides = false
            machine.attempt { found = try machine.result(of: stage) }
        }
        return found.map { (machine, stage, $0) }
    }

    /// The same, with all that the run shows about its scene.
    private func run(_ recipe: EvaluatedScene.Recipe, surveys: Bool) -> Outcome? {
        guard case (let machine, let stage, var result)? = build(recipe) else { return nil }
        machine.addFacts(of: stage, to: &result)
        (result.recipe.choices, result.recipe.staging) = (recipe.choices, stage.staging)
        result.reveal(recipe.revealed)
        if case .preview(let preview, let file, _) = subject {
            result.classes[Place(file: file.path, line: preview.line)] = .some(result.gap)
        }
        let (decisions, hasTrapped) = (machine.decisions.made, machine.hasTrapped)
        if surveys, stage.isFilled, !machine.isSpent {
            result.orientations = try? machine.orientations(of: stage)
            let ids = stage.root.view.map { machine.views.graph.constraints(from: $0.item) } ?? []
            let names = Dictionary(
                zip(
                    ids,
                    result.scene.constraintRecords.indices.suffix(ids.count).map(result.scene.constraintName))
            ) { first, _ in first }
            let stem = stage.nib.map {
                String($0.path.split(separator: "/").last?.prefix { $0 != "." } ?? "")
            }
            let words =
                result.scene.isComponent
                ? stem.map { [$0, $0.prefix(1).lowercased() + $0.dropFirst()] } ?? [] : []
            machine.add(
                machine.surveyCode(of: stage.owners, around: stage.root, words: words), of: stage,
                named: names, to: &result)
        }
        machine.addTexts(of: stage, in: environment.language == nil ? settings.languages : [], to: &result)
        return Outcome(result: result, decisions: decisions, hasTrapped: hasTrapped)
    }
}

extension Machine {
    /// Runs a phase. One that goes past a limit leaves an unknown, and the next gets steps of its own to finish with.
    fileprivate func attempt(_ phase: () throws -> Void) {
        do { try phase() } catch Halt.limit(let limit) {
            noteUnknown(.limit(limit))
            isSpent = true
            allow(steps: EvaluationLimits.steps)
        } catch {
            hasTrapped = true
        }
    }
}

extension LayoutScene {
    /// Whether two scenes have the same frames and texts, whatever their colours and images.
    package func hasLayout(of other: LayoutScene) -> Bool {
        func plain(_ scene: LayoutScene, _ view: Int) -> ViewDescription {
            var own = ViewDescription()
            (own.record, own.details) = (scene.records[view], scene[details: view])
            let isClear = own.details.appearance.alpha == 0
            (own.details.appearance, own.details.picture) = (ViewAppearance(), nil)
            own.record.flags.remove(.paintsItself)
            if isClear { own.details.appearance.alpha = 0 }
            return own
        }
        return identifiers == other.identifiers && constraintRecords == other.constraintRecords
            && records.indices.allSatisfy { plain(self, $0).looksLike(plain(other, $0)) }
    }
}
