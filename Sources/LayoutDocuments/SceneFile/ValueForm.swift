import LayoutModel
import TextFiles

/// How a scene file spells one type of value.
struct ValueForm<Value: Sendable>: Sendable {
    let read: @Sendable (JSONValue, _ what: String) throws(LayoutError) -> Value
    let write: @Sendable (Value) -> JSONOutput

    /// The same, with `null` for none.
    var optional: ValueForm<Value?> {
        ValueForm<Value?> { json, what throws(LayoutError) in
            json.isNull ? nil : try read(json, what)
        } write: {
            $0.map(write) ?? .null
        }
    }

    /// One of some words. The first word for a value is the one that is written.
    static func named(_ choices: [(String, Value)]) -> Self where Value: Equatable {
        Self { json, what throws(LayoutError) in
            let name = try json.string(what)
            guard let choice = choices.first(where: { $0.0 == name }) else {
                throw json.unknownName(name, for: what, among: choices.map(\.0))
            }
            return choice.1
        } write: { value in
            choices.first { $0.1 == value }.map { .string($0.0) } ?? .null
        }
    }

    static func choice() -> Self where Value: CaseIterable & RawRepresentable<String> & Equatable {
        named(Value.allCases.map { ($0.rawValue, $0) })
    }

    /// A fixed count of numbers, as a list or as an object with these keys.
    fileprivate static func numbers(
        _ names: [String], make: @escaping @Sendable ([Double]) -> Value,
        parts: @escaping @Sendable (Value) -> [Double]
    ) -> Self {
        Self { json, what throws(LayoutError) in
            var numbers: [Double] = []
            numbers.reserveCapacity(names.count)
            for part in try json.parts(what, names) { numbers.append(try part.number(what)) }
            return make(numbers)
        } write: {
            .array(parts($0).map(JSONOutput.number))
        }
    }
}

extension ValueForm<Double> {
    static let number = Self(read: { json, what throws(LayoutError) in try json.number(what) }) {
        .number($0)
    }

    static let spacing = Self { json, what throws(LayoutError) in
        json.isString && (try? json.string(what)) == "system"
            ? StackSettings.systemSpacing : try json.number(what)
    } write: {
        .number($0)
    }
}

extension ValueForm<Int> {
    static let integer = Self { json, what throws(LayoutError) in
        try json.integer(what)
    } write: {
        .number(Double($0))
    }
}

extension ValueForm<Bool> {
    static let bool = Self(read: { json, what throws(LayoutError) in try json.bool(what) }) { .bool($0) }
}

extension ValueForm<String> {
    static let string = Self(read: { json, what throws(LayoutError) in try json.string(what) }) {
        .string($0)
    }
}

extension ValueForm<[String]> {
    static let strings = Self(read: { json, what throws(LayoutError) in try json.strings(what) }) {
        .strings($0)
    }
}

extension ValueForm<AxisPair<Double>> {
    static let pair = numbers(["horizontal", "vertical"]) {
        AxisPair(horizontal: $0[0], vertical: $0[1])
    } parts: {
        [$0.horizontal, $0.vertical]
    }

    /// Each part is a length, `null` for none, or `"auto"` for the measured one.
    static let intrinsicSize = Self { json, what throws(LayoutError) in
        func length(_ part: JSONValue) throws(LayoutError) -> Double {
            if part.isNull { return ViewRecord.noIntrinsic }
            if part.isString, try part.string(what) == "auto" { return ViewRecord.measured }
            let length = try part.number(what)
            guard length >= 0 else { throw part.error("\(what) cannot be negative. Use null for no size.") }
            return length
        }
        let parts = json.isNull ? [json, json] : try json.parts(what, ["width", "height"])
        return AxisPair(horizontal: try length(parts[0]), vertical: try length(parts[1]))
    } write: {
        .array(
            [$0.horizontal, $0.vertical].map {
                $0 == ViewRecord.measured
                    ? .string("auto") : $0 == ViewRecord.noIntrinsic ? .null : .number($0)
            })
    }
}

extension ValueForm<LayoutSize> {
    static let size = numbers(["width", "height"]) {
        LayoutSize(width: $0[0], height: $0[1])
    } parts: {
        [$0.width, $0.height]
    }
}

extension ValueForm<LayoutRect> {
    static let rect = numbers(["x", "y", "width", "height"]) {
        LayoutRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
    } parts: {
        [$0.x, $0.y, $0.width, $0.height]
    }
}

extension ValueForm<LayoutInsets> {
    static let insets = Self(read: { json, what throws(LayoutError) in try json.insets(what) }) {
        .insets($0)
    }
}

extension ValueForm<SizeClassSet> {
    static let sizeClasses = Self { json, what throws(LayoutError) in
        try json.sizeClasses(what)
    } write: {
        .sizeClasses($0)
    }
}

extension ValueForm<LayoutColor> {
    static let color = Self { json, what throws(LayoutError) in
        guard let color = LayoutColor(hex: try json.string(what)) else {
            throw json.mismatch(what, "a colour written as #rrggbb or #rrggbbaa")
        }
        return color
    } write: {
        .string($0.hex)
    }
}

extension ValueForm<ViewPicture> {
    private static let mode = ValueForm<ViewPicture.Mode>.named(
        ViewPicture.Mode.named.map { ($0.name, $0.mode) })

    static let picture = Self { json, what throws(LayoutError) in
        let object = try json.object(what, keys: ["mode", "size", "ink"])
        var picture = ViewPicture(mode: .stretch, size: nil, ink: nil)
        if let value = object["mode"] { picture.mode = try mode.read(value, "'mode'") }
        if let value = object["size"] { picture.size = try ValueForm<LayoutSize>.size.read(value, "'size'") }
        if let value = object["ink"] { picture.ink = try ValueForm<LayoutRect>.rect.read(value, "'ink'") }
        return picture
    } write: {
        .given([
            "mode": mode.write($0.mode), "size": $0.size.map(ValueForm<LayoutSize>.size.write),
            "ink": $0.ink.map(ValueForm<LayoutRect>.rect.write),
        ])
    }
}

extension ValueForm<Autoresizing> {
    private static let parts = Autoresizing.parts.map { ($0.name, $0.part) }

    static let autoresizing = Self { json, what throws(LayoutError) in
        var mask: Autoresizing = []
        for part in try json.array(what) { mask.formUnion(try named(parts).read(part, what)) }
        return mask
    } write: { mask in
        .array(parts.filter { mask.contains($0.1) }.map { .string($0.0) })
    }
}
