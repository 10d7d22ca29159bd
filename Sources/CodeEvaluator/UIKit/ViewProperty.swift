import LayoutModel
import SourceSyntax

/// A property of UIKit's that the view graph holds. A nib's value shows through until code assigns one.
struct ViewProperty: Sendable {
    typealias Change = (inout ViewDescription) -> Void

    /// What an assignment that changes it may do to a layout. Nil if it only changes the picture.
    let kind: CodeFact.Kind?
    var axis: LayoutAxis?
    /// Whether a button's label passes it on to the button.
    var reachesButton = false
    let get: @Sendable (Call, ViewDescription) throws -> Value
    /// Gives nil for a value that is unknown.
    let set: @Sendable (Call, Value) throws -> Change?

    static func intrinsics(_ table: [String: ViewProperty]) -> [String: Intrinsic] {
        var all: [String: Intrinsic] = [:]
        for (key, property) in table { (all[key], all[key + "="]) = (property.read, property.write) }
        return all
    }

    private func target(of call: Call) throws -> Instance {
        try reachesButton ? call.state.whole ?? call.view : call.view
    }

    private func read(_ call: Call) throws -> Value {
        let view = try target(of: call)
        if call.machine.survey != nil, call.member.shape.type?.family == .bool {
            return .unknown(Unknown(call.member.name.text, call.member.shape))
        }
        // What was unknown stays so, and a number keeps its inputs.
        if let given = view.fields[call.member.name], given.isUnknown || given.isNumber { return given }
        return try get(call, call.machine.description(of: view))
    }

    private func write(_ call: Call) throws -> Value {
        let (machine, view, name) = (call.machine, try target(of: call), call.member.name)
        view.view?.unknowns[name] = nil
        if let item = view.view?.item {
            let isSpacing =
                kind == .setsMargins && call.member.shape.type?.family != .bool || name == "spacing"
            if kind == .setsFont { machine.watch(.font(item)) }
            if kind == .setsImage { machine.watch(.image(item)) }
            if isSpacing { machine.watch(.spacing(item)) }
        }
        let change = try set(call, call[0])
        view.fields[name] = change == nil || call[0].isNumber ? call[0] : nil
        if let change {
            machine.change(view, as: kind, along: axis, change)
        } else if let kind {
            let setting = name.text.trimmingPrefix("_")
            machine.noteUnknown(
                .value(setting: String(setting), path: machine.cause(in: call[0])), on: view, as: kind,
                along: axis, key: name)
        }
        return .void
    }
}

extension ViewProperty {
    typealias Path<Part> = WritableKeyPath<ViewDescription, Part> & Sendable

    static func flag(_ kind: CodeFact.Kind?, _ path: Path<Bool>) -> ViewProperty {
        ViewProperty(kind: kind) { _, own in
            .bool(own[keyPath: path])
        } set: { call, value in
            guard !value.isUnknown || call.machine.survey == nil else { return nil }
            let flag = call.machine.isTrue(value)
            return { $0[keyPath: path] = flag }
        }
    }

    static func flag(_ kind: CodeFact.Kind?, _ bit: ViewFlags, isInverted: Bool = false) -> ViewProperty {
        flag(kind, \ViewDescription.[flag: bit, isInverted: isInverted])
    }

    static func length(_ kind: CodeFact.Kind?, along axis: LayoutAxis? = nil, _ path: Path<Double>)
        -> ViewProperty
    {
        ViewProperty(kind: kind, axis: axis) { _, own in
            .real(own[keyPath: path])
        } set: { call, value in
            // What only changes the picture does not make the run depend on anything.
            let before = call.machine.inputs
            defer { if kind == nil { call.machine.inputs = before } }
            return try call.machine.length(value).map { length in { $0[keyPath: path] = max(0, length) } }
        }
    }

    static func priority(along axis: LayoutAxis, _ path: Path<AxisPair<Double>>) -> ViewProperty {
        ViewProperty(kind: .setsPriority, axis: axis) { _, own in
            .real(own[keyPath: path][axis])
        } set: { call, value in
            try call.machine.priority(value).map { priority in { $0[keyPath: path][axis] = priority } }
        }
    }

    /// - Parameter other: What a case stands for that is not listed. With none, it counts as unknown.
    static func choice<Choice: Equatable & Sendable>(
        _ kind: CodeFact.Kind?, _ path: Path<Choice>, _ cases: [(name: String, choice: Choice)],
        other: Choice? = nil
    ) -> ViewProperty {
        ViewProperty(kind: kind) { call, own in
            call.machine.symbol(
                (cases.first { $0.choice == own[keyPath: path] } ?? cases[0]).name, of: call.member.shape)
        } set: { _, value in
            guard let name = value.caseName,
                let choice = cases.first(where: { $0.name == name })?.choice ?? other
            else { return nil }
            return { $0[keyPath: path] = choice }
        }
    }

    static func insets(_ path: Path<LayoutInsets?>, standard: LayoutInsets = .zero) -> ViewProperty {
        ViewProperty(kind: .setsMargins) { call, own in
            call.machine.value(own[keyPath: path] ?? standard)
        } set: { call, value in
            try call.machine.insets(value).map { insets in
                { $0[keyPath: path] = insets == standard ? nil : insets }
            }
        }
    }

    /// - Parameter standIn: What is drawn for a colour that is unknown.
    static func color(_ path: Path<LayoutColor?>, paintsIfUnknown: Bool = false, standIn: LayoutColor? = nil)
        -> ViewProperty
    {
        ViewProperty(kind: nil) { call, own in
            call.machine.value(own[keyPath: path])
        } set: { call, value in
            let color = try call.machine.color(value)
            return {
                $0[keyPath: path] = color ?? (value.isNull ? nil : standIn)

                if paintsIfUnknown, color == nil, !value.isNull { $0.record.flags.insert(.paintsItself) }
            }
        }
    }
}

extension ViewDescription {
    fileprivate subscript(flag flag: ViewFlags, isInverted isInverted: Bool) -> Bool {
        get { record.flags.contains(flag) != isInverted }
        set { if newValue != isInverted { record.flags.insert(flag) } else { record.flags.remove(flag) } }
    }
}
