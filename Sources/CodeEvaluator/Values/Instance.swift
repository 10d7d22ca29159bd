import SourceSyntax

/// An object, or the storage of a struct. A property gets its initial value when it is first read.
final class Instance {
    let type: TypeInfo
    var fields: [Name: Value] = [:]
    /// What its type's generic parameters stand for.
    var generics: [Name: Shape] = [:]
    /// What an intrinsic keeps in it: a font, an anchor, a constraint and so on.
    var payload: Any?
    /// Set for a view, and for a layout guide.
    var view: ViewState?
    /// Whether code that is not run may have set its properties: the class being checked, and what a singleton holds.
    var isOpen = false
    /// The storyboard or the xib whose controller or File's Owner it is, and whether its outlets have been loaded from any.
    var nibSource: NibSource?
    var hasLoadedNib = false

    init(_ type: TypeInfo, payload: Any? = nil) { (self.type, self.payload) = (type, payload) }

    func copy() -> Instance {
        let copy = Instance(type, payload: payload)
        (copy.fields, copy.generics) = (fields, generics)
        return copy
    }
}

/// A value that only the running app has. It matters only if it reaches something that moves a frame.
final class Unknown {
    /// How code came by it, such as `model.user.name`. One path has one answer in a run.
    let path: String
    var shape: Shape
    /// Whether it is the `!` of what its path names.
    var isNegated = false
    /// Whether it is a number that is known to be above 0.
    var isPositive = false
    /// Whether it stands for the app's data, and not for code whose source is absent.
    var isData = true
    /// The view that gave it out, as `view.pin` does, and that a call on it may therefore change.
    var holder: Instance?
    /// The members that have been read or set.
    var members: [Name: Value] = [:]
    /// What stands in for it, once something had to.
    var sample: Value?

    init(_ path: String, _ shape: Shape = .any) {
        (self.path, self.shape) = (path.utf8.count > 200 ? "…" + path.suffix(150) : path, shape)
    }
}

/// A `.member` whose type is not known yet, with what follows it; or a case of one of UIKit's enums.
final class Symbol {
    /// What is done with the member before it.
    enum Step {
        case member(Name)
        case call(Name?, [Passed])
    }

    let name: Name
    let steps: [Step]
    /// Set for a case of one of UIKit's enums.
    let type: TypeInfo?

    init(_ name: Name, steps: [Step] = [], of type: TypeInfo? = nil) {
        (self.name, self.steps, self.type) = (name, steps, type)
    }
}

/// Something that can be called.
final class Function {
    /// What a call runs.
    enum Body {
        case closure(Closure, Scope)
        /// That of a local variable.
        case getter(Block, Scope)
        case keyPath(Expression, Scope)
        /// A method with its receiver, or a function. A local one has the scope that it was declared in.
        case members([Member], receiver: Value?, Scope? = nil)
        /// A method that is named on its type, as `UIView.addSubview`, or an initialiser.
        case named(Name, of: Value)
        case `operator`(Name)
        /// The argument of an `@autoclosure`.
        case constant(Value)
    }

    let body: Body
    /// The result builder that gathers the closure's statements.
    var builder: TypeInfo?

    init(_ body: Body) { self.body = body }
}

/// One argument, evaluated.
struct Passed {
    var label: Name?
    var value: Value
    var isTrailing = false
    /// The type that its variable is declared with, by which Swift chooses among overloads.
    var declared: TypeInfo?
    /// For an `inout` argument, what takes its new value.
    var writeBack: ((Value) throws -> Void)?

    init(_ label: Name? = nil, _ value: Value) { (self.label, self.value) = (label, value) }
}
