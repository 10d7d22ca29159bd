import LayoutModel

/// Statements that set something on a view. They go beside those that set it up already.
extension SwiftEditor {
    /// Where a view is set up, and what the code calls it there.
    private struct Setup {
        /// With its `self.`, `?` or `!`.
        let receiver: String
        /// The statements that start with that, in one block. A new one follows `last`.
        var statements: [SourceLines.Item] = []
        let last: SourceLines.Item
    }

    /// Assigns properties of a label, or of a button's.
    func setting(_ values: [(property: String, value: String)], onTextOf view: Int) -> [SourceLines.Patch]? {
        let part = scene.records[view].kind == .button ? "titleLabel?." : ""
        return putting(values.map { ("\(part)\($0) = \($1)", ["\(part)\($0) ="]) }, on: view)
    }

    func setting(_ method: String, to priority: Double, along axis: LayoutAxis, on view: Int) -> [SourceLines
        .Patch]?
    {
        putting(
            [
                (
                    "\(method)(\(Self.literal(priority)), for: .\(axis.rawValue))",
                    [method, ".\(axis.rawValue)"]
                )
            ], on: view)
    }

    /// Each statement takes the place of an earlier one that has all of its marks, or else joins the view's others.
    private func putting(_ statements: [(text: String, marks: [String])], on view: Int) -> [SourceLines
        .Patch]?
    {
        guard let setup = localSetup(of: view) ?? propertySetup(of: view) else { return nil }
        let lead = source.indent(of: setup.last.lines.lowerBound) + setup.receiver + "."
        return statements.map { text, marks in
            let old = setup.statements.last { item in
                marks.allSatisfy { source[item.lines.lowerBound].contains($0) }
            }
            return old.map { SourceLines.Patch($0.lines, [lead + text]) }
                ?? SourceLines.Patch(before: setup.last.lines.upperBound + 1, [lead + text])
        }
    }

    /// In the code that makes the view: `let label = UILabel()`, or the closure of `UILabel().then { … }`.
    private func localSetup(of view: Int) -> Setup? {
        guard let line = line(at: scene.records[view].location), let made = source.item(around: line) else {
            return nil
        }
        let inside = made.lines.filter { $0 > line }
        if let setup = setup(among: inside, namedBy: "$0") { return setup }
        guard source.runs(made),
            let name = source.code(on: made.lines.lowerBound).prefixMatch(of: /(?:let|var) (\w+)/)?.1
        else { return nil }
        let later = (source.holder(of: made)?.lines).map { $0.filter { $0 > made.lines.upperBound } } ?? []
        return setup(among: later, namedBy: String(name), in: made.opener)
            ?? Setup(receiver: String(name), last: made)
    }

    /// Wherever code first sets something on the property that holds the view, or else adds that view to another.
    private func propertySetup(of view: Int) -> Setup? {
        let (name, start) = (scene.identifiers[view], line(at: scene.records[0].location) ?? 0)
        let lines = source.numbers.filter { $0 >= start }
        if let setup = setup(among: lines, namedBy: name) { return setup }
        for line in lines {
            guard
                let added = source.code(on: line).firstMatch(
                    of: /add(?:Arranged)?Subview\(((?:self\.)?(\w+))\)/), added.2 == name,
                let item = source.item(around: line), source.runs(item)
            else { continue }
            return Setup(receiver: String(added.1), last: item)
        }
        return nil
    }

    private func setup(among lines: [Int], namedBy name: String, in block: Int? = nil) -> Setup? {
        let found = lines.compactMap { line -> (receiver: String, item: SourceLines.Item)? in
            guard
                let match = source.code(on: line).prefixMatch(
                    of: /((?:self\.)?([\w$]+)[?!]?)\.(?:[\w?.]+ = |set[A-Z])/), match.2 == name,
                !source[line].contains("Anchor"), let item = source.item(around: line),
                item.lines.lowerBound == line,
                !source.isElement(item), block == nil || item.opener == block
            else { return nil }
            return (String(match.1), item)
        }
        // One that has more than a text is the set-up, and not a later update.
        let chosen =
            found.first { !source[$0.item.lines.lowerBound].contains(/\.(text|attributedText|isHidden) =/) }
            ?? found.first
        let own = found.filter { $0.item.opener == chosen?.item.opener }
        return own.last.map { Setup(receiver: $0.receiver, statements: own.map(\.item), last: $0.item) }
    }
}
