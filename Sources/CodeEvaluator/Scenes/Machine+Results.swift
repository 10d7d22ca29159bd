import LayoutEngine
import LayoutModel
import LayoutScaling
import SourceSyntax

/// Reading the scene, and what is unknown in it, off the heap.
extension Machine {
    /// The scene as the code has left it. Nil if it has a value out of range.
    func result(of stage: Stage) throws -> EvaluatedScene? {
        guard let rootItem = stage.root.view?.item else { return nil }
        name(viewsOf: stage)
        guard var scene = try scene(of: stage.root) else { return nil }
        if let name = stage.name { (scene.name, scene.isFromCode) = (name, true) }
        (stage.staging ?? Staging()).apply(to: &scene)
        // A plan that keeps the design scales the size of a row too.
        if let policy = views.scaling.policies[rootItem], policy.plan?.design != nil,
            let scaled = try? scene.scaled(by: policy, for: environment.device)
        {
            scene.presentation = scaled.presentation
        }
        var result = EvaluatedScene(scene: scene)
        if views.watchesPlans { result.planUse = planUse(of: stage, as: scene) }
        result.owner = owner(of: stage)
        for (index, item) in views.graph.items(from: rootItem).enumerated()
        where scene[details: index].placement != nil {
            inputs.formUnion(views.instances[item]?.view?.placementInputs ?? [])
        }
        (result.inputs, result.branching) = (inputs, branching)
        return result
    }

    /// Adds what is known about that scene's views and classes: their images, the code that changes them, and their gaps.
    func addFacts(of stage: Stage, to result: inout EvaluatedScene) {
        guard let rootItem = stage.root.view?.item else { return }
        let (items, ids) = (views.graph.items(from: rootItem), views.graph.constraints(from: rootItem))
        let scene = result.scene
        lazy var ownFrames = frames(of: scene)
        var unknowns = views.unknowns.map { (view: 0, key: scene.id, effect: $0) }
        for (index, item) in items.enumerated() {
            guard let state = views.instances[item]?.view else { continue }
            let isByHand = scene[details: index].placement != nil
            result.images[scene.identifiers[index]] = state.imageName
            if !state.facts.isEmpty {
                result.code[scene.identifiers[index]] = state.facts.values.sorted { $0.line < $1.line }
            }
            for (name, effect) in state.unknowns
            where (name != "frame" || isByHand)
                && (name != "class" || index == 0 || frames(of: resizing(index, in: scene)) != ownFrames)
            {
                unknowns.append((index, scene.identifiers[index], effect))
            }
        }
        for (index, id) in zip(scene.constraintRecords.indices.suffix(ids.count), ids) {
            for effect in (views.constraints[id]?.payload as? ConstraintState)?.unknowns.values ?? [:].values
            {
                unknowns.append(
                    (Int(scene.constraintRecords[index].owner), scene.constraintName(index), effect))
            }
        }
        unknowns += stage.owners.compactMap(foreignController).map { (0, scene.id, $0) }
        unknowns.sort {
            ($0.effect.time, $0.key, $0.effect.reason) < ($1.effect.time, $1.key, $1.effect.reason)
        }
        for (_, key, effect) in unknowns {
            var fact = effect.fact
            fact.isUnknown = true
            result.code[key, default: []].append(fact)
        }
        result.gap = unknowns.first.map { ($0.effect.fact.place, $0.effect.reason) }
        let ancestry = Ancestry(scene.records)
        for (index, item) in items.enumerated() {
            guard let view = views.instances[item] else { continue }

            let objects = index == 0 ? stage.owners : [view] + (view.view?.controller.map { [$0] } ?? [])
            guard objects.contains(where: \.type.isApps) else { continue }
            let first = unknowns.first { ancestry.holds(Int32(index), Int32($0.view)) }?.effect
            for case let origin? in objects.flatMap(\.type.lineage).filter(\.isApps).map(\.origin) {
                let key = Place(file: origin.file.path, line: origin.declaration.line)
                result.instances[key, default: []].append(index)
                if result.classes[key].map({ $0 != nil }) ?? true {
                    result.classes[key] = .some(first.map { ($0.fact.place, $0.reason) })
                }
            }
        }
    }

