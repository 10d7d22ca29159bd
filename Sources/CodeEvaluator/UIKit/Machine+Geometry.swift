import LayoutModel
import SourceSyntax

/// Between CoreGraphics' structs and ours. Reading one gives nil if a part is unknown or out of range.
extension Machine {
    func length(_ value: Value?) throws -> Double? {
        try real(value).flatMap { abs($0) <= Limits.length ? $0 : nil }
    }

    func lengths(_ names: [Name], of value: Value, as type: Name) throws -> [Double]? {
        let value = try coerce(value, to: .named(program.builtIn(type)))
        guard value.instance != nil else { return nil }
        let parts = try names.compactMap { try length(member($0, of: value)) }
        return parts.count == names.count ? parts : nil
    }

    func size(_ value: Value) throws -> LayoutSize? {
        try lengths(["width", "height"], of: value, as: "CGSize").map {
            LayoutSize(width: $0[0], height: $0[1])
        }
    }

    /// Left stands for leading in directional insets.
    func insets(_ value: Value) throws -> LayoutInsets? {
        let isDirectional = value.instance?.type.name == "NSDirectionalEdgeInsets"
        let names: [Name] =
            isDirectional ? ["top", "leading", "bottom", "trailing"] : ["top", "left", "bottom", "right"]
        return try lengths(names, of: value, as: "UIEdgeInsets").map {
            LayoutInsets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3])
        }
    }

    /// A colour, as far as it is known. It moves no frame, so what it rests on does not count.
    func color(_ value: Value) throws -> LayoutColor? {
        guard let color = try coerce(value, to: .named(program.builtIn("UIColor"))).object else { return nil }
        let parts = ["_red", "_green", "_blue", "_alpha"].compactMap { (name: Name) in
            if case .number(let number)? = color.fields[name] { number.value } else { Double?.none }
        }
        return parts.count == 4
            ? LayoutColor(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3]) : nil
    }

    func record(_ type: Name, _ fields: [Name: Value]) -> Value {
        let instance = Instance(program.builtIn(type))
        instance.fields = fields
        return instance.type.kind == .struct ? .record(instance) : .object(track(instance))
    }

    func value(_ size: LayoutSize, _ inputs: Inputs = []) -> Value {
        record("CGSize", ["width": .real(size.width, inputs), "height": .real(size.height, inputs)])
    }

    func value(_ rect: LayoutRect, _ inputs: Inputs = []) -> Value {
        let point = record("CGPoint", ["x": .real(rect.x, inputs), "y": .real(rect.y, inputs)])
        return record("CGRect", ["origin": point, "size": value(rect.size, inputs)])
    }

    func value(_ insets: LayoutInsets, _ inputs: Inputs = [], isDirectional: Bool = false) -> Value {
        let names: [Name] =
            isDirectional ? ["top", "leading", "bottom", "trailing"] : ["top", "left", "bottom", "right"]
        let fields = Dictionary(uniqueKeysWithValues: zip(names, insets.edges.map { Value.real($0, inputs) }))
        return record(isDirectional ? "NSDirectionalEdgeInsets" : "UIEdgeInsets", fields)
    }

    func value(_ color: LayoutColor?) -> Value {
        color.map {
            record(
                "UIColor",
                [
                    "_red": .real($0.red), "_green": .real($0.green), "_blue": .real($0.blue),
                    "_alpha": .real($0.alpha),
                ])
        } ?? .null
    }

    /// A case of one of UIKit's enums.
    func symbol(_ name: String, of shape: Shape) -> Value { .symbol(Symbol(Name(name), of: shape.type)) }
}

extension Call {
    /// The receiver, which is a view or a guide.
    var view: Instance { get throws { try need(receiver.object?.view == nil ? nil : receiver.object) } }
    var state: ViewState { get throws { try need(receiver.object?.view) } }

    /// An argument that is a view or a guide. A sample stands in for an unknown one.
    func view(_ index: Int) throws -> Instance {
        let object = try machine.resolved(self[index]).object
        return try need(object?.view == nil ? nil : object)
    }
}
