import Foundation
import LayoutModel
import TextFiles

extension InterfaceEditor {
    /// Adds a constraint to the nearest view that holds both its items, whose list is in the order of the ids.
    func text(adding record: ConstraintRecord) -> EditableText? {
        let holder = Ancestry(scene.records).commonAncestor(
            record.first.view, (record.second ?? record.first).view)
        guard let owner = element(ofView: Int(holder)), let inner = owner.children.first,
            let (id, tag) = tag(for: record, in: owner)
        else { return nil }
        var edited = text
        let listed = owner.list("constraints")
        if let next = listed.first(where: { id.utf8.lexicographicallyPrecedes(($0.id ?? "").utf8) }) {
            edited.insert(tag + lead(next), at: next.range.lowerBound)
        } else if let last = listed.last {
            edited.insert(lead(last) + tag, at: last.range.upperBound)
        } else {
            guard owner.child(named: "constraints") == nil else { return nil }
            let earlier = [
                "frame", "autoresizingMask", "contentView", "subviews", "safeArea", "backgroundColor",
            ]
            let previous = owner.children.last { earlier.contains($0.key ?? $0.name) } ?? inner
            let step = lead(inner).dropFirst(lead(owner).count)
            edited.insert(
                "\(lead(inner))<constraints>\(lead(inner))\(step)\(tag)\(lead(inner))</constraints>",
                at: previous.range.upperBound)
        }
        return edited
    }

    /// What starts a line that is indented like an element's.
    func lead(_ element: MarkupElement) -> String { text[text.lead(before: element.range.lowerBound)] }

    private func tag(for record: ConstraintRecord, in owner: MarkupElement) -> (id: String, tag: String)? {
        let second = record.second.flatMap(item(for:))
        guard let first = item(for: record.first), (second == nil) == (record.second == nil) else {
            return nil
        }
        let id = freshID(from: scene.rule(record))
        let attributes: KeyValuePairs<String, String?> = [
            "firstItem": first.id == owner.id ? nil : first.id, "firstAttribute": first.attribute,
            "relation": record.relation == .equal ? nil : record.relation.interfaceName,
            "secondItem": second?.id, "secondAttribute": second?.attribute,
            "multiplier": record.multiplier == 1
                ? (record.second?.view == record.first.view ? "1:1" : nil) : record.multiplier.exactText,
            "priority": record.priority == 1000 ? nil : record.priority.exactText,
            "constant": record.constant == 0 ? nil : record.constant.exactText, "id": id,
        ]
        let written = attributes.compactMap { name, value in
            value.map { "\(name)=\"\($0.escapedInAttribute)\"" }
        }
        return (id, "<constraint \(written.joined(separator: " "))/>")
    }

    /// The element and the attribute that stand for an anchor. Nil if the file lacks that guide.
    func item(for anchor: AnchorRecord) -> (id: String, attribute: String)? {
        guard let view = element(ofView: Int(anchor.view)), let id = view.id else { return nil }
        let key: String
        switch anchor.guide {
        case .bounds, .margins:
            return LayoutAttribute.spellings.first {
                ($0.attribute, $0.guide) == (anchor.attribute, anchor.guide)
            }.map { (id, $0.name) }
        case .safeArea: key = "safeArea"
        case .content: key = "contentLayoutGuide"
        case .frame: key = "frameLayoutGuide"
        }
        if let guide = view.child(key: key)?.id { return (guide, anchor.attribute.rawValue) }
        // Before the safe area, a controller had a top and a bottom guide, which end where it begins.
        guard anchor.guide == .safeArea, anchor.view == 0 else { return nil }
        return view.parent?.list("layoutGuides").first { $0["type"] == anchor.attribute.rawValue }?.id
            .map { ($0, anchor.attribute == .top ? "bottom" : "top") }
    }

    /// An id in Xcode's form that the file lacks. It follows from the seed, so that every run prints the same diff.
    private func freshID(from seed: String) -> String {
        let digits = Array("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
        var bits = seed.stableHash
        let id = [3, 2, 3].map { count in
            String(
                (0..<count).map { _ in
                    defer { bits /= UInt64(digits.count) }
                    return digits[Int(bits % UInt64(digits.count))]
                })
        }.joined(separator: "-")
        return element(id) == nil ? id : freshID(from: seed + id)
    }
}

extension String {
    var escapedInAttribute: String {
        replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing("\"", with: "&quot;")
    }
}
