import Foundation
import SourceSyntax

extension Intrinsics {
    static let numbers: [String: Intrinsic] = [
        "BinaryInteger.init": { call in
            if case .text(let text) = call[0], !text.hasSample {
                return Int(text.string).map(Value.integer) ?? .null
            }
            let number = try call.number(call[0])
            return .number(
                try call.need(
                    number.value.isFinite
                        ? Number(number.value.rounded(.towardZero), .integer, number.inputs) : nil))
        },
        "FloatingPoint.init": { call in
            if case .text(let text) = call[0], !text.hasSample {
                return Double(text.string).map { .real($0) } ?? .null
            }
            // `CGFloat(7 / 2)` divides integers.
            return .number(try call.number(call[0]).settled.asReal)
        },
        "Numeric.rounded": { call in
            let rules: [String: FloatingPointRoundingRule] = [
                "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
                "toNearestOrEven": .toNearestOrEven,
            ]
            let number = try call.number(call.receiver)
            return .real(
                number.value.rounded(rules[call[0].caseName ?? ""] ?? .toNearestOrAwayFromZero), number.inputs
            )
        },
        ".abs": { call in
            var number = try call.number(call[0])
            (number.value, number.whole) = (abs(number.value), Int32(clamping: number.whole.magnitude))
            return .number(number)
        },
        ".pow": { call in
            let (base, exponent) = (try call.number(call[0]), try call.number(call[1]))
            return .real(pow(base.value, exponent.value), base.inputs.union(exponent.inputs))
        },
        ".min": { try $0.extreme(by: "<") },
        ".max": { try $0.extreme(by: ">") },
        "._case": { .symbol(Symbol(Name(try $0.string(0)))) },
        ".fatalError": { _ in throw Halt.trapped },
        ".type": { call in
            guard let type = call.machine.types(of: call[0]).first else { throw Call.Unusable() }
            return .type(.named(type))
        },
    ]
}

extension Call {
    /// A number, with the inputs that its result must take over.
    fileprivate func number(_ value: Value) throws -> Number {
        var value = value
        if case .symbol(let symbol) = value { value = try machine.numberNamed(by: symbol) ?? value }
        guard case .number(let number) = value else { throw Unusable() }
        return number
    }

    /// The least or the greatest argument. For numbers this is no branch: the result takes the inputs of them all.
    fileprivate func extreme(by comparison: String) throws -> Value {
        let all = try [self[0]] + machine.elements(of: self[1])
        guard !all.contains(where: \.isUnknown) else { return try need(all.first(where: \.isUnknown)) }
        let numbers = try all.map(number)
        let isReal = numbers.contains { $0.kind == .real }
        var best = try need(numbers.min { comparison == "<" ? $0.value < $1.value : $0.value > $1.value })
        best.inputs = Inputs(numbers.map(\.inputs))
        return .number(isReal ? best.asReal : best)
    }
}

extension Inputs {
    init(_ parts: [Inputs]) { self = parts.reduce([]) { $0.union($1) } }
}
