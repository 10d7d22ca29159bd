import LayoutModel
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
    /// The translation that the scene's text is in, which only labels the results.
    package var language: String?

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

    /// These settings, on a screen.
    package func environment(on device: Device) -> LayoutEnvironment {
        LayoutEnvironment(
            device: device, isRightToLeft: isRightToLeft, textSize: textSize, language: language)
    }

    /// The same measurer and solver, with the settings of an environment.
    package func adopting(_ environment: LayoutEnvironment) -> LayoutOptions {
        var options = self
        options.isRightToLeft = environment.isRightToLeft
        options.textSize = environment.textSize
        options.language = environment.language
        return options
    }
}
