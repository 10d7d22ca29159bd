import LinearConstraints
import TextMetrics

/// What a layout depends on besides the scene and the screen.
public struct LayoutOptions: Sendable {
    /// Whether leading is the right edge.
    public var isRightToLeft: Bool
    /// The Dynamic Type category, which fonts with a text style follow.
    public var textSize: TextSizeCategory
    /// What measures text.
    public var measurer: any TextMeasurer
    /// The solver's strategy, and the time limit for one layout.
    public var solver: SolverOptions

    /// Creates options.
    public init(
        isRightToLeft: Bool = false, textSize: TextSizeCategory = .l,
        measurer: any TextMeasurer = SystemTextMeasurer(), solver: SolverOptions = SolverOptions()
    ) {
        self.isRightToLeft = isRightToLeft
        self.textSize = textSize
        self.measurer = measurer
        self.solver = solver
    }
}
