/// UIKit's coarse measure of the room along one axis.
public enum SizeClass: String, CaseIterable, Codable, Sendable {
    case compact, regular
}

/// Some of the four pairs of a width class and a height class.
package struct SizeClassSet: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The pairs that match; `nil` matches either class.
    package init(width: SizeClass?, height: SizeClass?) {
        let widths: UInt8 = width.map { $0 == .compact ? 0b0101 : 0b1010 } ?? 0b1111
        let heights: UInt8 = height.map { $0 == .compact ? 0b0011 : 0b1100 } ?? 0b1111
        rawValue = widths & heights
    }

    package static var all: SizeClassSet { SizeClassSet(rawValue: 0b1111) }

    /// Each of the four pairs.
    package static let pairs: [(width: SizeClass, height: SizeClass)] = [
        (.compact, .compact), (.regular, .compact), (.compact, .regular), (.regular, .regular),
    ]
}
