extension Number {
    /// The result of one of Swift's own operators, or nil for any other. What would trap in Swift gives nil too.
    func applying(_ name: String, _ other: Number) -> Value? {
        let kind: Kind =
            self.kind == .real || other.kind == .real ? .real : self.kind == other.kind ? self.kind : .integer
        let (left, right) = kind == .integer ? (settled.value, other.settled.value) : (value, other.value)
        let inputs = inputs.union(other.inputs)
        func result(_ compute: (Double, Double) -> Double, whole: ((Double, Double) -> Double)? = nil)
            -> Value?
        {
            func integer(_ left: Double, _ right: Double) -> Double {
                whole?(left, right) ?? compute(left, right)
            }
            let value = kind == .integer ? integer(left, right) : compute(left, right)
            guard kind == .real || abs(value) < 1e19 else { return nil }
            var number = Number(value, kind, inputs)
            if kind == .literal {
                number.whole = Number(integer(Double(self.whole), Double(other.whole)), .integer).whole
            }
            number.follows =
                other.isFixed && (name == "+" || name == "-")
                ? follows : isFixed && name == "+" ? other.follows : 0
            return .number(number)
        }
        func bits(_ compute: (Int, Int) -> Int) -> Value? {
            kind == .real ? nil : .number(Number(Double(compute(count, other.count)), .integer, inputs))
        }
        switch name {
        case "+", "&+": return result(+)
        case "-", "&-": return result(-)
        case "*", "&*": return result(*)
        case "/": return result(/) { ($0 / $1).rounded(.towardZero) }
        case "%": return result { $0.truncatingRemainder(dividingBy: $1) }
        case "==": return .bool(left == right, inputs)
        case "!=": return .bool(left != right, inputs)
        case "<": return .bool(left < right, inputs)
        case "<=": return .bool(left <= right, inputs)
        case ">": return .bool(left > right, inputs)
        case ">=": return .bool(left >= right, inputs)
        case "&": return bits(&)
        case "|": return bits(|)
        case "^": return bits(^)
        case "<<": return bits(<<)
        case ">>": return bits(>>)
        default: return nil
        }
    }
}
