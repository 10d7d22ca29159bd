import LayoutModel
import TextFiles

/// Makes the edits that take one statement each in the Swift file that builds a scene, in that file's own style.
///
/// It goes by how the code is spelled, so what it writes is only a proposal. Evaluating the edited file decides.
package struct SwiftEditor {
    let source: SourceLines
    let scene: LayoutScene
    /// What the scene's class calls its root.
    let rootName: String

    /// - Parameter scene: What evaluating the text gives.
    package init(_ text: EditableText, scene: LayoutScene, isController: Bool) {
        (source, self.scene, rootName) = (SourceLines(text), scene, isController ? "view" : "self")
    }

    /// Nil if one of the edits has no such statement, or its place is in another file.
    package func text(with edits: [SceneEdit]) -> EditableText? {
        let patches = edits.compactMap(patches(for:))
        return patches.count == edits.count ? source.applying(Array(patches.joined())) : nil
    }

    private func patches(for edit: SceneEdit) -> [SourceLines.Patch]? {
        switch edit {
        case .wrap(let view): setting([("numberOfLines", "0")], onTextOf: view)
        case .centerText(let view): setting([("textAlignment", ".center")], onTextOf: view)
        case .shrink(let view, let scale):
            setting(
                [("adjustsFontSizeToFitWidth", "true"), ("minimumScaleFactor", scale.exactText)],
                onTextOf: view)
        case .resistance(let view, let axis, let priority):
            setting("setContentCompressionResistancePriority", to: priority, along: axis, on: view)
        case .hugging(let view, let axis, let priority):
            setting("setContentHuggingPriority", to: priority, along: axis, on: view)
        case .priority(let index, let priority): setting(priority, ofConstraint: index)
        case .relation(let index, let relation): setting(relation, ofConstraint: index)
        case .add(let record): adding(record)
        default: nil
        }
    }

    /// The line of a view or a constraint, if that is in the scene's own file.
    func line(at location: Location) -> Int? {
        location.file == 0 && location.line > 0 ? Int(location.line) : nil
    }

    /// A priority as UIKit spells it.
    static func literal(_ priority: Double) -> String {
        [1000: ".required", 750: ".defaultHigh", 250: ".defaultLow"][priority]
            ?? "UILayoutPriority(\(priority.exactText))"
    }
}

extension LayoutScene {
    /// Whether two scenes have the same constraints, and the same settings of the kinds that `SwiftEditor` changes.
    package func hasSettings(of other: LayoutScene) -> Bool {
        // Either side of a constraint may be written first.
        func rules(_ scene: LayoutScene) -> [String] {
            scene.constraintRecords.filter { !$0.isRemoved }.map { record in
                var turned = record
                if let second = record.second, record.multiplier == 1, second.view > record.first.view {
                    (turned.first, turned.second) = (second, record.first)
                    (turned.relation, turned.constant) = (record.relation.flipped, -record.constant)
                }
                return turned.equation(view: String.init, number: \.exactText)
            }.sorted()
        }
        return identifiers == other.identifiers && rules(self) == rules(other)
            && records.indices.allSatisfy { view in
                let (own, theirs) = (self[details: view], other[details: view])
                return (own.lines, own.minimumScale, records[view].hugging, records[view].resistance)
                    == (
                        theirs.lines, theirs.minimumScale, other.records[view].hugging,
                        other.records[view].resistance
                    )
            }
    }
}
