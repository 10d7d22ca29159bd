/// One change that can be made both to a scene and to the text of its file. Views and constraints are indices.
package enum SceneEdit: Hashable, Sendable {
    case priority(constraint: Int, Double)
    case relation(constraint: Int, LayoutRelation)
    case remove(constraint: Int)
    case add(ConstraintRecord)
    case resistance(view: Int, LayoutAxis, Double)
    /// Lets a label take any number of lines.
    case wrap(view: Int)
    /// Lets a label's font shrink, down to a share of its size.
    case shrink(view: Int, Double)
    case alignment(stack: Int, StackAlignment)
    case autoresizing(view: Int, Autoresizing)

    /// The constraint that it changes, if the scene has that already.
    package var constraint: Int? {
        switch self {
        case .priority(let index, _), .relation(let index, _), .remove(let index): index
        case .add, .resistance, .wrap, .shrink, .alignment, .autoresizing: nil
        }
    }
}

extension LayoutScene {
    /// The scene with some edits. Every constraint keeps its index: one that is removed is only installed nowhere.
    package func applying(_ edits: [SceneEdit]) throws(LayoutError) -> LayoutScene {
        var scene = self
        for edit in edits {
            let forms = edit.constraint.map(forms) ?? []
            switch edit {
            case .priority(_, let priority):
                for form in forms { scene.constraintRecords[form].priority = priority }
            case .relation(_, let relation):
                for form in forms { scene.constraintRecords[form].relation = relation }
            case .remove: for form in forms { scene.constraintRecords[form].sizeClasses = [] }
            case .add(let record): scene.constraintRecords.append(record)
            case .resistance(let view, let axis, let priority):
                scene.changeRecords(of: view) { $0.resistance[axis] = priority }
            case .wrap(let view): scene.changeDetails(of: view) { $0.lines = 0 }
            case .shrink(let view, let scale): scene.changeDetails(of: view) { $0.minimumScale = scale }
            case .alignment(let stack, let alignment):
                scene.changeDetails(of: stack) { $0.stack.alignment = alignment }
            case .autoresizing(let view, let mask):
                scene.changeDetails(of: view) { $0.placement?.mask = mask }
            }
        }
        try scene.validate()
        return scene
    }

    /// The records that a constraint became: one for each constant that Interface Builder varies it by.
    package func forms(of constraint: Int) -> [Int] {
        let record = constraintRecords[constraint]
        guard isFromInterfaceBuilder, record.name >= 0 else { return [constraint] }
        return constraintRecords.indices.filter {
            constraintRecords[$0].location == record.location
                && constraintName($0) == constraintName(constraint)
        }
    }

    /// An edit in Xcode's words, as an order: "lower the priority of …".
    package func describe(_ edit: SceneEdit) -> String {
        let rule = edit.constraint.map { equation(constraintRecords[$0]) } ?? ""
        return switch edit {
        case .priority(_, let priority): "lower the priority of \(rule) to \(priority.pointsText)"
        case .relation(_, let relation): "change the relation of \(rule) to \(relation.symbol)"
        case .remove: "remove \(rule)"
        case .add(let record): "add \(equation(record))"
        case .resistance(let view, let axis, let priority):
            "set the \(axis.rawValue) compression resistance of \(mention(view)) to \(priority.pointsText)"
        case .wrap(let view): "set Lines to 0 on \(mention(view))"
        case .shrink(let view, let scale):
            "turn on Autoshrink for \(mention(view)), with a Minimum Font Scale of \(scale.pointsText)"
        case .alignment(let stack, let alignment):
            "set the alignment of \(mention(stack)) to \(self[details: stack].stack.name(of: alignment))"
        case .autoresizing(let view, let mask):
            "make the autoresizing mask of \(mention(view)) flexible in \(mask.names.listed())"
        }
    }
}
