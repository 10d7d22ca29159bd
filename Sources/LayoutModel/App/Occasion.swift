/// When a fault shows. The raw values are the `when`s of the reports.
public struct Occasion: Hashable, Sendable {
    /// The name in reports, which `--fail-on` takes.
    public let rawValue: String

    /// On this screen and not on the baseline. Conflicts and ambiguity count here too.
    public static let screen: Occasion = Occasion(rawValue: "screen")
    /// On the baseline too.
    public static let design: Occasion = Occasion(rawValue: "design")
    /// In some translations, and not in the base language.
    public static let language: Occasion = Occasion(rawValue: "language")
    /// When a label gets longer data.
    public static let longText: Occasion = Occasion(rawValue: "long-text")
    /// When a view is hidden.
    public static let hidden: Occasion = Occasion(rawValue: "hidden")
    /// At a size that a table tries on a cell.
    public static let cellSize: Occasion = Occasion(rawValue: "cell-size")
    /// Under larger Dynamic Type.
    public static let textSize: Occasion = Occasion(rawValue: "text-size")

    /// Those that only `--stress` looks for.
    package static let stress: [Occasion] = [.longText, .hidden, .cellSize, .textSize]
    package static let all: [Occasion] = [.screen, .design, .language] + stress
}

extension Occasion: Codable {
    /// Reads its name.
    public init(from decoder: any Decoder) throws { rawValue = try String(from: decoder) }

    /// Writes its name.
    public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}
