import LayoutModel
import SourceSyntax

extension Intrinsics {
    static let nibs: [String: Intrinsic] = [
        "._loadNib": { call in
            let roots = try call.machine.instantiate(nibNamed: call.string(0), owner: call[1].object)
            return .array(try call.need(roots).map(Value.object))
        },
        "UIViewController._loadNib": { .bool(try $0.machine.loadNib(ownedBy: $0.object)) },
    ]
}

/// The nib and the object that a controller or a File's Owner gets its outlets from.
struct NibSource {
    let nib: Nib
    let id: String
}

/// Loading nibs, as UIKit does: the views, then their outlets and runtime attributes, and then `awakeFromNib`.
extension Machine {
    func nib(named name: String, near path: String) -> Nib? {
        program.app.nib(named: name, near: path).map {
            $0.path == views.ownNib?.path ? views.ownNib ?? $0 : $0
        }
    }

    /// The top-level views of a xib, or nil if the app has none of that name.
    func instantiate(nibNamed name: String, owner: Instance?) throws -> [Instance]? {
        guard let nib = nib(named: name, near: file.path) else { return nil }
        guard survey == nil else { return views.loaded.filter { $0.path == nib.path }.map(\.root).nonEmpty }
        owner?.hasLoadedNib = true
        return try load(
            nib, roots: nib.roots.indices.filter { nib.roots[$0].isTopLevel }, owner: owner.map { ("-1", $0) }
        )
    }

    /// Loads the nib that holds an object's outlets, unless that has been done. That is the one that it came from, or else one
    /// with the name of its class. So a helper that would have loaded it need have no source.
    func loadNib(ownedBy owner: Instance) throws -> Bool {
        guard survey == nil, !owner.hasLoadedNib, owner.view?.origin == nil || owner.nibSource != nil else {
            return false
        }
        var names = owner.type.lineage.filter(\.isApps).map(\.name.text)
        if owner.type.isController {
            names += names.filter { $0.hasSuffix("Controller") }.map { String($0.dropLast(10)) }
        }
        if case .text(let stated)? = owner.fields["nibName"] { names.insert(stated.string, at: 0) }
        let named = names.lazy.compactMap { self.nib(named: $0, near: owner.type.origin?.file.path ?? "") }
            .first { $0.objects["-1"]?.outlets.isEmpty == false }
        guard let source = owner.nibSource ?? named.map({ NibSource(nib: $0, id: "-1") }) else {
            return false
        }
        // An outlet of a controller loads its view, and with it the nib.
        if owner.type.isController, owner.fields["_isLoading"] == nil {
            _ = try member("view", of: .object(owner))
            if owner.hasLoadedNib { return true }
        }
        owner.hasLoadedNib = true
        _ = try load(
            source.nib, roots: source.nib.roots.indices.filter { source.nib.roots[$0].owner == source.id },
            owner: (source.id, owner))
        return true
    }

    /// Loads some roots of a nib, and gives their views.
    func load(_ nib: Nib, roots: [Int], owner: (id: String, object: Instance)?) throws -> [Instance] {
        var (made, tops): ([(id: String, object: Instance)], [Instance]) = ([], [])
        for root in roots.map({ nib.roots[$0] }) {
            try chargeItem()
            try charge(root.graph.size * 4)
            let items = views.graph.merge(root.graph)
            for item in items {
                guard let id = views.graph[item].identifier else { continue }
                let stored =
                    nib.objects[id]
                    ?? Nib.Object(baseClass: views.graph.isGuide(item) ? "UILayoutGuide" : "UIView")
                guard let view = try make(stored, in: nib, as: item) else { continue }
                view.view?.origin = (nib.path, id)
                view.view?.isAsDrawn = item != items.lowerBound
                view.view?.frame = stored.frame ?? .zero
                if stored.tag != 0 { view.fields["tag"] = .integer(stored.tag) }
                made.append((id, view))
            }
            guard let top = views.instances[items.lowerBound] else { continue }
            change(top) {
                ($0.details.placement, $0.translatesAutoresizingMask) = (
                    root.placement, root.translatesAutoresizingMask
                )
            }
            // A storyboard's controller gets its view at the size of the screen.
            if !root.isTopLevel, root.graph.blank.presentation.height == nil,
                nib.objects[root.owner ?? ""]?.outlets.first?.destination == root.id
            {
                let size = environment.device.size
                top.view?.frame = LayoutRect(x: 0, y: 0, width: size.width, height: size.height)
                top.view?.frameInputs = .screen
            }
            views.loaded.append((nib.path, root.id, top))
            tops.append(top)
        }
        // A view's own initialiser may load another nib, whose ids would hide this one's.
        let connections = (made + (owner.map { [$0] } ?? [])).map { id, object in
            (
                object,
                (nib.objects[id]?.outlets ?? []).map {
                    ($0, views.graph.constraint(withInterfaceID: $0.destination))
                }
            )
        }
        let objects = Dictionary(made + (owner.map { [$0] } ?? [])) { first, _ in first }
        for (_, view) in made where view.type.isApps { try decode(view) }
        for (id, view) in made { try apply(nib.objects[id]?.attributes ?? [], to: view) }
        for (object, outlets) in connections {
            var collections: [String: [Value]] = [:]
            for (outlet, constraint) in outlets {
                guard let target = objects[outlet.destination] ?? constraint.map(instance(of:)) else {
                    continue
                }
                if outlet.isCollection {
                    collections[outlet.property, default: []].append(.object(target))
                } else {
                    try connect(.object(target), to: outlet.property, of: object)
                }
            }
            for (property, all) in collections.sorted(by: { $0.key < $1.key }) {
                try connect(.array(all), to: property, of: object)
            }
        }
        for (_, view) in made.reversed() { try notify(view, "awakeFromNib") }
        for (_, view) in made.reversed() where views.parent(of: view) != nil {
            try notify(view, "didMoveToSuperview")
        }
        return tops
    }

