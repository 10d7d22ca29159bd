import LayoutModel

extension NSLayoutConstraint {
    /// How the views of a visual format line up, and which way it reads.
    public struct FormatOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        fileprivate init(_ attribute: Attribute) { rawValue = 1 << attribute.rawValue }

        public static let alignAllLeft: Self = Self(Attribute.left)
        public static let alignAllRight: Self = Self(Attribute.right)
        public static let alignAllTop: Self = Self(Attribute.top)
        public static let alignAllBottom: Self = Self(Attribute.bottom)
        public static let alignAllLeading: Self = Self(Attribute.leading)
        public static let alignAllTrailing: Self = Self(Attribute.trailing)
        public static let alignAllCenterX: Self = Self(Attribute.centerX)
        public static let alignAllCenterY: Self = Self(Attribute.centerY)
        public static let alignAllLastBaseline: Self = Self(Attribute.lastBaseline)
        public static let alignAllFirstBaseline: Self = Self(Attribute.firstBaseline)
        public static let alignmentMask: Self = Self(rawValue: 0xFFFF)
        public static let directionLeadingToTrailing: Self = []
        public static let directionLeftToRight: Self = Self(rawValue: 1 << 16)
        public static let directionRightToLeft: Self = Self(rawValue: 2 << 16)
        public static let directionMask: Self = Self(rawValue: 3 << 16)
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
