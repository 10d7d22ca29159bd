import SourceSyntax

/// The code of a built-in member that has no body.
typealias Intrinsic = @Sendable (Call) throws -> Value

/// Every intrinsic, by `Type.member`. A setter's key ends with `=`, and a global's starts with the dot.
enum Intrinsics {
    static let all: [String: Intrinsic] = [
        numbers, collections, texts, lookups, richTexts, resources, screen, hierarchy, constraints, snapKit,
        viewProperties,
        textProperties, textParts, anchors, snapAttributes, layout, nibs, scaling,
    ].reduce(into: [:]) { $0.merge($1) { first, _ in first } }
}

/// What an intrinsic is given. Asking for an argument as something that it is not makes the result unknown.
final class Call {
    /// An argument is unknown, or of another type.
    struct Unusable: Error {}

    let member: Member
    let machine: Machine
    /// A mutating method replaces it.
    var receiver: Value
    /// One for each parameter. A setter's new value is the last.
    let values: [Value]

    init(_ member: Member, on receiver: Value, values: [Value] = [], in machine: Machine) {
        (self.member, self.receiver, self.values, self.machine) = (member, receiver, values, machine)
    }

    subscript(index: Int) -> Value { values.indices.contains(index) ? values[index] : .null }

    /// The argument of the parameter with a name, if this overload has one.
    subscript(named name: Name) -> Value? {
        member.function?.parameters.firstIndex { $0.name == name }.map { values[$0] }
    }

    func need<Result>(_ result: Result?) throws -> Result {
        guard let result else { throw Unusable() }
        return result
    }

    func integer(_ index: Int) throws -> Int { try need(machine.integer(self[index])) }

    func real(_ index: Int) throws -> Double { try need(machine.real(self[index])) }

    func text(_ value: Value) throws -> Text {
        guard case .text(let text) = try machine.resolved(value) else { throw Unusable() }
        return text
    }

    func string(_ index: Int) throws -> String { try text(self[index]).string }

    /// The receiver, as a text, a list or an object.
    var ownText: Text { get throws { try text(receiver) } }
    var ownElements: [Value] { get throws { try machine.elements(of: receiver) } }
    var object: Instance { get throws { try need(receiver.object) } }
}

extension Machine {
    func run(_ intrinsic: Intrinsic, _ call: Call) throws -> Value {
        do { return try intrinsic(call) } catch is Call.Unusable {
            for case .unknown(let cause) in [call.receiver] + call.values {
                let result = Unknown(
                    cause.path + (call.receiver.isUnknown ? ".\(call.member.name)" : ""), call.member.shape)
                result.isData = cause.isData
                if call.member.name == "init" { result.shape = call.member.owner.map { .named($0) } ?? .any }
                return .unknown(result)
            }
            return unknown(call.member.name.text, call.member.shape)
        }
    }
}
