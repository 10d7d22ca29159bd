import LayoutModel
import SourceSyntax

/// Calls of, and assignments to, what no declaration has. Nothing happens, but each view that it may change is marked.
extension Machine {
    /// The labels under which a view is only told about, or pointed at.
    private static let referringLabels: Set<Name> = [
        "target", "delegate", "sender", "observer", "object", "owner", "withOwner", "from", "sourceView",
        "source", "dataSource", "listener", "handler", "presenter", "view",
    ]

    /// What layout libraries call their members, as in `view.pin.top()` and `view.autoPinEdges()`.
    private static let placingWords = [
        "pin", "flex", "anchor", "constrain", "layout", "edges", "center", "frame",
    ]

    /// - Parameter name: Nil if the receiver itself is called.
    func unknownCall(
        _ name: Name?, on receiver: Value?, _ arguments: [Passed], giving stated: Shape = .any,
        isSuper: Bool = false
    ) throws -> Value {
        _ = keep(arguments)
        if let name, let known = try knownByName(name, on: receiver, arguments) { return known }
        var base: Unknown?
        if case .unknown(let unknown)? = receiver { base = unknown }
        let lead = receiver.flatMap { $0.instance == nil ? brief($0) : nil }
        let result = Unknown(
            [lead, name?.text].compactMap { $0 }.joined(separator: ".") + "(\(brief(arguments)))", stated)
        (result.isData, result.holder) = (
            base?.isData ?? !stated.isAny && stated.type?.isForeign != true, base?.holder
        )
        if stated.isAny || stated.type?.isBuiltIn == true {
            result.shape = namedResult(of: receiver, arguments) ?? stated
        }
        let word = name ?? Name(base?.path ?? "a closure")
        let reachesView =
            base?.holder != nil || receiver?.holdsView == true || arguments.contains { !$0.value.isPlain }
        if !isSuper, reachesView, !program.isHarmless(word) {
            if let view = base?.holder ?? receiver?.object, view.view != nil, !view.isLibraryContent {
                let path = base?.path ?? word.text
                let isPlacing = (path + "." + word.text).speaks(of: Self.placingWords)
                noteUnknown(.member(path), on: view, as: isPlacing ? .setsFrame : .escapes)
            }
            // A delegate or a callback is told which view is speaking.
            let told =
                base?.isData == true ? arguments.filter { $0.value.object?.type.isApps != true } : arguments
            noteEscape(
                of: told.filter {
                    $0.label.map(Self.referringLabels.contains) != true
                        || $0.label == "view" && $0.value.object?.type.isApps != true
                }, to: word.text)
        }
        for argument in arguments { try argument.writeBack?(.unknown(Unknown(result.path).foreign)) }
        return result.shape.type.flatMap { survey?.standIn(for: $0) } ?? .unknown(result)
    }

    /// What libraries and generated code mean by some well-known names.
    private func knownByName(_ name: Name, on receiver: Value?, _ arguments: [Passed]) throws -> Value? {
        if name == "localizedString", arguments.first?.label == "forKey" {
            return try call(
                program.builtIn("Bundle").members(named: name),
                on: construct(.named(program.builtIn("Bundle")), []), arguments)
        }
        if case .text(let key)? = receiver { return lookUp(key, through: name, arguments) }
        if case .text(let key)? = arguments.first?.value,
            let text = lookUp(key, through: name, Array(arguments.dropFirst()))
        {
            return text
        }
        if let root = survey?.root, name == "addArrangedSubview", arguments.first?.value.object === root {
            survey?.isRootConstrained = true
        }
        guard case .unknown(let base)? = receiver, base.path.hasPrefix("R.nib") else { return nil }
        // R.swift: `R.nib.card(withOwner:)`, or `R.nib.card.firstView(owner:)`.
        let file = base.path.split(separator: ".").dropFirst(2).first.map(String.init) ?? name.text
        return try instantiate(nibNamed: file, owner: arguments.first?.value.object)?.first.map(Value.object)
    }

    /// `dequeue(Cell.self)` gives a `Cell`, and so does `Cell.fromNib()`.
    private func namedResult(of receiver: Value?, _ arguments: [Passed]) -> Shape? {
        for case .type(let shape) in arguments.map(\.value) { return shape }
        guard case .type(let shape)? = receiver, let type = shape.type, type.isApps,
            type.isView || type.isController
        else { return nil }
        return shape
    }

    /// Marks the views and constraints among some arguments, which go to code that is not run.
    func noteEscape(of arguments: [Passed], to name: String) {
        for argument in arguments {
            let values: [Value] =
                if case .array(let elements) = argument.value { elements } else { [argument.value] }
            for value in values {
                if case .function(let function) = value,
                    case .members(let members, let bound?, _) = function.body,
                    members.first?.context.isBuiltIn == true,
                    let view = bound.object?.view == nil ? nil : bound.object
                {
                    noteUnknown(.handedTo(name), on: view)
                }
                if case .unknown(let unknown) = value, let holder = unknown.holder, !holder.isLibraryContent {
                    noteUnknown(.member(unknown.path), on: holder)
                }
                guard let object = value.object,
                    let view = object.view == nil
                        ? (object.payload as? any LayoutPart)?.view(in: views) : object
                else { continue }
                // All that code can do with an anchor is to constrain it.
                let axis = (object.payload as? Anchor)?.record.attribute.axis
                noteUnknown(.handedTo(name), on: view, as: axis == nil ? .escapes : .constrains, along: axis)
            }
        }
    }

    func noteUnknownAssignment(of value: Value, to name: Name, on base: Value) {
        if case .function(let function) = value { keptClosures.append(function) }
        if name == "rowHeight" { survey?.noteRowHeight(value, at: site.place) }
        if case .function = value { return }
        guard base.holdsView || value.holdsView || base.isUnknown, !program.isHarmless(name) else { return }
        var view = base.object?.view == nil ? nil : base.object
        if case .unknown(let unknown) = base { view = unknown.holder }
        if let view, !view.isLibraryContent { noteUnknown(.member(name.text), on: view, as: .setsFrame) }
        // An object that is told of the view that it serves does not place that view.
        if value.object?.type.isApps != true { noteEscape(of: [Passed(nil, value)], to: name.text) }
    }
}

extension Value {
    /// Whether no view can be reached through it.
    fileprivate var isPlain: Bool {
        switch self {
        case .object, .array, .function: false
        case .unknown(let unknown): unknown.holder == nil
        default: true
        }
    }
}

extension Instance {
    /// Whether it is a library's own view. What its members do to its content is covered by the guess at its size.
    var isLibraryContent: Bool { type.lineage.contains(where: \.isForeign) }
}
