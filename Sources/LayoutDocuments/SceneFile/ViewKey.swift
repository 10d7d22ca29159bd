import LayoutModel
import TextFiles

/// One key of a view in a scene file. Reading what it writes restores the setting, so the reader and the
/// writer cannot drift apart.
struct ViewKey: Sendable {
    typealias Path<Value> = WritableKeyPath<ViewSettings, Value> & Sendable

    let name: String
    /// The kinds that it means something to, or `nil` for all.
    var kinds: [ViewKind]?
    let read: @Sendable (JSONValue, _ what: String, inout ViewSettings) throws(LayoutError) -> Void
    let write: @Sendable (ViewSettings) -> JSONOutput

    /// Every key, in the order in which they apply.
    static let all = ofRecord + ofContent + ofText + ofStack + ofPlacement + ofAppearance
    /// What a message calls each of those.
    static let mentions = all.map { "'\($0.name)'" }

    func applies(to kind: ViewKind) -> Bool { kinds?.contains(kind) ?? true }

    func only(_ kinds: ViewKind...) -> ViewKey { ViewKey(name: name, kinds: kinds, read: read, write: write) }

    static func key<Value>(_ name: String, _ path: any Path<Value>, _ form: ValueForm<Value>) -> ViewKey {
        ViewKey(name: name) { json, what, view throws(LayoutError) in
            view[keyPath: path] = try form.read(json, what)
        } write: {
            form.write($0[keyPath: path])
        }
    }

    /// A key that is true when a flag is set, or when it is clear.
    static func flag(_ name: String, _ flag: ViewFlags, isSetBy setting: Bool = true) -> ViewKey {
        flags(name, flag, [(.bool(setting), flag), (.bool(!setting), [])])
    }

    /// A key whose values each stand for a combination of the flags in `mask`.
    static func flags(_ name: String, _ mask: ViewFlags, _ choices: [(JSONOutput, ViewFlags)]) -> ViewKey {
        ViewKey(name: name) { json, what, view throws(LayoutError) in
            let given: JSONOutput =
                json.isString ? .string(try json.string(what)) : .bool(try json.bool(what))
            guard let choice = choices.first(where: { $0.0 == given }) else {
                throw json.mismatch(what, choices.map { $0.0.text(inlineFrom: 0) }.joined(separator: " or "))
            }
            view.record.flags = view.record.flags.subtracting(mask).union(choice.1)
        } write: { view in
            choices.first { $0.1 == view.record.flags.intersection(mask) }?.0 ?? .null
        }
    }
}
