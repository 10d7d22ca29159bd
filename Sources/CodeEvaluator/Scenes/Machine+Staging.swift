import LayoutEngine
import LayoutModel
import SourceSyntax

/// A subject on its screen.
struct Stage {
    let root: Instance
    /// The objects whose code made it: the root, and its controller or its File's Owner.
    let owners: [Instance]
    /// The scene's id and name, unless a nib gives those.
    var name: String?
    var staging: Staging?
    /// The nib's own graph, whose scene this one replaces.
    var nib: (path: String, graph: ViewGraph)?
    /// Whether it is given sample data. A preview has its own.
    var isFilled = true
}

/// The life cycle of a subject, from its initialiser to `viewDidAppear`.
extension Machine {
    /// Makes a subject's objects. Gives nil if it is no view or controller.
    func makeStage(for subject: Subject, noting stage: inout Stage?) throws {
        switch subject {
        case .type(let file, let line):
            guard
                let type = program.types(in: file).first(where: {
                    $0.origin?.declaration.line == line && $0.origin?.file === file
                }), type.isView || type.isController
            else { return }
            (site, self.file) = (Site(file: file, line: line), file)
            views.graph.blank.file = file.path
            guard let blank = try allocate(.named(type), of: type).object else { return }
            if blank.view != nil { stage = Stage(root: blank, owners: [blank], name: type.name.text) }
            try initializeSample(blank)
            if blank.view == nil {
                try loadView(of: blank) {
                    stage = Stage(root: $0, owners: [blank, $0], name: type.name.text)
                }
            }
        case .preview(let preview, let file, let name):
            (site, self.file) = (Site(file: file, line: preview.line), file)
            views.graph.blank.file = file.path
            let arguments = try pass(preview.arguments, in: Scope(Frame(Context(file: file), isOwn: true)))
            guard let body = arguments.last(where: { if case .function = $0.value { true } else { false } }),
                let made = try resolved(call(body.value, [])).object
            else { return }
            let staging = try previewStaging(traits: arguments.map(\.value))
            func note(_ root: Instance) {
                stage = Stage(
                    root: root, owners: [made, root], name: name, staging: staging, isFilled: false)
            }
            if made.view != nil {
                note(made)
            } else if made.type.isController {
                try loadView(of: made, then: note)
            }
        case .nib(let nib, let root): try makeStage(for: nib, root: root, noting: &stage)
        }
    }

    /// Loads a controller's view. It is handed over also if its loading went past a limit.
    private func loadView(of controller: Instance, then note: (Instance) -> Void) throws {
        defer { controller.fields["_view"]?.object.map(note) }
        _ = try member("view", of: .object(controller))
    }

    private func makeStage(for nib: Nib, root index: Int, noting stage: inout Stage?) throws {
        let root = nib.roots[index]
        (views.graph.blank, views.ownNib) = (root.graph.blank, nib)
        let owner = try root.owner.flatMap { id in
            try nib.objects[id].flatMap { try makeOwner($0, in: nib) }
        }
        defer {
            let view = views.loaded.first { $0.path == nib.path && $0.id == root.id }?.root
            stage = view.map {
                Stage(
                    root: $0, owners: [$0] + (owner.map { [$0] } ?? []),
                    staging: Staging(presentation: root.graph.blank.presentation), nib: (nib.path, root.graph)
                )
            }
        }
        guard let owner, let id = root.owner, owner.type.isApps else {
            _ = try load(nib, roots: [index], owner: nil)
            return
        }
        (owner.isOpen, owner.nibSource) = (true, NibSource(nib: nib, id: id))
        site = Site(file: owner.type.origin?.file, line: owner.type.origin?.declaration.line ?? 1)
        if id == "-1" { try initializeSample(owner) } else { try decode(owner) }
        if owner.type.isController {
            if id != "-1" { try notify(owner, "awakeFromNib") }
            _ = try member("view", of: .object(owner))
        }
        if try loadNib(ownedBy: owner), owner.view != nil { try notify(owner, "awakeFromNib") }
        if !views.loaded.contains(where: { $0.path == nib.path && $0.id == root.id }) {
            _ = try load(nib, roots: [index], owner: (id, owner))
        }
    }

