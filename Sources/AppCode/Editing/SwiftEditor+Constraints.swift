import LayoutModel

/// Statements that change a constraint or add one, with anchors or with SnapKit.
extension SwiftEditor {
    private func item(ofConstraint index: Int) -> SourceLines.Item? {
        line(at: scene.constraintRecords[index].location).flatMap(source.item(around:))
    }

    private func isSnapKit(_ item: SourceLines.Item) -> Bool {
        source.holder(of: item).map { source[$0.lines.lowerBound].contains(/snp\.(re)?makeConstraints/) }
            == true
    }

    func setting(_ priority: Double, ofConstraint index: Int) -> [SourceLines.Patch]? {
        guard let item = item(ofConstraint: index), !item.lines.contains(where: { source[$0].contains("//") })
        else { return nil }
        var lines = item.lines.map { source[$0] }
        let (last, indent) = (lines.count - 1, source.indent(of: item.lines.lowerBound))
        if isSnapKit(item) {
            lines[last] =
                lines[last].replacing(/\.priority\([^()]*\)/, with: "") + ".priority(\(priority.exactText))"
            return [SourceLines.Patch(item.lines, lines)]
        }
        guard lines.joined().contains("onstraint(") else { return nil }
        // UIKit has no way to give a priority within an expression, so the constraint needs a name.
        if !source.isElement(item), !lines[last].contains("isActive"),
            let named = source.code(on: item.lines.lowerBound).prefixMatch(of: /(let\s|var\s)?([\w.]+)\s=\s/),
            source.runs(item)
        {
            let reach = named.1 == nil && isOptional(named.2) ? "?" : ""
            return [
                SourceLines.Patch(
                    before: item.lines.upperBound + 1,
                    ["\(indent)\(named.2)\(reach).priority = \(Self.literal(priority))"])
            ]
        }
        let ending = source.isElement(item) ? /,?\s*$/ : /\s*\.isActive = true\s*$/
        guard let end = lines[last].firstRange(of: ending),
            let statement = source.isElement(item) ? source.holder(of: item) : item,
            source.runs(statement)
        else { return nil }
        let (name, outer) = (name(forConstraint: index), source.indent(of: statement.lines.lowerBound))
        let use = indent + name + lines[last][end].drop(while: \.isWhitespace)
        lines[last].removeSubrange(end)
        let moved = lines.filter { !$0.isEmpty }.map {
            $0.hasPrefix(indent) ? String($0.dropFirst(indent.count)) : $0
        }
        let declaration =
            ["let \(name) = \(moved[0])"] + moved.dropFirst() + [
                "\(name).priority = \(Self.literal(priority))"
            ]
        return [
            SourceLines.Patch(before: statement.lines.lowerBound, declaration.map { outer + $0 }),
            SourceLines.Patch(item.lines, [use]),
        ]
    }

    func setting(_ relation: LayoutRelation, ofConstraint index: Int) -> [SourceLines.Patch]? {
        guard let item = item(ofConstraint: index),
            let line = item.lines.first(where: { source[$0].contains("equalTo") })
        else { return nil }
        return [
            SourceLines.Patch(
                line...line, [source[line].replacing("equalTo", with: relation.word, maxReplacements: 1)])
        ]
    }

    /// It goes beside the last constraint of its views, since both are in the hierarchy by then.
    func adding(_ record: ConstraintRecord) -> [SourceLines.Patch]? {
        guard let second = record.second, record.multiplier == 1, record.priority == 1000 else { return nil }
        let views = [record.first.view, second.view].filter { $0 > 0 }
        for (index, neighbour) in scene.constraintRecords.enumerated().reversed() {
            guard views.contains(where: [neighbour.first.view, neighbour.second?.view].contains),
                let item = item(ofConstraint: index)
            else { continue }
            let indent = source.indent(of: item.lines.lowerBound)
            if isSnapKit(item) {
                guard views.contains(neighbour.first.view),
                    let made = snap(record, second, in: item, of: neighbour.first.view)
                else { continue }
                return [SourceLines.Patch(before: item.lines.upperBound + 1, [indent + made])]
            }
            guard let first = anchor(record.first), let other = anchor(second) else { return nil }
            let constant = record.constant == 0 ? "" : ", constant: \(record.constant.exactText)"
            let made = "\(first).constraint(\(record.relation.word): \(other)\(constant))"
            // In front of an element, the list's last comma can stay as it is.
            if source.isElement(item) {
                return [SourceLines.Patch(before: item.lines.lowerBound, [indent + made + ","])]
            }
            if source.runs(item) {
                return [
                    SourceLines.Patch(before: item.lines.upperBound + 1, [indent + made + ".isActive = true"])
                ]
            }
        }
        return nil
    }

