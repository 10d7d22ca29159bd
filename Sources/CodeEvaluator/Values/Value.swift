import SourceSyntax

/// What an expression gives. An optional that is not nil is just its value.
enum Value {
    case null
    case void
    case bool(Bool, Inputs = [])
    case number(Number)
    case text(Text)
    /// Also a set, and the options of one of UIKit's option sets.
    case array([Value])
    /// In the order that its keys were added.
    case dictionary([(key: Value, value: Value)])
    indirect case tuple([Value], labels: [Name?])
    indirect case range(Value?, Value?, isClosed: Bool)
    /// A struct. Its instance is copied before it is changed.
    case record(Instance)
    case object(Instance)
    indirect case enumCase(Member, payload: [Value])
    case symbol(Symbol)
    case function(Function)
    indirect case type(Shape)
    case unknown(Unknown)

    static func real(_ value: Double, _ inputs: Inputs = []) -> Value {
        .number(Number(value, .real, inputs))
    }

    static func integer(_ value: Int) -> Value { .number(Number(Double(value), .integer)) }

    static func string(_ value: String) -> Value { .text(Text(value)) }

    var isNull: Bool { if case .null = self { true } else { false } }

    var isUnknown: Bool { if case .unknown = self { true } else { false } }

    var isCollection: Bool {
        switch self {
        case .array, .dictionary: true
        default: false
        }
    }

    /// The instance of a class.
    var object: Instance? { if case .object(let instance) = self { instance } else { nil } }

    /// The instance of a class or of a struct.
    var instance: Instance? {
        switch self {
        case .object(let instance), .record(let instance): instance
        default: nil
        }
    }

    /// The name of a case, or of a member such as `.vertical`.
    var caseName: String? {
        switch self {
        case .enumCase(let member, _): member.name.text
        case .symbol(let symbol): symbol.name.text
        default: nil
        }
    }

    /// The names in an option set, such as `[.flexibleWidth, .flexibleHeight]`.
    var optionNames: [String] {
        if case .array(let options) = self {
            options.compactMap(\.caseName)
        } else {
            caseName.map { [$0] } ?? []
        }
    }
}

/// The parts of an environment that a value comes from. A run is repeated only where those that it used differ.
package struct Inputs: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The size, the safe area and the margins.
    package static let screen = Inputs(rawValue: 1 << 0)
    static let pixelScale = Inputs(rawValue: 1 << 1)
    /// Phone or pad.
    static let idiom = Inputs(rawValue: 1 << 2)
    static let sizeClasses = Inputs(rawValue: 1 << 3)
    static let system = Inputs(rawValue: 1 << 4)
    package static let textSize = Inputs(rawValue: 1 << 5)
    static let direction = Inputs(rawValue: 1 << 6)
    package static let language = Inputs(rawValue: 1 << 7)

    /// What the size of some content rests on.
    static let content: Inputs = [.textSize, .language]
    /// What a solved frame rests on.
    static let layout: Inputs = [.screen, .textSize, .language, .direction]
}

/// What the branches of a run took from its environment. Wherever that is the same, the same lines run.
package struct Branching: Sendable {
    /// What they asked for themselves.
    package var inputs: Inputs = []
    /// Whether any went by a frame or by the size of some text.
    package var isByMeasure = false
}

/// A number of any of Swift's types.
struct Number {
    /// What is known of its type.
    enum Kind: UInt8 {
        /// Made of integer literals alone, so that where it is used decides: `1 / 2` is 0.5 or 0.
        case literal
        case integer, real
    }

    var value: Double { didSet { follows = 0 } }
    /// What a literal is if it turns out to be an integer.
    var whole: Int32
    var kind: Kind
    var inputs: Inputs { didSet { follows = 0 } }
    /// If not 0, it is some view's width or height plus a constant. This is then that length's `ViewState.mark`.
    var follows: UInt16 = 0

    init(_ value: Double, _ kind: Kind, _ inputs: Inputs = []) {
        whole = abs(value) < 2e9 ? Int32(value) : 0
        (self.value, self.kind, self.inputs) = (
            value, kind == .literal && abs(value) >= 2e9 ? .integer : kind, inputs
        )
    }

    /// The number once it is known to be an integer, unless it is a real already.
    var settled: Number { kind == .literal ? Number(Double(whole), .integer, inputs) : self }

    var asReal: Number { kind == .real ? self : Number(value, .real, inputs) }

    /// Whether no layout has any say in it.
    var isFixed: Bool { inputs.isDisjoint(with: .layout) }

    /// An index or a count, which is kept far from overflowing.
    var count: Int { settled.value.isNaN ? 0 : Int(max(-1e15, min(1e15, settled.value))) }
}
