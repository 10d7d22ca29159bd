import LayoutModel
import TextFiles

/// Makes one edit in a JSON scene file, which lists its views and its constraints in the scene's own order.
struct SceneFileEditor {
    private let text: EditableText
    private let scene: LayoutScene
    private let views: [JSONValue]
    private let constraints: [JSONValue]

    init(_ text: EditableText, scene: LayoutScene, root: JSONValue) {
        (self.text, self.scene) = (text, scene)
        views = (try? root["views"]?.array("")) ?? []
        constraints = (try? root["constraints"]?.array("")) ?? []
    }

    func text(with edit: SceneEdit) -> EditableText? {
        guard views.count == scene.records.count,
            edit.constraint ?? 0 < constraints.count || edit.constraint == nil
        else { return nil }
        switch edit {
        case .priority(let index, let priority):
            if constraints[index]["priority"] != nil {
                return text(setting: "priority", to: priority.exactText, in: constraints[index])
            }
            return text(rewording: index) { rule in
                let old = rule.lastIndex(of: "@").flatMap { rule[$0...].contains("`") ? nil : $0 }
                return (old.map { String(rule[..<$0]) } ?? rule + " ") + "@" + priority.exactText
            }
        case .relation(let index, let relation):
            var record = scene.constraintRecords[index]
            record.relation = relation
            if constraints[index]["priority"] != nil { record.priority = 1000 }
            // The rest keeps its author's spelling, if the sign can be told from a view's name.
            return text(rewording: index) { rule in
                rule.ranges(of: "==").count == 1 && !rule.contains("`")
                    ? rule.replacing("==", with: relation.symbol) : scene.rule(record)
            }
        case .remove(let index): return text(removing: index)
        case .add(let record): return text(appending: scene.rule(record))
        case .safeArea(let index, let constant):
            var record = scene.constraintRecords[index].tiedToSafeArea(constant: constant)
            if constraints[index]["priority"] != nil { record.priority = 1000 }
            return text(rewording: index) { _ in scene.rule(record) }
        case .resistance(let view, let axis, let priority):
            return text(
                setting: "resistance", scene.records[view].resistance, along: axis, to: priority, of: view)
        case .hugging(let view, let axis, let priority):
            return text(setting: "hugging", scene.records[view].hugging, along: axis, to: priority, of: view)
        case .fitSegments(let view): return text(setting: "segmentsFitTitles", to: "true", in: views[view])
        case .centerText(let view):
            return text(setting: "textAlignment", to: "center".jsonQuoted, in: views[view])
        case .evenSpacing(let stack, let spacing):
            guard let first = text(setting: "distribution", to: "equalSpacing".jsonQuoted, in: views[stack]),
                let root = try? JSONValue.parse(first.bytes)
            else { return nil }
            let next = SceneFileEditor(first, scene: scene, root: root)
            return next.text(setting: "spacing", to: spacing.exactText, in: next.views[stack])
        case .alignment(let stack, let alignment):
            return text(
                setting: "alignment", to: scene[details: stack].stack.name(of: alignment).jsonQuoted,
                in: views[stack])
        case .autoresizing(let view, let mask):
            return text(
                setting: "autoresizing", to: JSONOutput.strings(mask.names).text(inlineFrom: 0),
                in: views[view])
        case .wrap(let view): return text(setting: "lines", to: "0", in: views[view])
        case .shrink(let view, let scale):
            return text(setting: "minimumScale", to: scale.exactText, in: views[view])
        default: return nil
        }
    }

    private func text(replacing range: Range<Int>, with new: String) -> EditableText {
        var text = text
        text[range] = new
        return text
    }

    /// Adds an entry after the last part of a list or an object, on a line of its own if the one at `model` has one.
    private func text(adding entry: String, after last: JSONValue, like model: Range<Int>) -> EditableText {
        let end = last.range.upperBound
        return text(replacing: end..<end, with: "," + text[text.lead(before: model.lowerBound)] + entry)
    }

    private func text(setting key: String, to value: String, in object: JSONValue) -> EditableText? {
        if let old = object[key] { return text(replacing: old.range, with: value) }
        return (try? object.members(""))?.last.map {
            text(adding: "\(key.jsonQuoted): \(value)", after: $0.value, like: $0.value.keyRange)
        }
    }

    /// Changes one of a pair of priorities. The other keeps its spelling.
    private func text(
        setting key: String, _ old: AxisPair<Double>, along axis: LayoutAxis, to priority: Double,
        of view: Int
    ) -> EditableText? {
        let written = (try? views[view][key]?.array(""))?.map { text[$0.range] } ?? []
        var pair = written.count == 2 ? written : LayoutAxis.allCases.map { old[$0].exactText }
        pair[axis == .horizontal ? 0 : 1] = priority.exactText
        return text(setting: key, to: "[\(pair.joined(separator: ", "))]", in: views[view])
    }

    private func text(rewording index: Int, _ change: (String) -> String) -> EditableText? {
        let value = constraints[index]["rule"] ?? constraints[index]
        guard let rule = try? value.string("") else { return nil }
        return text(replacing: value.range, with: change(rule).jsonQuoted)
    }

    private func text(appending rule: String) -> EditableText? {
        constraints.last.map { text(adding: rule.jsonQuoted, after: $0, like: $0.range) }
    }

    private func text(removing index: Int) -> EditableText {
        let range = constraints[index].range
        if index + 1 < constraints.count {
            return text(replacing: range.lowerBound..<constraints[index + 1].range.lowerBound, with: "")
        }
        return text(
            replacing: (index > 0 ? constraints[index - 1].range.upperBound : range.lowerBound)..<range
                .upperBound, with: "")
    }
}
