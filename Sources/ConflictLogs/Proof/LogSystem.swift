import LinearConstraints

/// A list's constraints as linear rows, with the facts that a log leaves out.
///
/// Every position is measured in one space, from left to right. Each view has a start and a size on each axis.
struct LogSystem {
    /// One unknown. Only a position can be negative.
    struct Quantity: Hashable {
        enum Kind {
            case start, size, contentSize, startMargin, endMargin
            /// From the top down to the first baseline, and from the bottom up to the last.
            case ascent, descent
            /// Where the view's superview starts.
            case origin
        }

        let view: String
        let axis: Attribute.Axis
        let kind: Kind
    }

    /// Something that is likely, but that the log does not say.
    enum Assumption: Hashable {
        case superview(String, of: String)
        case siblings(String, String)
        case defaultMargins(of: String)
        case marginsGuide(String, of: String)
        case baselineInside(String)
    }

    let hierarchy: Hierarchy
    /// One for each entry.
    private(set) var rows: [LinearConstraint] = []
    /// Rows that are true of every layout.
    var facts: [LinearConstraint] = []
    var assumptions: [(assumption: Assumption, row: LinearConstraint)] = []
    /// The variables, and no rows.
    private(set) var blank = LinearSystem()
    /// In the order of their variables.
    private(set) var quantities: [Quantity] = []
    private(set) var variables: [Quantity: Variable] = [:]

    init(_ entries: [LogEntry]) {
        hierarchy = Hierarchy(entries)
        for entry in entries { rows.append(row(entry)) }
        addOrigins()
        addMargins(entries)
        addBaselines()
    }

    mutating func value(_ kind: Quantity.Kind, of view: String, _ axis: Attribute.Axis) -> LinearExpression {
        let quantity = Quantity(view: view, axis: axis, kind: kind)
        if let variable = variables[quantity] { return LinearExpression(variable) }
        let variable = blank.addVariable("\(view).\(kind)", nonNegative: kind != .start && kind != .origin)
        variables[quantity] = variable
        quantities.append(quantity)
        return LinearExpression(variable)
    }

    mutating func value(_ part: Attribute.Part, at view: String, _ axis: Attribute.Axis) -> LinearExpression {
        let terms: [(kind: Quantity.Kind, share: Double)] =
            switch part {
            case .start: [(.start, 1)]
            case .center: [(.start, 1), (.size, 0.5)]
            case .end: [(.start, 1), (.size, 1)]
            case .size: [(.size, 1)]
            case .contentSize: [(.contentSize, 1)]
            case .startMargin: [(.start, 1), (.startMargin, 1)]
            case .centerWithinMargins: [(.start, 1), (.size, 0.5), (.startMargin, 0.5), (.endMargin, -0.5)]
            case .endMargin: [(.start, 1), (.size, 1), (.endMargin, -1)]
            case .firstBaseline: [(.start, 1), (.ascent, 1)]
            case .lastBaseline: [(.start, 1), (.size, 1), (.descent, -1)]
            }
        return terms.reduce(into: LinearExpression()) { $0 += value($1.kind, of: view, axis) * $1.share }
    }

    private mutating func row(_ entry: LogEntry) -> LinearConstraint {
        let left = side(entry.first, facing: entry.second, in: entry)
        let right = entry.second.map { side($0, facing: entry.first, in: entry) } ?? LinearExpression()
        return LinearConstraint(left, entry.relation, right * entry.multiplier + entry.constant)
    }

    private mutating func side(_ anchor: LogEntry.Anchor, facing other: LogEntry.Anchor?, in entry: LogEntry)
        -> LinearExpression
    {
        let (view, attribute) = (anchor.item.key, anchor.attribute)
        var result = value(attribute.part, at: view, attribute.axis)
        if attribute.part == .end, !entry.isMask, hierarchy.scrolls(view), let other,
            hierarchy.holds(view, other.item.key), other.item.name != "UILayoutGuide"
        {
            result = value(.start, of: view, attribute.axis) + value(.contentSize, of: view, attribute.axis)
        }
        // Between two positions with no multiplier, it makes no difference where they are measured from.
        let isShift =
            entry.multiplier == 1 && other?.attribute.isPosition == true
            && other?.attribute.axis == attribute.axis
        guard attribute.isPosition, !isShift else { return result }
        return result - value(.origin, of: measuredView(in: entry), attribute.axis)
    }

    /// The view from whose superview an entry's positions are measured. For two views that the log does not
    /// relate it is a name for the pair, whose common ancestor stays unknown.
    private func measuredView(in entry: LogEntry) -> String {
        let first = entry.first.item.key
        guard let second = entry.second?.item.key, second != first else { return first }
        let (above, aboveSecond) = (hierarchy.superview(of: first), hierarchy.superview(of: second))
        if aboveSecond == first { return second }
        return above == second || (above != nil && above == aboveSecond)
            ? first : [first, second].sorted().joined(separator: " and ")
    }
}
