/// What one run of one class may use. Past a limit the class is partial, and the others are not affected.
package enum EvaluationLimits {
    /// Expressions, statements and copied elements. The largest real screens take about a tenth.
    package static let steps = 1_000_000
    /// The share of one call that is given no view. Past it, only the call's result is unknown.
    static let stepsWithoutViews = 30_000
    /// The share of each method that is only surveyed, and of them all.
    static let surveySteps = (each: 10_000, all: 150_000)
    /// Calls within calls.
    package static let calls = 100
    /// Expressions, blocks and values within one another, across all calls.
    static let nesting = 1500
    /// The stack that holds so many, with room to spare in a debug build.
    static let stackBytes = 256 << 20
    /// The elements of one collection.
    package static let elements = 10_000
    /// The bytes of one text.
    package static let textBytes = 100_000
    /// The views, guides and constraints of one run.
    package static let items = 20_000
    /// What a layout costs in steps, for each view.
    static let stepsPerSolvedView = 20
    /// The states that are kept beside the most ordinary one, and the runs that look for them.
    package static let states = (kept: 4, tried: 10)
}
