import LayoutModel
import SourceSyntax

extension Intrinsics {
    static let hierarchy: [String: Intrinsic] = [
        "UIView.superview": { call in try call.machine.views.parent(of: call.view).map(Value.object) ?? .null
        },
        "UILayoutGuide.owningView": { call in
            let owner =
                (try call.object.payload as? Anchor)?.view(in: call.machine.views)
                ?? call.receiver.object.flatMap(call.machine.views.parent)
            return owner.map(Value.object) ?? .null
        },
        "UIView.subviews": { try $0.objects($0.machine.views.graph.subviews(of: $0.state.item)) },
        "UIStackView.arrangedSubviews": {
            try $0.objects($0.machine.views.graph.arrangedViews(of: $0.state.item))
        },
        "UIView._insert": { call in try call.adopt(isArranged: false) },
        "UIStackView._arrange": { call in try call.adopt(isArranged: true) },
        "UIView.removeFromSuperview": { call in
            let (machine, view) = (call.machine, try call.view)
            guard machine.views.parent(of: view) != nil else { return .void }
            // A survey leaves the hierarchy as it is, so that each method sees all of it.
            guard machine.survey == nil else { return machine.touching(view, .removes) }
            try machine.charge(machine.views.subtree(of: view).count)
            machine.views.graph.remove(try call.state.item)
            return .void
        },
        "UIStackView.removeArrangedSubview": { call in
            let (machine, view) = (call.machine, try call.view(0))
            guard let item = view.view?.item, machine.views.parent(of: view) === call.receiver.object else {
                return .void
            }
            guard machine.survey == nil else { return machine.touching(view, .removes) }
            machine.views.graph.stopArranging(item)
            return .void
        },
        "UIStackView.setCustomSpacing": { call in
            let (machine, stack, view) = (call.machine, try call.view, try call.view(1))
            let axis = machine.description(of: stack).details.stack.axis
            guard let spacing = try machine.real(call[0]), !spacing.isNaN else {
                machine.noteUnknown(
                    .value(setting: "spacing", path: machine.cause(in: call[0])), on: stack, as: .setsStack,
                    along: axis)
                return .void
            }
            guard machine.views.parent(of: view) === stack else { return .void }
            let custom = abs(spacing) > Limits.length ? nil : StackSettings.points(forSpacing: spacing)
            if machine.description(of: view).details.spacingAfter != custom {
                machine.touch(stack, .setsStack, along: axis)
            }
            machine.change(view) { $0.details.spacingAfter = custom }
            return .void
        },
        "UIView._contentView": { .object(try $0.machine.contentView(of: $0.view)) },
        "UIView._guide": { call in
            let (machine, item, name) = (call.machine, try call.state.item, call[0].caseName)
            let guide = machine.track(Instance(machine.program.builtIn("UILayoutGuide")))
            if let builtIn = name.flatMap(LayoutGuide.init) {
                // A table's content is not laid out, so its guides are its own edges.
                let isMissing =
                    try [.content, .frame].contains(builtIn)
                    && machine.description(of: call.view).record.kind != .scroll
                guide.payload = Anchor(AnchorRecord(item, .top, guide: isMissing ? .bounds : builtIn))
            } else {
                let roles: [String?: StandardGuide] = [
                    "readable": .readable, "keyboard": .keyboard, "top": .top,
                ]
                try machine.addToViews(guide, as: machine.views.graph.guide(roles[name] ?? .bottom, of: item))
            }
            return .object(guide)
        },
        "UIViewController._adopt": { call in
            let (machine, view, controller) = (call.machine, try call.view(0), try call.object)
            view.view?.controller = controller
            guard view.view?.origin == nil else { return .void }
            machine.change(view) { if $0.record.kind != .stack { $0.record.flags.formUnion(.systemMargins) } }
            if view.view?.frame == .zero {
                let size = machine.environment.device.size
                view.view?.frame = LayoutRect(x: 0, y: 0, width: size.width, height: size.height)
                view.view?.frameInputs = .screen
                machine.place(view, mask: [.width, .height])
            }
            return .void
        },
    ]
}

extension Call {
    fileprivate func objects(_ items: [ViewItem]) throws -> Value {
        .array(try machine.each(items) { machine.views.instances[$0].map(Value.object) }.compactMap { $0 })
    }