    /// A File's Owner may be a view that loads its own content.
    private func makeOwner(_ stored: Nib.Object, in nib: Nib) throws -> Instance? {
        guard let own = stored.customClass.flatMap({ program.appClass(named: $0, near: nib.path) }) else {
            return try make(stored, in: nib)
        }
        return try allocate(.named(own), of: own).object
    }

    private func previewStaging(traits: [Value]) throws -> Staging {
        for case .symbol(let trait) in traits {
            if trait.name == "sizeThatFitsLayout" { return .fitting }
            guard trait.name == "fixedLayout", case .call(_, let sides)? = trait.steps.first else { continue }
            let lengths = try sides.compactMap { try length($0.value) }.map { max(0, $0) }
            var staging = Staging()
            (staging.presentation.width, staging.presentation.height) = (lengths.first, lengths.last)
            return staging
        }
        return Staging()
    }

    /// Fills a subject with data, puts it on its screen and lays it out.
    func perform(_ stage: inout Stage) throws {
        let (root, owners) = (
            stage.root, stage.owners.filter(\.type.isApps).uniqued(by: ObjectIdentifier.init)
        )
        for owner in owners where stage.isFilled {
            owner.isOpen = true
            try fill(owner)
        }
        try updateConstraints(under: root)
        for owner in owners where stage.isFilled && stage.nib == nil { try build(owner) { laysOut(root) } }
        let controllers = { self.views.subtree(of: root).compactMap { $0.view?.controller } }
        let animated = [Passed(nil, .bool(false))]
        for controller in controllers() { try notify(controller, "viewWillAppear", animated) }
        for view in views.subtree(of: root).reversed() { try notify(view, "didMoveToWindow") }
        if root.view?.controller == nil, views.parent(of: root) == nil {
            try notify(root, "didMoveToSuperview")
        }
        try updateConstraints(under: root)
        if stage.isFilled { try giveSamples(under: root, of: owners) }
        if stage.staging == nil, let scene = try scene(of: root) {
            let isScreen =
                root.view?.controller != nil || root.type.isApps && program.isControllersView(root.type)
            let isRow =
                root.type.inherits("UITableViewCell") || root.type.inherits("UITableViewHeaderFooterView")
            stage.staging = Staging(for: scene, isTableCell: isRow, isScreen: isScreen, options: options)
        }
        // A nib's view that its owner has taken in is laid out by itself, as it is checked.
        views.stage = (root, stage.staging ?? Staging())
        root.view?.isLaidOut = true
        for controller in controllers() { try notify(controller, "viewIsAppearing", animated) }
        try layOut(root)
        for controller in controllers() where overrides("viewDidAppear", controller) {
            let before = views.shapeRevision
            try notify(controller, "viewDidAppear", animated)
            if views.shapeRevision != before { try layOut(root) }
        }
    }

    /// Whether a root has views in it that UIKit did not put there.
    func laysOut(_ root: Instance) -> Bool {
        views.subtree(of: root).dropFirst().contains {
            !description(of: $0).record.flags.contains(.systemPlaced)
        }
    }

    /// A label that a subject keeps in a property, and that nothing has given a text, gets one from some host.
    private func giveSamples(under root: Instance, of owners: [Instance]) throws {
        let all = views.subtree(of: root)
        let names = ViewNaming(of: all, owners: owners)
        for view in all
        where view.view?.text == nil && view.view?.origin == nil
            && description(of: view).record.kind == .label
        {
            guard let name = names[view], !name.contains("."),
                view.view?.local?.name.text != name
                    || owners.contains(where: { !$0.type.members(named: Name(name)).isEmpty })
            else { continue }

            try write(.text(Text(SampleText.suiting(name), hasSample: true)), to: "text", of: .object(view))
            view.view?.hasLateSample = true
        }
    }
}

extension Program {
    /// Whether some controller that names a view's class makes a view in `loadView`.
    fileprivate func isControllersView(_ type: TypeInfo) -> Bool {
        app.files(with: type.name.text, as: .any).prefix(8).contains { file in
            types(in: file).contains {
                $0.isController
                    && $0.members(named: "loadView").first?.function?.body?.mentions(type.name.text) == true
            }
        }
    }
}
