/// How much of its designed length each part of a layout keeps on one screen. 1 leaves a part alone.
///
/// `ScaleFactors(verticalGaps: 0.6)` brings a gap of 40 pt below a title down to 24, and changes nothing else.
public struct ScaleFactors: Hashable, Sendable, CustomStringConvertible {
    /// Multiplies constants between two horizontal positions, the spacing of rows, and left and right margins.
    public var horizontalGaps: Double
    /// Multiplies constants between two vertical positions, the spacing of columns, and top and bottom margins.
    public var verticalGaps: Double
    /// Multiplies widths, heights and images.
    public var sizes: Double
    /// Multiplies font sizes.
    public var fonts: Double
    /// Multiplies fixed widths once more, and leaves heights and images alone.
    public var widths: Double

    /// Creates factors. Each must lie between 0.01 and 100.
    public init(
        horizontalGaps: Double = 1, verticalGaps: Double = 1, sizes: Double = 1, fonts: Double = 1,
        widths: Double = 1
    ) {
        self.horizontalGaps = horizontalGaps
        self.verticalGaps = verticalGaps
        self.sizes = sizes
        self.fonts = fonts
        self.widths = widths
    }

    package init(all factor: Double) {
        self.init(horizontalGaps: factor, verticalGaps: factor, sizes: factor, fonts: factor)
    }

    /// The factors that change nothing.
    public static let unscaled: ScaleFactors = ScaleFactors()

    /// The factors that are not 1, to three places, as in `vertical gaps 0.6, sizes 0.9`, or `zoom 0.8` for all alike.
    public var description: String {
        if self != .unscaled, self == ScaleFactors(all: sizes) {
            return "zoom \((sizes * 1000).rounded() / 1000)"
        }
        let changed = Part.allCases.filter { self[$0] != 1 }.map {
            "\($0.words) \((self[$0] * 1000).rounded() / 1000)"
        }
        return changed.isEmpty ? "unscaled" : changed.joined(separator: ", ")
    }

    /// One of the factors. The raw values are the keys of a plan file.
    package enum Part: String, CaseIterable, Sendable {
        case horizontalGaps, verticalGaps, sizes, fonts, widths

        package var words: String {
            switch self {
            case .horizontalGaps: "horizontal gaps"
            case .verticalGaps: "vertical gaps"
            case .widths, .sizes, .fonts: rawValue
            }
        }
    }

    /// What multiplies a fixed width, or else a fixed height.
    package func length(isWidth: Bool) -> Double { isWidth ? sizes * widths : sizes }

    package static var range: ClosedRange<Double> { 0.01...100 }

    package var isInRange: Bool { Part.allCases.allSatisfy { Self.range.contains(self[$0]) } }

    package subscript(part: Part) -> Double {
        get {
            switch part {
            case .horizontalGaps: horizontalGaps
            case .verticalGaps: verticalGaps
            case .widths: widths
            case .sizes: sizes
            case .fonts: fonts
            }
        }
        set {
            switch part {
            case .horizontalGaps: horizontalGaps = newValue
            case .verticalGaps: verticalGaps = newValue
            case .widths: widths = newValue
            case .sizes: sizes = newValue
            case .fonts: fonts = newValue
            }
        }
    }
}
