import TextMetrics

/// One change to a scene. Views and constraints are indices, and every constraint keeps its own. A change to a view
/// holds in every size class.
package enum SceneEdit: Hashable, Sendable {
    // MARK: Those that can also be made to the text of the scene's file

    case priority(constraint: Int, Double)
    case relation(constraint: Int, LayoutRelation)
    case remove(constraint: Int)
    case add(ConstraintRecord)
    /// Ties a constraint to the root's safe area in place of its edge, with another constant.
    case safeArea(constraint: Int, Double)
    case resistance(view: Int, LayoutAxis, Double)
    case hugging(view: Int, LayoutAxis, Double)
    /// Centres the lines of a label or a button.
    case centerText(view: Int)
    /// Gives each segment of a control the width that its title needs.
    case fitSegments(view: Int)
    /// Lets a stack's gaps shrink together, down to so many points.
    case evenSpacing(stack: Int, Double)
    /// Lets a label or a button's title take any number of lines.
    case wrap(view: Int)
    /// Lets the font of a label or a button shrink, down to a share of its size.
    case shrink(view: Int, Double)
    case alignment(stack: Int, StackAlignment)
    case autoresizing(view: Int, Autoresizing)

    // MARK: Those that only code makes

    case constant(constraint: Int, Double)
    case addToConstant(constraint: Int, Double)
    case multiplier(constraint: Int, Double)
    /// Adds a constraint that reports know by a name.
    case addNamed(ConstraintRecord, String)
    case text(view: Int, String)
    case font(view: Int, TextFont)
    /// The view enters another parent, which arranges it if that is a stack. `EditedHierarchy` puts the views in order again.
    case parent(view: Int, Int)
    case segments(view: Int, [String])
    case hide(view: Int)
    case show(view: Int)
    /// The view is hidden, and its stack requires that it take no room.
    case collapse(view: Int)
    /// Among views with the same compression resistance, this one keeps its width.
    case winTies(view: Int)
    /// The view's font follows Dynamic Type, as the body style does.
    case followTextSize(view: Int)
    /// The root has exactly this height.
    case height(Double)
    /// The root takes the least height that its constraints allow.
    case sizesItself
    /// The root is this wide, or as wide as its screen if that is less.
    case width(Double)
    /// The view's fonts are multiplied by a factor.
    case scaleFont(view: Int, Double)

    /// The constraint that it changes, if the scene has that already.
    package var constraint: Int? {
        switch self {
        case .priority(let index, _), .relation(let index, _), .remove(let index), .constant(let index, _),
            .addToConstant(let index, _), .multiplier(let index, _), .safeArea(let index, _):
            index
        default: nil
        }
    }

    /// The view that an edit to a file changes, or those of the constraint that it adds.
    package var views: [Int] {
        switch self {
        case .add(let record): record.views.map(Int.init)
        case .resistance(let view, _, _), .hugging(let view, _, _), .centerText(let view),
            .fitSegments(let view),
            .evenSpacing(let view, _), .wrap(let view), .shrink(let view, _), .alignment(let view, _),
            .autoresizing(let view, _):
            [view]
        default: []
        }
    }
}

extension LayoutScene {
    /// The records that a constraint became: one for each constant that Interface Builder varies it by.
    package func forms(of constraint: Int) -> [Int] {
        let record = constraintRecords[constraint]
        guard isFromInterfaceBuilder, record.name >= 0 else { return [constraint] }
        return constraintRecords.indices.filter {
            constraintRecords[$0].location == record.location
                && constraintName($0) == constraintName(constraint)
        }
    }

    /// An edit to a file in Xcode's words, as an order: "lower the priority of …".
    package func describe(_ edit: SceneEdit) -> String {
        let rule = edit.constraint.map { equation(constraintRecords[$0]) } ?? ""
        return switch edit {
        case .priority(_, let priority): "lower the priority of \(rule) to \(priority.pointsText)"
        case .relation(_, let relation): "change the relation of \(rule) to \(relation.symbol)"
        case .remove: "remove \(rule)"
        case .add(let record): "add \(equation(record))"
        case .resistance(let view, let axis, let priority):
            "set the \(axis.rawValue) compression resistance of \(mention(view)) to \(priority.pointsText)"
        case .safeArea(_, let constant):
            "tie \(rule) to the safe area"
                + (edit.constraint.map { constraintRecords[$0].constant } == constant
                    ? "" : ", with a constant of \(constant.pointsText)")
        case .hugging(let view, let axis, let priority):
            "set the \(axis.rawValue) content hugging priority of \(mention(view)) to \(priority.pointsText)"
        case .fitSegments(let view): "set the Auto-Size Mode of \(mention(view)) to Proportional to Content"
        case .centerText(let view): "centre the text of \(mention(view))"
        case .evenSpacing(let stack, let spacing):
            "set the distribution of \(mention(stack)) to Equal Spacing, with a spacing of \(spacing.pointsText)"
        case .wrap(let view) where records[view].kind == .button:
            "set titleLabel.numberOfLines to 0 on \(mention(view))"
        case .shrink(let view, let scale) where records[view].kind == .button:
            "let the title of \(mention(view)) shrink, with a titleLabel.minimumScaleFactor of \(scale.pointsText)"
        case .wrap(let view): "set Lines to 0 on \(mention(view))"
        case .shrink(let view, let scale):
            "turn on Autoshrink for \(mention(view)), with a Minimum Font Scale of \(scale.pointsText)"
        case .alignment(let stack, let alignment):
            "set the alignment of \(mention(stack)) to \(self[details: stack].stack.name(of: alignment))"
        case .autoresizing(let view, let mask):
            "make the autoresizing mask of \(mention(view)) flexible in \(mask.names.listed())"
        default: "change the scene in code"
        }
    }
}