    /// An object of a nib, with no initialiser run. It is of the app's class if Swift declares that.
    func make(_ stored: Nib.Object, in nib: Nib, as item: ViewItem? = nil) throws -> Instance? {
        let base = program.builtIn(Name(stored.baseClass))
        let own = stored.customClass.flatMap { program.appClass(named: $0, near: nib.path) }
        let type =
            own.flatMap { (item == nil) != $0.isView ? $0 : nil }
            ?? (base.isBuiltIn ? base : program.builtIn(item == nil ? "UIViewController" : "UIView"))
        let object = try allocate(.named(type), of: type, as: item).object

        if let object, type === own {
            change(object) { $0.notes.removeAll { $0.hasPrefix("the code of its class") } }
        }
        return object
    }

    /// Runs `init(coder:)`. Many a class refuses that and is never loaded so, which proves nothing about a state.
    func decode(_ object: Instance) throws {
        let hadTrapped = hasTrapped
        let coder = Unknown("coder", .named(program.foreign("NSCoder")))
        _ = try initialize(
            .object(object), of: object.type, object.type.members(named: "init"),
            [Passed("coder", .unknown(coder))])
        hasTrapped = hadTrapped
    }

    private func connect(_ value: Value, to property: String, of object: Instance) throws {
        // A superclass in Objective-C may declare it.
        guard let member = object.type.members(named: Name(property)).first else {
            return object.type.isApps ? object.fields[Name(property)] = value : ()
        }
        guard !member.context.isBuiltIn || property == "view" else { return }
        try write(value, to: member.name, of: .object(object))
    }

    private func apply(_ attributes: [(keyPath: String, value: Nib.Literal)], to view: Instance) throws {
        for (keyPath, literal) in attributes {
            guard let member = view.type.members(named: Name(keyPath)).first, !member.context.isBuiltIn else {
                continue
            }
            let value: Value =
                switch literal {
                case .text(let text): .string(text)
                case .number(let number): .real(number)
                case .flag(let flag): .bool(flag)
                case .image(let name): image(named: name) ?? .unknown(Unknown(name))
                }
            let isWhole = member.shape.type?.family == .integer
            try write(
                isWhole ? real(value).map { .integer(Number($0, .integer).count) } ?? value : value,
                to: member.name, of: .object(view))
        }
    }
}

extension Program {
    /// The Swift class that Interface Builder knows by a name: its own, or one that `@objc(Name)` gives it.
    func appClass(named name: String, near path: String) -> TypeInfo? {
        let place = SwiftFile(path: path, bytes: [])
        if let type = topLevel(Name(name), from: place)?.type {
            return type.isApps && type.kind == .class ? type : nil
        }
        for file in app.files(with: name, as: .any) {
            for case .type(let type) in file.declarations where type.kind == .class {
                let given = type.attributes.first { $0.name == "objc" }?.arguments.first?.value.kind
                if case .name(Name(name))? = given {
                    return self.type(declaredBy: .init(declaration: type, file: file), in: nil)
                }
            }
        }
        return nil
    }
}

extension Array {
    fileprivate var nonEmpty: Self? { isEmpty ? nil : self }
}
