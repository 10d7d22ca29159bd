import LayoutEngine
import LayoutModel
import SourceSyntax

/// One run of an app's code, in one environment and one state. It has a heap of its own, so runs never affect each other.
final class Machine {
    let program: Program
    let environment: LayoutEnvironment
    let options: LayoutOptions
    var decisions: Decisions
    /// The views and constraints that the code has made.
    let views = ViewStore()
    /// The parts of the environment that have decided a branch, or reached a view.
    var inputs: Inputs = []
    /// What has decided which lines run.
    var branching = Branching()
    /// Set while code is only surveyed for what it may do.
    var survey: Survey?
    /// The line of the app's own view code that is running, or that called the helper which is.
    var site = Site()
    /// The file of the app that is running, whether or not it is a helper's.
    var file = Interfaces.file
    /// Static and global variables.
    var statics: [ObjectIdentifier: Value] = [:]
    /// The functions that have run.
    var called: Set<ObjectIdentifier> = []
    /// The properties that have been assigned.
    var written: Set<ObjectIdentifier> = []
    /// Whether the run has gone past a limit, so that only its scene is still to be read.
    var isSpent = false
    /// Whether the app's classes are asked for their sizes. They are not once that too has gone past a limit.
    var asksOverrides = true
    /// The closures that went to code which is not run.
    var keptClosures: [Function] = []
    /// The error that is being thrown.
    var thrown = Value.void
    /// Whether the code reached a `fatalError`, so that the app cannot be in this state.
    var hasTrapped = false
    /// What the statements of a result builder have given so far.
    var gathered: [Value]?
    /// How many initial values of static variables are being worked out.
    var staticDepth = 0
    private(set) var steps = 0
    private var stepLimit = EvaluationLimits.steps
    private var isRationed = true
    private var nesting = 0
    private var callDepth = 0
    /// What may be part of a cycle, and is emptied when the run ends.
    private var instances: [Instance] = []
    private var unknowns: [Unknown] = []
    private var captured: [Variable] = []

    init(
        _ program: Program, in environment: LayoutEnvironment, options: LayoutOptions,
        choosing choices: [String: Int] = [:]
    ) {
        (self.program, self.environment, self.options) = (program, environment, options.adopting(environment))
        decisions = Decisions(forced: choices)
    }

    deinit {
        for instance in instances { (instance.fields, instance.payload, instance.view) = ([:], nil, nil) }
        for unknown in unknowns { (unknown.members, unknown.sample) = ([:], nil) }
        for variable in captured { (variable.value, variable.getter) = (.void, nil) }
    }

    /// Notes that some parts of the environment decide which lines run.
    func decide(by parts: Inputs) {
        inputs.formUnion(parts)
        if parts.isSuperset(of: .content) {
            branching.isByMeasure = true
        } else {
            branching.inputs.formUnion(parts)
        }
    }

    /// Counts some work against the limit on steps.
    func charge(_ work: Int = 1) throws {
        steps += work
        if steps > stepLimit { throw Halt.limit("\(EvaluationLimits.steps) steps") }
    }

    /// Counts a collection that is about to be made.
    func charge(elements count: Int) throws {
        if count > EvaluationLimits.elements {
            throw Halt.limit("\(EvaluationLimits.elements) elements in a collection")
        }
        try charge(count / 4)
    }

    func checked(_ text: Text) throws -> Value {
        let size = text.string.utf8.count
        if size > EvaluationLimits.textBytes {
            throw Halt.limit("\(EvaluationLimits.textBytes) bytes in a text")
        }
        try charge(size / 32)
        return .text(text)
    }

    /// Takes one step into something nested. `leave()` follows, unless this throws.
    func enter() throws {
        try charge()
        if nesting >= EvaluationLimits.nesting {
            throw Halt.limit("\(EvaluationLimits.calls) calls within calls")
        }
        nesting += 1
    }

    func leave() { nesting -= 1 }

    /// Runs code in a frame, and then goes back to the line that called it.
    func inside<Result>(_ frame: Frame, _ body: () throws -> Result) throws -> Result {
        let isCounted = !frame.context.isBuiltIn
        if callDepth >= EvaluationLimits.calls {
            throw Halt.limit("\(EvaluationLimits.calls) calls within calls")
        }
        let before = (site, file, gathered)
        gathered = nil
        if isCounted { (callDepth, file) = (callDepth + 1, frame.context.file) }
        defer {
            if isCounted { callDepth -= 1 }
            (file, gathered) = (before.1, before.2)
        }
        // After a limit, the site stays at the line that passed it.
        let result = try body()
        site = before.0
        return result
    }

    /// Runs code with at most some of the steps that are left. Gives nil if it passes a limit, but not the run's own.
    func rationing<Result>(to share: Int, _ body: () throws -> Result) throws -> Result? {
        let (outer, start) = (stepLimit, site)
        if isRationed { stepLimit = min(outer, steps + share) }
        defer { stepLimit = outer }
        do { return try body() } catch Halt.limit where steps <= outer {
            site = start
            return nil
        }
    }

    /// Runs code whose result other runs share, with steps of its own.
    func outsideLimit<Result>(_ body: () throws -> Result) throws -> Result {
        let before = (steps, stepLimit, isRationed)
        defer { (steps, stepLimit, isRationed) = before }
        isRationed = false
        allow(steps: EvaluationLimits.steps)
        return try body()
    }

    /// Lets the code take some more steps from here, whatever it has used.
    func allow(steps more: Int) { stepLimit = steps + more }

    func reach(line: Int, in scope: Scope) {
        if scope.frame.isOwn { site = Site(file: scope.context.file, line: line) }
    }

    func track(_ instance: Instance) -> Instance {
        instances.append(instance)
        return instance
    }

    func track(_ unknown: Unknown) { if unknown.members.isEmpty { unknowns.append(unknown) } }

    /// A closure may be stored in a variable that it sees.
    func track(_ scope: Scope) { if let last = scope.last { captured.append(last) } }
}

/// A line of the app.
struct Site {
    var file: SwiftFile?
    var line = 0

    var place: Place { Place(file: file?.path, line: line) }
}
