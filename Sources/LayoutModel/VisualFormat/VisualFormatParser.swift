/// Reads one visual format.
///
///     format     = [("H"|"V") ":"] ["|" connection] view {connection view} [connection "|"]
///     view       = "[" name ["(" predicates ")"] "]"
///     connection = nothing | "-" | "-" (predicate | "(" predicates ")") "-"
///     predicate  = ["=="|"<="|">="] (number | metric | name) ["@" (number | metric)]
struct VisualFormatParser {
    private struct Predicate {
        var relation = LayoutRelation.equal
        var constant = 0.0
        var view: Int32?
        var priority = 1000.0
    }

    private enum Connection {
        /// A bare dash.
        case standard
        case given([Predicate])
    }

    private let context: VisualFormat
    private var scanner: VisualFormatScanner
    private var axis = LayoutAxis.horizontal
    private var constraints: [ConstraintRecord] = []

    init(_ format: String, context: VisualFormat) {
        self.context = context
        self.scanner = VisualFormatScanner(format)
    }

    mutating func readFormat() throws(LayoutError) -> [ConstraintRecord] {
        if scanner.take("V:") { axis = .vertical } else { _ = scanner.take("H:") }
        let opening = scanner.position
        let lead = scanner.take("|") ? try readConnection() : nil
        var (last, sizes) = try readView()
        if let lead { connect(try parent(of: last, barAt: opening), to: last, lead, parentIsFirst: true) }
        constraints += sizes
        var views = [last]
        while let next = scanner.next {
            guard "-[|".contains(next) else { throw scanner.expected("'-', '[', '|' or the end") }
            let connection = try readConnection()
            let closing = scanner.position
            if scanner.take("|") {
                connect(last, to: try parent(of: last, barAt: closing), connection, parentIsLast: true)
                guard scanner.next == nil else { throw scanner.expected("the end after the closing '|'") }
                break
            }
            let previous = last
            (last, sizes) = try readView()
            connect(previous, to: last, connection)
            constraints += sizes
            views.append(last)
        }
        try align(views)
        return constraints
    }

    private mutating func readView() throws(LayoutError) -> (Int32, [ConstraintRecord]) {
        try scanner.expect("[", "to begin a view")
        let start = scanner.position
        guard let name = try scanner.name() else { throw scanner.expected("a view's name") }
        guard let view = context.view(name) else {
            throw unknown("view", name, among: context.viewNames(), at: start)
        }
        let predicates = scanner.take("(") ? try readPredicates(allowsViews: true) : []
        try scanner.expect("]", "to end the view")
        let length = LayoutAttribute.length(axis)
        let sizes = predicates.map {
            ConstraintRecord(
                AnchorRecord(view, length), $0.relation, $0.view.map { AnchorRecord($0, length) },
                constant: $0.constant, priority: $0.priority)
        }
        return (view, sizes)
    }

    private mutating func readConnection() throws(LayoutError) -> Connection {
        guard scanner.take("-") else { return .given([Predicate()]) }
        if scanner.next == "[" || scanner.next == "|" { return .standard }
        if scanner.next == nil || scanner.next == "-" {
            throw scanner.expected("a view, '|' or a gap such as 8 or (-8) after the dash")
        }
        let predicates =
            scanner.take("(")
            ? try readPredicates(allowsViews: false) : [try readPredicate(allowsViews: false)]
        try scanner.expect("-", "after the gap")
        return .given(predicates)
    }

    /// Reads to the closing parenthesis.
    private mutating func readPredicates(allowsViews: Bool) throws(LayoutError) -> [Predicate] {
        var predicates: [Predicate] = []
        repeat {
            scanner.skipSpaces()
            predicates.append(try readPredicate(allowsViews: allowsViews))
            scanner.skipSpaces()
        } while scanner.take(",")
        try scanner.expect(")", "or ',' after the value")
        return predicates
    }

