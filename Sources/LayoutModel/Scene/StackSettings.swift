import TextMetrics

/// How a stack shares out its length, as in `UIStackView.Distribution`.
public enum StackDistribution: String, CaseIterable, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
}

/// How a stack lines up its views across its axis, as in `UIStackView.Alignment`.
public enum StackAlignment: String, CaseIterable, Sendable {
    case fill, leading, center, trailing, firstBaseline, lastBaseline

    /// `leading`, as a horizontal stack calls it.
    public static let top: StackAlignment = .leading
    /// `trailing`, as a horizontal stack calls it.
    public static let bottom: StackAlignment = .trailing
}

/// What a stack view is told.
package struct StackSettings: Hashable, Sendable {
    /// UIKit's standard gap between siblings.
    package static var systemSpacing: Double { 8 }

    package var axis = LayoutAxis.horizontal
    package var distribution = StackDistribution.fill
    package var alignment = StackAlignment.fill
    package var spacing = 0.0
    /// Whether it arranges its views inside its layout margins.
    package var usesMargins = false
    /// Whether a vertical stack measures its spacing from baseline to baseline.
    package var isBaselineRelative = false

    package init() {}

    /// A spacing as UIKit takes it, where the least positive `Float` asks for the standard gap.
    package static func points(forSpacing spacing: Double) -> Double {
        spacing == Double(Float.leastNormalMagnitude)
            ? systemSpacing : spacing == Double(Float.greatestFiniteMagnitude) ? 0 : spacing
    }

    /// The standard gap down to a view from the one above it. A font is given for a side that is a baseline.
    package static func systemSpacing(
        toBaselineOf lower: TextFont?, fromBaselineOf upper: TextFont?, measurer: any TextMeasurer
    ) -> Double {
        let above = upper.map { measurer.metrics(of: $0).descender } ?? 0
        guard let lower else { return (systemSpacing + above).rounded(.up) }
        let metrics = measurer.metrics(of: lower)
        let gap =
            upper == nil ? systemSpacing : lower.leading.map { $0 - metrics.lineHeight } ?? metrics.lineGap
        return (metrics.ascender + gap + above).rounded(.up)
    }

    /// An alignment as Xcode spells it for this axis.
    package func name(of alignment: StackAlignment) -> String {
        (axis == .horizontal ? [.top: "top", .bottom: "bottom"][alignment] : nil) ?? alignment.rawValue
    }
}
