import SourceSyntax

typealias Expression = SourceSyntax.Expression

/// A local variable or a parameter. Each points to the one declared before it, so a closure keeps just the last.
final class Variable {
    let name: Name
    var value: Value
    let shape: Shape
    let previous: Variable?
    /// For one that is computed.
    var getter: Function?

    init(_ name: Name, _ value: Value, shape: Shape, after previous: Variable?) {
        (self.name, self.value, self.shape, self.previous) = (name, value, shape, previous)
    }
}

/// One call of a function, an accessor or an initial value.
final class Frame {
    let context: Context
    let member: Member?
    /// `self`: an instance, or a type.
    var receiver: Value?
    var generics: [Name: Shape] = [:]
    /// Whether it is the code of one of the app's own views or controllers, and no helper. Findings point there.
    let isOwn: Bool

    init(_ context: Context, member: Member? = nil, receiver: Value? = nil, isOwn: Bool? = nil) {
        (self.context, self.member, self.receiver) = (context, member, receiver)
        self.isOwn =
            isOwn ?? context.owner.map { $0.isApps && $0.kind == .class && ($0.isView || $0.isController) }
            ?? false
    }

    /// What a generic parameter, or `Self`, stands for here.
    func generic(_ name: Name) -> Shape? {
        if let shape = generics[name] ?? receiver?.instance?.generics[name] { return shape }
        guard name == "Self" else { return nil }
        if case .type(let shape)? = receiver { return shape }
        return receiver?.instance.map { .named($0.type) }
    }
}

/// The names that a statement can see.
struct Scope {
    let frame: Frame
    var last: Variable?

    init(_ frame: Frame) { self.frame = frame }

    var context: Context { frame.context }

    subscript(name: Name) -> Variable? {
        var next = last
        while let variable = next, variable.name != name { next = variable.previous }
        return next
    }

    mutating func declare(_ name: Name, _ value: Value, as shape: Shape = .any) {
        last = Variable(name, value, shape: shape, after: last)
    }
}

/// How a statement ends.
enum Flow {
    case next
    case returned(Value)
    case broke(Name?)
    case continued(Name?)
    case fellThrough
}

/// Why code stopped before its end.
enum Halt: Error {
    /// The code threw, and may catch it. The error is `Machine.thrown`.
    case thrown
    /// `fatalError`, or the like.
    case trapped
    /// It went past a limit, which the words name.
    case limit(String)
}