    private mutating func readPredicate(allowsViews: Bool) throws(LayoutError) -> Predicate {
        var predicate = Predicate()
        for relation in [LayoutRelation.equal, .lessThanOrEqual, .greaterThanOrEqual] {
            guard scanner.take(relation.symbol) else { continue }
            predicate.relation = relation
            scanner.skipSpaces()
            break
        }
        var start = scanner.position
        (predicate.constant, predicate.view) = try readValue(allowsViews: allowsViews)
        guard abs(predicate.constant) <= Limits.length else {
            throw scanner.failure("This length is out of range. Keep it within 1e9 of 0.", at: start)
        }
        guard scanner.take("@") else { return predicate }
        start = scanner.position
        predicate.priority = try readValue(allowsViews: false).number
        guard predicate.priority >= 1, predicate.priority <= 1000 else {
            throw scanner.failure("This priority is out of range. Use 1 to 1000.", at: start)
        }
        return predicate
    }

    private mutating func readValue(allowsViews: Bool) throws(LayoutError) -> (number: Double, view: Int32?) {
        if let number = try scanner.number() { return (number, nil) }
        let start = scanner.position
        guard let name = try scanner.name() else {
            throw scanner.expected(allowsViews ? "a number, a metric or a view" : "a number or a metric")
        }
        if let metric = context.metrics[name] { return (metric, nil) }
        guard let view = context.view(name) else {
            let names = context.metrics.keys.sorted() + (allowsViews ? context.viewNames() : [])
            throw unknown(allowsViews ? "metric or view" : "metric", name, among: names, at: start)
        }
        guard allowsViews else {
            throw scanner.failure(
                "The view \(name.quoted) can stand only for a size. Use a number or a metric.", at: start)
        }
        return (0, view)
    }

    private func unknown(_ noun: String, _ name: String, among names: [String], at index: Int) -> LayoutError
    {
        let advice = names.isEmpty ? "Pass one of that name." : Spelling.advice(for: name, among: names)
        return scanner.failure("There is no \(noun) \(name.quoted). \(advice)", at: index)
    }

    private func parent(of view: Int32, barAt index: Int) throws(LayoutError) -> Int32 {
        guard let parent = context.parent(view) else {
            throw scanner.failure(
                "The view beside this '|' has no superview. Add it to one first.", at: index)
        }
        return parent
    }

    /// Adds the gap between two neighbours. The one further along the axis is the first item, so that
    /// constants stay positive.
    private mutating func connect(
        _ before: Int32, to after: Int32, _ connection: Connection, parentIsFirst: Bool = false,
        parentIsLast: Bool = false
    ) {
        let direction = axis == .horizontal ? context.direction : .leadingToTrailing
        let touchesParent = parentIsFirst || parentIsLast
        var (start, end) = (LayoutAttribute.start(axis), LayoutAttribute.end(axis))
        if direction == .leftToRight { (start, end) = (.left, .right) }
        if direction == .rightToLeft { (start, end) = (.right, .left) }
        if axis == .vertical, context.spacesBaselines, !touchesParent {
            (start, end) = (.firstBaseline, .lastBaseline)
        }
        var earlier = AnchorRecord(before, parentIsFirst ? start : end)
        var later = AnchorRecord(after, parentIsLast ? end : start)
        var predicates = [Predicate(constant: touchesParent ? 0 : StackSettings.systemSpacing)]
        if case .given(let given) = connection {
            predicates = given
        } else if parentIsFirst {
            earlier.guide = .margins
        } else if parentIsLast {
            later.guide = .margins
        }
        if direction == .rightToLeft { swap(&earlier, &later) }
        constraints += predicates.map {
            ConstraintRecord(later, $0.relation, earlier, constant: $0.constant, priority: $0.priority)
        }
    }

    private mutating func align(_ views: [Int32]) throws(LayoutError) {
        for attribute in context.alignment {
            guard attribute.axis != axis else {
                throw scanner.failure(
                    "A \(axis.rawValue) format cannot align its views on \(attribute.rawValue). "
                        + "Align them on a \(axis.crossing.rawValue) attribute.", at: 0)
            }
            constraints += zip(views, views.dropFirst()).map {
                ConstraintRecord(AnchorRecord($0, attribute), .equal, AnchorRecord($1, attribute))
            }
        }
    }
}
