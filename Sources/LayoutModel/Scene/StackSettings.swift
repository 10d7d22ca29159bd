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

    /// An alignment as Xcode spells it for this axis.
    package func name(of alignment: StackAlignment) -> String {
        (axis == .horizontal ? [.top: "top", .bottom: "bottom"][alignment] : nil) ?? alignment.rawValue
    }
}