    /// Makes the first argument a subview at the index that is the second.
    fileprivate func adopt(isArranged: Bool) throws -> Value {
        let parent = try view
        guard machine.survey == nil else {
            if let child = self[0].object, machine.views.parent(of: child) != nil,
                machine.views.parent(of: child) !== parent
            {
                machine.touch(child, .removes)
            }
            if isArranged, self[0].object === machine.survey?.root {
                machine.survey?.isRootConstrained = true
            }
            return machine.touching(
                parent, .addsSubviews,
                along: isArranged ? machine.description(of: parent).details.stack.axis : nil)
        }
        guard !self[0].isNull else { return .void }
        guard let child = try? view(0), let item = child.view?.item else {
            machine.noteUnknown(
                .value(setting: "view", path: machine.cause(in: self[0])), on: parent, as: .addsSubviews)
            return .void
        }
        guard child.view?.whole == nil else { return .void }
        let (index, isNew) = (
            try machine.integer(self[1]) ?? .max, machine.views.parent(of: child) !== parent
        )
        try machine.charge(
            machine.views.graph.lineage(of: state.item).count { _ in true } + machine.views.graph.subviews(
                of: state.item
            ).count / 8)
        if isNew { try machine.notify(child, "willMove", [Passed("toSuperview", receiver)]) }
        let holder = try state.item
        do throws(LayoutError) {
            try isArranged
                ? machine.views.graph.arrange(item, in: holder, at: index)
                : machine.views.graph.add(item, to: holder, at: index)
        } catch {
            machine.noteUnknown(.misuse(error.message), on: parent)
        }
        if isArranged { machine.dropGuess(of: parent) }
        guard isNew else { return .void }
        child.view?.isAsDrawn = false
        machine.place(child)
        try machine.notify(child, "didMoveToSuperview")
        try machine.notify(parent, "didAddSubview", [Passed(nil, .object(child))])
        return .void
    }
}

extension Machine {
    func touching(_ view: Instance, _ kind: CodeFact.Kind, along axis: LayoutAxis? = nil) -> Value {
        touch(view, kind, along: axis)
        return .void
    }

    /// Whether the app has its own version of one of UIKit's members.
    func overrides(_ name: Name, _ object: Instance) -> Bool {
        object.type.isApps
            && object.type.members(named: name).contains {
                $0.owner?.isApps == true && $0.modifiers.contains(.isOverride)
            }
    }

    /// Calls a method as UIKit would, if the app overrides it.
    func notify(_ object: Instance, _ name: Name, _ arguments: [Passed] = []) throws {
        guard overrides(name, object) else { return }
        _ = try call(
            object.type.members(named: name).filter { !$0.isPrivate }, on: .object(object), arguments)
    }

    /// The content view of a cell, a header or an effect view. One that code makes is tied to its edges on first use.
    fileprivate func contentView(of holder: Instance) throws -> Instance {
        guard let item = holder.view?.item else { return holder }
        let own = views.graph.subviews(of: item).first {
            views.graph[$0].description.record.flags.contains(.systemPlaced)
        }
        if let content = own.flatMap({ views.instances[$0] }) { return content }
        guard let content = try construct(.named(program.builtIn("UIView")), []).object,
            let inner = content.view?.item
        else { return holder }
        let isRow = holder.type.inherits("UITableViewCell")
        content.view?.offer(localName: "contentView", isOwn: true)
        content.view?.frame = holder.view?.frame ?? .zero
        change(holder) { $0.record.flags.insert(.systemPlaced) }
        change(content) {
            $0.translatesAutoresizingMask = false
            $0.record.flags.insert(.systemPlaced)
        }
        for view in [holder, content] where isRow {
            change(view) {
                $0.record.flags.formUnion(.systemMargins)
                $0.details.hasCellMargins = true
            }
        }
        if isRow {
            change(content) { $0.details.margins = LayoutInsets(right: CellMetrics.marginBesideAccessory) }
        }
        try? views.graph.add(inner, to: item, at: 0)
        for edge in [LayoutAttribute.leading, .trailing, .top, .bottom] {
            // A table keeps a row's content out of the sides of the safe area.
            let isInset =
                edge.axis == .horizontal && (isRow || holder.type.inherits("UITableViewHeaderFooterView"))
            let tie = ConstraintRecord(
                AnchorRecord(inner, edge), .equal,
                AnchorRecord(item, edge, guide: isInset ? .safeArea : .bounds))
            views.graph.activate(views.graph.makeConstraint(tie), on: item)
        }
        return content
    }

    /// Ends a cell's content view at an accessory of some width, or at the cell's edge for nil. A nib's is placed already.
    func makeRoom(forAccessory width: Double?, in cell: Instance) throws {
        guard let item = cell.view?.item, cell.view?.origin == nil,
            let inner = try contentView(of: cell).view?.item
        else { return }
        let (graph, edge) = (views.graph, AnchorRecord(inner, .trailing))
        for id in graph.constraints(heldBy: item)
        where views.constraints[id] == nil && graph.record(of: id, in: .all).first == edge {
            views.graph.deactivate(id)
        }
        var tie = ConstraintRecord(
            edge, .equal, AnchorRecord(item, .trailing, guide: width == nil ? .safeArea : .margins),
            constant: 0 - (width ?? 0))
        tie.isScaled = false
        views.graph.activate(views.graph.makeConstraint(tie), on: item)
        views.graph[inner].configure {
            if width == nil {
                $0.record.flags.insert(.systemTrailingMargin)
            } else {
                $0.record.flags.remove(.systemTrailingMargin)
            }
        }
    }
}
