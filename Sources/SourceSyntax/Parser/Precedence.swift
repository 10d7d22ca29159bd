/// The standard library's precedence groups, from the loosest to the tightest.
enum Precedence: UInt8, Comparable {
    case assignment, arrow, ternary, disjunction, conjunction, comparison, coalescing, casting, range
    case addition, multiplication, shift
    /// Tighter than any operator.
    case operand

    private static let byOperator: [Name: Precedence] = {
        let groups: [Precedence: [Name]] = [
            .assignment: [
                "*=", "/=", "%=", "+=", "-=", "<<=", ">>=", "&=", "|=", "^=", "&*=", "&+=", "&-=", "&<<=",
                "&>>=", ".&=", ".|=", ".^=",
            ],
            .disjunction: ["||", ".|", ".^"],
            .conjunction: ["&&", ".&"],
            .comparison: [
                "<", "<=", ">", ">=", "==", "!=", "===", "!==", "~=", ".<", ".<=", ".>", ".>=", ".==", ".!=",
            ],
            .coalescing: ["??"],
            .range: ["...", "..<"],
            .multiplication: ["*", "/", "%", "&", "&*"],
            .shift: ["<<", ">>", "&<<", "&>>"],
        ]
        return Dictionary(uniqueKeysWithValues: groups.flatMap { group, names in names.map { ($0, group) } })
    }()

    /// An operator that the standard library does not have binds as `+` does.
    init(of name: Name) { self = Self.byOperator[name] ?? .addition }

    /// The loosest group that the right side of one of its operators may have outside parentheses.
    var rightSide: Precedence {
        switch self {
        case .assignment, .arrow, .ternary, .coalescing: self
        default: Precedence(rawValue: rawValue + 1) ?? .operand
        }
    }

    static func < (left: Precedence, right: Precedence) -> Bool { left.rawValue < right.rawValue }
}
