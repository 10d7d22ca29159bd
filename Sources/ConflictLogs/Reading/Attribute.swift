/// What a logged constraint measures on a view.
enum Attribute: String {
    case left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    case firstBaseline, lastBaseline
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins
    case contentWidth, contentHeight

    enum Axis: CaseIterable { case horizontal, vertical }

    /// Where on its axis an attribute lies, from left to right and from top to bottom.
    enum Part {
        case start, center, end, size
        case startMargin, centerWithinMargins, endMargin
        case firstBaseline, lastBaseline, contentSize
    }

    /// The names that only logs use.
    private static let synonyms: [Substring: Attribute] = [
        "minX": .left, "midX": .centerX, "maxX": .right, "minY": .top, "midY": .centerY, "maxY": .bottom,
        "baseline": .lastBaseline,
    ]

    /// Reads a name such as `midX` or `contentHeight{id: 28}`.
    init?(logged text: Substring) {
        let name = text.prefix { $0 != "{" }.trimmed
        guard let known = Attribute(rawValue: String(name)) ?? Self.synonyms[name] else { return nil }
        self = known
    }

    var axis: Axis {
        switch self {
        case .left, .right, .leading, .trailing, .width, .centerX, .leftMargin, .rightMargin, .leadingMargin,
            .trailingMargin, .centerXWithinMargins, .contentWidth:
            .horizontal
        case .top, .bottom, .height, .centerY, .firstBaseline, .lastBaseline, .topMargin, .bottomMargin,
            .centerYWithinMargins, .contentHeight:
            .vertical
        }
    }

    var part: Part {
        switch self {
        case .left, .leading, .top: .start
        case .right, .trailing, .bottom: .end
        case .centerX, .centerY: .center
        case .width, .height: .size
        case .leftMargin, .leadingMargin, .topMargin: .startMargin
        case .rightMargin, .trailingMargin, .bottomMargin: .endMargin
        case .centerXWithinMargins, .centerYWithinMargins: .centerWithinMargins
        case .firstBaseline: .firstBaseline
        case .lastBaseline: .lastBaseline
        case .contentWidth, .contentHeight: .contentSize
        }
    }

    var isPosition: Bool { part != .size && part != .contentSize }

    var isMargin: Bool { part == .startMargin || part == .centerWithinMargins || part == .endMargin }

    /// Whether it changes sides in a right-to-left language.
    var followsDirection: Bool { [.leading, .trailing, .leadingMargin, .trailingMargin].contains(self) }

    /// Whether it names a side that stays put in a right-to-left language.
    var isFixedSide: Bool { [.left, .right, .leftMargin, .rightMargin].contains(self) }
}