    private func name(viewsOf stage: Stage) {
        let items = stage.root.view.map { views.graph.items(from: $0.item) } ?? []
        let all = items.compactMap { views.instances[$0] }
        let names = ViewNaming(of: all, owners: stage.owners)
        var ownIDs: Set<String> = []
        for view in all {
            guard let state = view.view else { continue }
            // The views of the nib that is being checked keep their ids. Those of any other go by their properties.
            if let origin = state.origin, origin.path == stage.nib?.path, ownIDs.insert(origin.id).inserted {
                continue
            }
            let name = view === stage.root ? stage.name : names[view]
            (views.graph[state.item].identifier, views.graph[state.item].name) = (
                view === stage.root ? name : nil, name ?? views.graph[state.item].name
            )
            if name != view.type.name.text { views.graph[state.item].configure { $0.details.title = nil } }
        }
    }

    /// The unknown that a library's controller brings to its subclass.
    private func foreignController(_ owner: Instance) -> UnknownEffect? {
        guard owner.view == nil, owner.type.isApps, let base = owner.type.lineage.first(where: \.isForeign),
            let origin = owner.type.origin
        else { return nil }
        let fact = CodeFact(kind: .addsSubviews, file: origin.file.path, line: origin.declaration.line)
        return UnknownEffect(cause: .foreignClass(base.name.text), fact: fact, time: 0)
    }

    /// The scene with another size for a view's content, to see whether that moves any frame.
    private func resizing(_ view: Int, in scene: LayoutScene) -> LayoutScene {
        var grown = scene
        grown.records[view].intrinsic = AxisPair(
            horizontal: 2 * Self.guess.length, vertical: 2 * Self.guess.length)
        (grown.records[view].hugging, grown.records[view].resistance) = (
            ViewDescription().record.hugging, ViewDescription().record.resistance
        )
        return grown
    }

    private func frames(of scene: LayoutScene) -> [LayoutRect]? {
        try? scene.solved(on: environment.device, options: options).frames
    }

    /// Adds what a survey has found.
    func add(
        _ survey: Survey, of stage: Stage, named constraints: [ViewGraph.ConstraintID: String],
        to result: inout EvaluatedScene
    ) {
        guard let root = stage.root.view?.item else { return }
        if result.planUse.call == nil, var call = survey.planCall {
            call.late = result.planUse.lateAfterLoading
            result.planUse.call = call
        }
        var facts = survey.viewFacts
        // To show, hide or hand over a root does nothing to the layout inside it.
        facts[root]?.removeAll {
            [.hides, .shows, .setsAlpha, .removes, .escapes, .transforms].contains($0.kind)
        }
        if stage.nib != nil, result.scene.isComponent, let size = survey.rootSize {
            (result.scene.presentation.width, result.scene.presentation.height) = (size.width, size.height)
        } else if stage.nib != nil, survey.isRootConstrained, result.scene.presentation.height != nil,
            !survey.rootAttributes.contains(.height),
            !survey.rootAttributes.isSuperset(of: [.top, .bottom])
        {
            result.scene.presentation.sizesItself = true
            facts[root]?.removeAll { $0.kind == .constrains }
        }
        result.recipe.staging?.presentation = result.scene.presentation
        for (id, item) in zip(result.scene.identifiers, views.graph.items(from: root)) {
            result.code[id, default: []] += facts[item] ?? []
        }
        for (id, name) in constraints { result.code[name, default: []] += survey.constraintFacts[id] ?? [] }
        for (id, found) in survey.constraintFacts
        where constraints[id] == nil && views.graph.holder(of: id) == nil {
            // One that is not installed matters only through the line that installs it.
            result.code[views.graph[nameOf: id] ?? "", default: []] += found
        }
        result.code = result.code.filter { !$1.isEmpty && !$0.isEmpty }
    }
}
