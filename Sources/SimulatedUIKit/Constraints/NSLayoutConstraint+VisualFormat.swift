import LayoutModel

extension NSLayoutConstraint {
    /// How the views of a visual format line up, and which way it reads.
    public struct FormatOptions: OptionSet, Hashable, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }
        fileprivate init(_ attribute: Attribute) { rawValue = 1 << attribute.rawValue }

        /// Ties the left edges of a column.
        public static let alignAllLeft: Self = Self(Attribute.left)
        /// Ties the right edges of a column.
        public static let alignAllRight: Self = Self(Attribute.right)
        /// Ties the top edges of a row.
        public static let alignAllTop: Self = Self(Attribute.top)
        /// Ties the bottom edges of a row.
        public static let alignAllBottom: Self = Self(Attribute.bottom)
        /// Ties the leading edges of a column.
        public static let alignAllLeading: Self = Self(Attribute.leading)
        /// Ties the trailing edges of a column.
        public static let alignAllTrailing: Self = Self(Attribute.trailing)
        /// Ties the centres of a column.
        public static let alignAllCenterX: Self = Self(Attribute.centerX)
        /// Ties the centres of a row.
        public static let alignAllCenterY: Self = Self(Attribute.centerY)
        /// Ties the last baselines of a row.
        public static let alignAllLastBaseline: Self = Self(Attribute.lastBaseline)
        /// Ties the first baselines of a row.
        public static let alignAllFirstBaseline: Self = Self(Attribute.firstBaseline)
        /// The bits that the alignments use.
        public static let alignmentMask: Self = Self(rawValue: 0xFFFF)
        /// A row reads the way that text does. This is the default.
        public static let directionLeadingToTrailing: Self = []
        /// A row starts at the left, whichever way text reads.
        public static let directionLeftToRight: Self = Self(rawValue: 1 << 16)
        /// A row starts at the right, whichever way text reads.
        public static let directionRightToLeft: Self = Self(rawValue: 2 << 16)
        /// The bits that the directions use.
        public static let directionMask: Self = Self(rawValue: 3 << 16)
        /// A column measures its gaps between baselines, and not between edges.
        public static let spacingBaselineToBaseline: Self = Self(rawValue: 1 << 19)
    }

    /// Makes inactive constraints from a visual format. A faulty one makes none, and is reported.
    public static func constraints(
        withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?,
        views: [String: Any], file: String = #filePath, line: Int = #line
    ) -> [NSLayoutConstraint] {
        let named = views.compactMapValues(item)
        var objects: [AnyObject] = []
        func index(_ object: AnyObject) -> Int32 {
            objects.append(object)
            return Int32(objects.count - 1)
        }
        func side(_ anchor: AnchorRecord) -> LayoutItem {
            LayoutItem(
                object: objects[Int(anchor.view)], attribute: Attribute(anchor.attribute, guide: anchor.guide)
            )
        }
        var reader = VisualFormat(
            metrics: metrics?.compactMapValues { unwrapped($0).flatMap(Double.init(number:)) } ?? [:],
            view: { named[$0].map(index) },
            viewNames: { named.keys.sorted() },
            parent: {
                let object = objects[Int($0)]
                return ((object as? UIView)?.parent ?? (object as? UILayoutGuide)?.owner).map(index)
            })
        if options.contains(.directionLeftToRight) { reader.direction = .leftToRight }
        if options.contains(.directionRightToLeft) { reader.direction = .rightToLeft }
        reader.spacesBaselines = options.contains(.spacingBaselineToBaseline)
        reader.alignment = LayoutAttribute.allCases.filter {
            options.contains(FormatOptions(Attribute($0, guide: .bounds)))
        }
        do {
            return try reader.constraints(format).map { record in
                let constraint = NSLayoutConstraint(
                    side(record.first), Relation(rawValue: Int(record.relation.rawValue)) ?? .equal,
                    record.second.map(side), constant: record.constant, at: (file, line))
                constraint.priority = UILayoutPriority(Float(record.priority))
                return constraint
            }
        } catch {
            let involved = named.values.compactMap { LayoutItem(object: $0, attribute: .notAnAttribute).view }
            Misuse.report(error.message, on: involved, at: (file, line))
            return []
        }
    }
}
