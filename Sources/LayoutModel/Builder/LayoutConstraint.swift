/// A relation between anchors, made with `==`, `<=` or `>=` and added with `ViewHandle.constrain`.
public struct LayoutConstraint {
    var record: ConstraintRecord
    /// The draft of both anchors, or `nil` if they are from different scenes.
    var draft: SceneDraft?
    var name: String?
    var place = Place(file: nil)

    /// The constraint at another priority. It is required unless told.
    public func priority(_ priority: LayoutPriority) -> LayoutConstraint {
        changing { $0.record.priority = priority.value }
    }

    /// The constraint with a constant that no policy scales, such as the least size of a tap target.
    public func unscaled() -> LayoutConstraint { changing { $0.record.isScaled = false } }

    /// The constraint with a name for reports, in place of its equation.
    public func named(_ name: String) -> LayoutConstraint { changing { $0.name = name } }

    /// The constraint, installed only in the given size classes.
    public func only(width: SizeClass? = nil, height: SizeClass? = nil) -> LayoutConstraint {
        changing { $0.record.sizeClasses = SizeClassSet(width: width, height: height) }
    }

    private func changing(_ change: (inout LayoutConstraint) -> Void) -> LayoutConstraint {
        var constraint = self
        change(&constraint)
        return constraint
    }
}

/// Collects the constraints of a `constrain` block, each with its file and line. `if` and `for` work inside.
@resultBuilder
public enum ConstraintBuilder {
    /// Takes one constraint.
    public static func buildExpression(
        _ constraint: LayoutConstraint, file: String = #filePath, line: Int = #line
    )
        -> [LayoutConstraint]
    {
        var constraint = constraint
        constraint.place = Place(file: file, line: line)
        return [constraint]
    }

    /// Joins the statements of a block.
    public static func buildBlock(_ parts: [LayoutConstraint]...) -> [LayoutConstraint] { buildArray(parts) }
    /// Joins the rounds of a loop.
    public static func buildArray(_ parts: [[LayoutConstraint]]) -> [LayoutConstraint] {
        parts.flatMap { $0 }
    }
    /// Takes an `if` with no `else`.
    public static func buildOptional(_ part: [LayoutConstraint]?) -> [LayoutConstraint] { part ?? [] }
    /// Takes the first branch.
    public static func buildEither(first part: [LayoutConstraint]) -> [LayoutConstraint] { part }
    /// Takes the second branch.
    public static func buildEither(second part: [LayoutConstraint]) -> [LayoutConstraint] { part }
}
