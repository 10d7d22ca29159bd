import LayoutModel

extension NSLayoutConstraint {
    /// An edge, a centre line or a length.
    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin
        case leadingMargin, trailingMargin, centerXWithinMargins, centerYWithinMargins

        /// The engine's attribute, and the guide that it implies.
        var modelled: (attribute: LayoutAttribute, guide: LayoutGuide)? { Self.table[rawValue] }

        init(_ attribute: LayoutAttribute, guide: LayoutGuide) {
            let index = Self.table.firstIndex { $0?.attribute == attribute && $0?.guide == guide }
            self = index.flatMap(Self.init) ?? .notAnAttribute
        }

        private static let table: [(attribute: LayoutAttribute, guide: LayoutGuide)?] =
            (0...centerYWithinMargins.rawValue).compactMap(Self.init).map { attribute in
                LayoutAttribute.spellings.first { $0.name == "\(attribute)" }.map { ($0.attribute, $0.guide) }
            }
    }

    /// How the two sides compare.
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual

        var modelled: LayoutRelation { LayoutRelation(rawValue: Int8(rawValue)) ?? .equal }
    }

    /// A direction on the screen.
    public enum Axis: Int, Sendable {
        case horizontal, vertical
    }
}

extension LayoutAxis {
    init(_ axis: NSLayoutConstraint.Axis) { self = axis == .horizontal ? .horizontal : .vertical }
}
