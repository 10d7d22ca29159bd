/// An unknown of a ``LinearSystem``. Variables are ordered as they were added.
public struct Variable: Hashable, Comparable, Sendable {
    package let index: Int32
    /// A digest of the name, by which a system notices a variable of another system. Zero is not checked.
    let stamp: UInt32

    package init(index: Int32) {
        self.init(index: index, stamp: 0)
    }

    init(index: Int32, stamp: UInt32) {
        self.index = index
        self.stamp = stamp
    }

    /// Whether two values are the same variable.
    public static func == (left: Variable, right: Variable) -> Bool { left.index == right.index }

    /// Whether `left` was added before `right`.
    public static func < (left: Variable, right: Variable) -> Bool { left.index < right.index }

    /// Hashes the variable's place in its system.
    public func hash(into hasher: inout Hasher) { hasher.combine(index) }

    static func stamp(of name: String) -> UInt32 {
        var name = name
        return name.withUTF8 { $0.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } } | 1
    }
}

/// What a variable measures. A length is never negative, and is settled before positions in a tie.
package enum VariableKind: UInt8, BitwiseCopyable, Sendable {
    case length, position
}
