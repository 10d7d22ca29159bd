/// Something that a line of the app's code does to a view or a constraint.
package struct CodeFact: Hashable, Sendable {
    /// What the line does.
    package enum Kind: String, CaseIterable, Sendable {
        /// Assigns text that only the running app knows, such as a model's value.
        case setsData
        case setsLocalizedText
        case setsLiteralText
        /// Assigns nil or an empty text.
        case clearsText
        /// Assigns `isHidden` anything but `false`.
        case hides
        /// Assigns `isHidden` anything but `true`.
        case shows
        case setsAlpha
        /// Takes the view from its parent, or gives it another.
        case removes
        case setsConstant
        /// Turns the constraint on or off, or replaces it.
        case setsActive
        /// Sets a constraint's priority, or a view's hugging or compression resistance.
        case setsPriority
        /// Sets the font or attributed text, or calls a method whose name suggests styling.
        case setsFont
        /// Makes the font follow Dynamic Type.
        case scalesFont
        /// Sets the number of lines or the way that they break.
        case setsLines
        /// Lets the font shrink to fit.
        case shrinksFont
        case setsImage
        /// Sets the frame, bounds or center.
        case setsFrame
        /// Sets the transform, as an animation does.
        case transforms
        /// Uses the view in constraints of its own, or puts it in a stack.
        case constrains
        case addsSubviews
        /// Sets a stack's axis, spacing, alignment or distribution.
        case setsStack
        /// Sets layout margins or insets.
        case setsMargins
        /// Gives a table's cell a height.
        case setsRowHeight
        /// Lets a table's cell take its height from its constraints.
        case sizesItself
        /// Passes the object to code that is not followed.
        case escapes
    }

    package var kind: Kind
    package var file: String
    package var line: Int

    /// The only axis along which it moves anything, if there is one.
    package var axis: LayoutAxis?
    /// Whether it has happened in the scene as it is, with a result that is unknown. Any other line may run later.
    package var isUnknown = false

    package init(kind: Kind, file: String, line: Int, along axis: LayoutAxis? = nil) {
        (self.kind, self.file, self.line, self.axis) = (kind, file, line, axis)
    }

    /// Whether it can bear on a fault along an axis. A fault with none may rest on either.
    package func acts(along other: LayoutAxis?) -> Bool { axis == nil || other == nil || axis == other }

    package var place: Place { Place(file: file, line: line) }
}