    /// A line for the block that makes the constraints of one of its two views.
    private func snap(
        _ record: ConstraintRecord, _ second: AnchorRecord, in item: SourceLines.Item, of view: Int32
    ) -> String? {
        let isFlipped = view != record.first.view
        let (own, other) = isFlipped ? (second, record.first) : (record.first, second)
        let relation = isFlipped ? record.relation.flipped : record.relation
        guard own.guide == .bounds,
            let maker = source.code(on: item.lines.lowerBound).prefixMatch(of: /[\w$]+/)?.0
        else { return nil }
        let offset =
            record.constant == 0
            ? "" : ".offset(\((isFlipped ? -record.constant : record.constant).exactText))"
        let lead = "\(maker).\(own.attribute.rawValue).\(relation.word)"
        if other.view == scene.records[Int(view)].parent, other.guide == .bounds,
            other.attribute == own.attribute
        {
            return "\(lead)Superview()\(offset)"
        }
        return receiver(of: other).map { "\(lead)(\($0)snp.\(other.attribute.rawValue))\(offset)" }
    }

    private func anchor(_ anchor: AnchorRecord) -> String? {
        receiver(of: anchor).map { "\($0)\(anchor.attribute.rawValue)Anchor" }
    }

    /// What leads to a view or its guide, up to the last dot, as the file spells it before an anchor. Only that is sure to compile.
    private func receiver(of anchor: AnchorRecord) -> String? {
        let guides: [LayoutGuide: String] = [
            .bounds: "", .safeArea: "safeAreaLayoutGuide.", .margins: "layoutMarginsGuide.",
        ]
        guard let guide = guides[anchor.guide] else { return nil }
        let name = anchor.view > 0 ? scene.identifiers[Int(anchor.view)] : rootName
        let spelled = source.numbers.lazy.flatMap {
            source[$0].matches(of: /(?:^|[\s(\[,])((?:self\.)?(\w+)!?\.)(?:\w+Anchor|snp|\w+Guide)(?!\w)/)
        }
        return
            (spelled.first { $0.2 == name }.map { String($0.1) }
            ?? (anchor.view > 0 ? nil : name == "self" ? "" : name + "."))
            .map { $0 + guide }
    }

    /// Whether the file declares a property as a plain optional.
    private func isOptional(_ property: Substring) -> Bool {
        source.numbers.contains {
            source[$0].contains("var \(property.trimmingPrefix("self.")): NSLayoutConstraint?")
        }
    }

    /// Such as `titleWidth`, and one that the file does not have yet.
    private func name(forConstraint index: Int) -> String {
        let record = scene.constraintRecords[index]
        let view =
            scene.identifiers[Int(record.first.view)].split(separator: ".").last?.filter {
                $0.isLetter || $0.isNumber
            } ?? ""
        let name =
            view.prefix(1).lowercased() + view.dropFirst() + record.first.attribute.rawValue.withCapital
        return ([name, name + "Constraint"] + (2...99).map { name + String($0) }).first {
            !source.has(word: $0)
        } ?? name
    }
}

extension LayoutRelation {
    /// As anchors and SnapKit spell it.
    fileprivate var word: String {
        self == .equal ? "equalTo" : self == .lessThanOrEqual ? "lessThanOrEqualTo" : "greaterThanOrEqualTo"
    }
}
