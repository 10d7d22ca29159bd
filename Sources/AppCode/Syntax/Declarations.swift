/// The `@interface` of an Objective-C class, or its implementation or a category.
struct ClassPart: Sendable {
    let name: String
    /// The line of its first word.
    let line: Int
    /// Only the interface names one.
    let superclass: String?
    let body: Range<Int>

    var isExtension: Bool { superclass == nil }
}

/// A property, a function or a constant, in a type or at the top of a file.
struct Member: Sendable {
    /// One of a function's parameters.
    struct Parameter {
        var label: String?
        let name: String
        var type: String?

    }

    /// Where a member gets its value.
    enum Value {
        /// From code elsewhere.
        case unknown
        /// From an expression.
        case initial(Range<Int>)
        /// From what the block that opens at an index returns.
        case computed(block: Int)

    }

    let name: String
    /// Its class, or nil for a global.
    let owner: String?
    /// Its tokens, from its name on.
    let range: Range<Int>
    var type: String?
    var value = Value.unknown
    /// Nil unless it is a function.
    var parameters: [Parameter]?
}

/// The types and members that a file declares, in order.
struct Declarations: Sendable {
    var types: [ClassPart] = []
    var members: [Member] = []
}
