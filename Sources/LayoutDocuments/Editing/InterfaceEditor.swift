import Foundation
import LayoutModel
import TextFiles

/// Makes one edit in a storyboard or a xib, as Xcode would write it.
struct InterfaceEditor {
    /// The order in which Xcode writes the attributes of a constraint, of a view, and of an autoresizing mask.
    private static let attributeOrder = """
        firstItem firstAttribute relation secondItem secondAttribute multiplier priority constant symbolic placeholder \
        horizontalHuggingPriority verticalHuggingPriority horizontalCompressionResistancePriority verticalCompressionResistancePriority \
        placeholderIntrinsicWidth \
        placeholderIntrinsicHeight ambiguous misplaced fixedFrame insetsLayoutMarginsFromSafeArea text usesAttributedText \
        textAlignment contentHorizontalAlignment contentVerticalAlignment buttonType lineBreakMode numberOfLines \
        baselineAdjustment adjustsFontSizeToFit minimumScaleFactor minimumFontSize adjustsLetterSpacingToFitWidth \
        adjustsFontForContentSizeCategory preferredMaxLayoutWidth apportionsSegmentWidthsByContent \
        axis distribution alignment spacing spacingType baselineRelativeArrangement \
        translatesAutoresizingMaskIntoConstraints identifier id \
        flexibleMinX widthSizable flexibleMaxX flexibleMinY heightSizable flexibleMaxY
        """.split(separator: " ").map(String.init)

    let text: EditableText
    let scene: LayoutScene
    let root: MarkupElement

    func text(with edit: SceneEdit) -> EditableText? {
        let constraint = edit.constraint.flatMap { element(scene.constraintName($0)) }
        return switch edit {
        case .priority(_, let priority): text(setting: [("priority", priority.exactText)], of: constraint)
        case .relation(_, let relation): text(setting: [("relation", relation.interfaceName)], of: constraint)
        case .remove: constraint.flatMap(text(removing:))
        case .add(let record): text(adding: record)
        case .resistance(let view, let axis, let priority):
            text(
                setting: [("\(axis.rawValue)CompressionResistancePriority", priority.exactText)],
                of: element(ofView: view))
        case .hugging(let view, let axis, let priority):
            text(
                setting: [("\(axis.rawValue)HuggingPriority", priority.exactText)], of: element(ofView: view))
        case .safeArea(let index, let constant):
            text(tying: constraint, scene.constraintRecords[index], toSafeAreaWith: constant)
        case .evenSpacing(let stack, let spacing):
            text(
                setting: [
                    ("distribution", "equalSpacing"), ("spacing", spacing.exactText), ("spacingType", nil),
                ], of: element(ofView: stack))
        case .fitSegments(let view):
            text(setting: [("apportionsSegmentWidthsByContent", "YES")], of: element(ofView: view))
        // Interface Builder has no setting for these on a button.
        case .shrink(let view, let scale) where scene.records[view].kind == .button:
            text(
                adding: [
                    .flag("titleLabel.adjustsFontSizeToFitWidth"),
                    .real("titleLabel.minimumScaleFactor", scale),
                ], to: view)
        case .centerText(let view) where scene.records[view].kind == .button:
            text(adding: [.integer("titleLabel.textAlignment", 1)], to: view)
        case .wrap(let view) where scene.records[view].kind == .button:
            text(adding: [.integer("titleLabel.numberOfLines", 0)], to: view)
        case .centerText(let view): text(setting: [("textAlignment", "center")], of: element(ofView: view))
        case .wrap(let view): text(setting: [("numberOfLines", "0")], of: element(ofView: view))
        case .shrink(let view, let scale):
            text(
                setting: [
                    ("minimumScaleFactor", scale.exactText), ("adjustsFontSizeToFit", nil),
                    ("minimumFontSize", nil),
                ],
                of: element(ofView: view))
        case .alignment(let stack, let alignment):
            text(
                // Xcode writes these names for both axes.
                setting: [("alignment", StackSettings().name(of: alignment))],
                of: element(ofView: stack))
        case .autoresizing(let view, let mask):
            text(
                setting: Autoresizing.parts.map { ($0.attribute, mask.contains($0.part) ? "YES" : nil) },
                of: element(ofView: view)?.child(key: "autoresizingMask"))
        default: nil
        }
    }

    func element(_ id: String) -> MarkupElement? { root.descendants.first { $0.id == id } }

    /// The content view of an older collection cell has no id, and constraints name the cell in its place.
    func element(ofView view: Int) -> MarkupElement? {
        element(scene.identifiers[view])
            ?? (scene.records[view].flags.contains(.systemPlaced)
                ? element(scene.identifiers[Int(scene.records[view].parent)]) : nil)
    }

    private func text(
        tying constraint: MarkupElement?, _ record: ConstraintRecord, toSafeAreaWith constant: Double
    ) -> EditableText? {
        let tied = record.tiedToSafeArea(constant: constant)
        guard constraint?.child(named: "variation") == nil, let first = item(for: tied.first),
            let second = tied.second.flatMap(item(for:))
        else { return nil }
        return text(
            setting: [
                ("firstItem", first.id.escapedInAttribute), ("firstAttribute", first.attribute),
                ("secondItem", second.id.escapedInAttribute),
                ("secondAttribute", second.attribute), ("constant", constant == 0 ? nil : constant.exactText),
                ("symbolic", nil),
            ], of: constraint)
    }

    /// Sets some attributes, and drops those whose value is nil.
    private func text(setting values: [(String, String?)], of element: MarkupElement?)
        -> EditableText?
    {
        guard let element else { return nil }
        // The start tag from its name on: each attribute as it is spelled, with the space before it.
        let start = element.range.lowerBound + 1 + element.name.utf8.count
        var end = start
        var spelled: [(name: String, space: String, text: String)] = []
        for attribute in element.attributes {
            spelled.append((attribute.name, text[end..<attribute.range.lowerBound], text[attribute.range]))
            end = attribute.range.upperBound
        }
        for (name, value) in values {
            let old = spelled.firstIndex { $0.name == name }
            guard let written = value.map({ "\(name)=\"\($0)\"" }) else {
                if let old { spelled.remove(at: old) }
                continue
            }
            let later = Self.attributeOrder.drop { $0 != name }
            if let old {
                spelled[old].text = written
            } else if let next = spelled.firstIndex(where: { later.contains($0.name) }) {
                spelled.insert((name, spelled[next].space, written), at: next)
                spelled[next + 1].space = " "
            } else {
                spelled.append((name, " ", written))
            }
        }
        var text = text
        text[start..<end] = spelled.map { $0.space + $0.text }.joined()
        return text
    }

    /// Nil if an outlet or a size class refers to it, or code may look it up by its identifier. Xcode writes no empty list.
    private func text(removing constraint: MarkupElement) -> EditableText? {
        guard constraint["identifier"] == nil,
            !root.descendants.contains(where: {
                [$0["reference"], $0["destination"]].contains(constraint.id)
            }),
            let list = constraint.parent
        else { return nil }
        let range = (list.children.count == 1 ? list : constraint).range
        var text = text
        text[text.lead(before: range.lowerBound).lowerBound..<range.upperBound] = ""
        return text
    }
}

extension LayoutRelation {
    var interfaceName: String {
        switch self {
        case .lessThanOrEqual: "lessThanOrEqual"
        case .equal: "equal"
        case .greaterThanOrEqual: "greaterThanOrEqual"
        }
    }
}
