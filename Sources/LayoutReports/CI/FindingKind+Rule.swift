import LayoutChecks
import LayoutModel
import ScalingFactors
import TextFiles

extension FindingKind {
    /// The kind as a SARIF rule.
    var rule: JSONOutput {
        let (level, summary, help) = explanation
        func text(_ words: String) -> JSONOutput { .object([("text", .string(words))]) }
        return .object([
            ("id", .string(rawValue)), ("shortDescription", text(summary)),
            ("fullDescription", text("\(summary) \(help)")), ("help", text(help)),
            ("defaultConfiguration", .object([("level", .string(level.rawValue))])),
        ])
    }

    /// Its usual severity, what it means, and what helps. The manual's reference is made from these too.
    package var explanation: (level: Severity, summary: String, help: String) {
        switch self {
        case .conflict:
            (.error, "Required constraints cannot all hold.", "Change one of them, or lower its priority.")
        case .overridden:
            (
                .warning, "A required intrinsic content size gave way.",
                "Make room, or lower its content hugging or compression resistance priority."
            )
        case .ambiguity:
            (
                .warning, "The constraints leave a position or a size open.",
                "Add a constraint, or give the competing constraints different priorities."
            )
        case .assertion:
            (.error, "One of your assertions does not hold.", "Change the layout, or the assertion.")
        case .unchecked:
            (
                .error, "Under --since, a scene that could be checked no longer can.",
                "Restore it, or ignore this finding for the scene."
            )
        case .unapplied:
            (
                .error, "Under --plan, the app does not apply that plan, or its code undoes it.",
                "Add the line that the finding names, or plan again."
            )
        case .scrollsSideways:
            (
                .error, "Content that fits its scroll view elsewhere has become wider than it.",
                "Require that the content be as wide as the scroll view."
            )
        case .dangling:
            (
                .error, "A constraint names a view that is not in the file.",
                "Delete the constraint, or restore the view."
            )
        case .unsettled:
            (
                .warning, "Wrapped text and the frames around it keep changing each other.",
                "Give the text a width that does not depend on it."
            )
        case .drift:
            (
                .error, "A frame is not where the zoomed design has it.",
                "Scale the input that the message names."
            )
        case .deviation:
            (
                .error, "The layout is too far from the design, zoomed to the screen.",
                "Constrain the view in proportion, or scale the scene."
            )
        case .offscreen:
            (.error, "A view leaves the screen.", "Scale the scene, or put its content in a scroll view.")
        case .clipped:
            (
                .error, "A view sticks out of its superview.",
                "Add a minimum spacing to that edge, or make the superview larger."
            )
        case .overlap:
            (
                .error, "One view covers the text or the picture of another.",
                "Scale the scene, or add a minimum spacing between them."
            )
        case .truncated:
            (
                .error, "Text does not fit its view.",
                "Give it more room or a higher compression resistance, set Lines to 0, or turn on Autoshrink."
            )
        case .unsafeArea:
            (
                .warning, "Content lies under a bar, the notch or the home indicator.",
                "Constrain it to the safe area."
            )
        case .smallTarget:
            (
                .warning, "A control is under \(ScalingFloors().tapTarget.pointsText) pt.",
                "Constrain it to a minimum size that does not scale."
            )
        case .smallText:
            (
                .warning, "Text is under \(ScalingFloors().fontSize.pointsText) pt.",
                "Use a larger font, or set a floor for font sizes."
            )
        case .vanished:
            (
                .warning, "A view has no pixel left.",
                "Constrain it to a minimum size, or set a floor for lengths."
            )
        case .snapshot:
            (
                .error, "A frame differs from the recorded one.",
                "If the change is meant, run 'pantograph record'."
            )
        case .estimated:
            (.note, "Something could not be modelled.", "The message says what was assumed.")
        default:
            (.warning, "A custom audit found a fault.", "The message says what is wrong.")
        }
    }
}
