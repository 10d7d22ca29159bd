/// A word that Swift's grammar knows.
enum Keyword: UInt8, CaseIterable, Sendable {
    // These are never names, unless they stand in backticks.
    case `as`, `associatedtype`, `break`, `case`, `catch`, `class`, `continue`, `default`, `defer`, `deinit`
    case `do`, `else`, `enum`, `extension`, `fallthrough`, `false`, `fileprivate`, `for`, `func`, `guard`,
        `if`
    case `import`, `in`, `inout`, `internal`, `is`, `let`, `nil`, `operator`, `precedencegroup`, `private`
    case `protocol`, `public`, `repeat`, `rethrows`, `return`, `static`, `struct`, `subscript`, `switch`
    case `throw`, `throws`, `true`, `try`, `typealias`, `var`, `where`, `while`

    /// Any other word, or no word at all.
    case plain

    // These are keywords only in their places.
    case actor, any, async, await, borrowing, consume, consuming, convenience, copy, didSet, discard
    case distributed, dynamic, each, final, get, indirect, infix, initializer, isolated, lazy, macro
    case mutating, nonisolated, nonmutating, of, open, optional, override, package, postfix, prefix, required
    case sending, set, some, unowned, unsafe, weak, willSet
    /// An accessor that the tree leaves out, such as `_modify`.
    case otherAccessor

    private static let byDigest: [UInt64: Keyword] = {
        let respelled: [Keyword: [String]] = [
            .plain: [], .initializer: ["init"], .borrowing: ["borrowing", "__shared", "_const"],
            .consuming: ["consuming", "__consuming", "__owned"],
            .otherAccessor: ["_read", "_modify", "unsafeAddress", "unsafeMutableAddress"],
        ]
        let pairs = allCases.flatMap { keyword in
            (respelled[keyword] ?? ["\(keyword)"]).map { (Name($0).digest, keyword) }
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }()

    init(_ word: ArraySlice<UInt8>) {
        self = word.first?.isCapital == true ? .plain : Self.byDigest[Name.digest(of: word)] ?? .plain
    }

    var isReserved: Bool { rawValue < Self.plain.rawValue }

    /// Whether it can stand between the parameters and the arrow of a function.
    var isEffect: Bool { self == .async || self == .throws || self == .rethrows }
}
