/// The terms of an expression. The first four are held in place, so a layout's constraint allocates nothing.
struct TermList: RandomAccessCollection, Sendable {
    typealias Term = (variable: Variable, coefficient: Double)

    private static var unused: Term { (Variable(index: 0), 0) }

    private var head = (Self.unused, Self.unused, Self.unused, Self.unused)
    private var tail: [Term]?
    private(set) var endIndex = 0

    var startIndex: Int { 0 }

    @inline(__always)
    subscript(position: Int) -> Term {
        switch position {
        case 0: head.0
        case 1: head.1
        case 2: head.2
        case 3: head.3
        default: tail?[position - 4] ?? Self.unused
        }
    }

    @inline(__always)
    mutating func append(_ variable: Variable, _ coefficient: Double) {
        switch endIndex {
        case 0: head.0 = (variable, coefficient)
        case 1: head.1 = (variable, coefficient)
        case 2: head.2 = (variable, coefficient)
        case 3: head.3 = (variable, coefficient)
        case 4: tail = [(variable, coefficient)]
        default: tail?.append((variable, coefficient))
        }
        endIndex += 1
    }

    @inline(__always)
    mutating func multiply(by factor: Double) {
        head.0.1 *= factor
        head.1.1 *= factor
        head.2.1 *= factor
        head.3.1 *= factor
        if endIndex > 4 { tail = tail?.map { ($0, $1 * factor) } }
    }
}
