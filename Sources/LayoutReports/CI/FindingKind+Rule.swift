import DocumentSyntax
import LayoutVerification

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

    private var explanation: (level: Severity, summary: String, help: String) {
        switch self {
        case .conflict:
            (.error, "Required constraints cannot all hold.", "Change one of them, or lower its priority.")
        case .overridden:
            (.warning, "A required content size gave way.", "Make room, or lower the content's priority.")
        case .ambiguity:
            (
                .warning, "The constraints leave a position or a size open.",
                "Add a constraint, or break the tie between priorities."
            )
        case .drift:
            (
                .error, "A frame is not where the zoomed design has it.",
                "Scale the input that the message names."
            )
        case .offscreen:
            (.error, "A view leaves the screen.", "Scale the scene, or put its content in a scroll view.")
        case .clipped:
            (.error, "A view sticks out of its parent.", "Let the view shrink, or the parent grow.")
        case .overlap:
            (
                .error, "Two views overlap more than on the baseline.",
                "Scale the scene, or constrain the gap between them."
            )
        case .truncated:
            (
                .error, "Text does not fit its view.",
                "Give it more room or more lines, or let its font shrink."
            )
        case .unsafeArea:
            (
                .warning, "Content lies under a bar, the notch or the home indicator.",
                "Constrain it to the safe area."
            )
        case .smallTarget:
            (.warning, "A control is under 44 pt.", "Give it a least size that does not scale.")
        case .smallText:
            (.warning, "Text is under 11 pt.", "Use a larger font, or set a floor for font sizes.")
        case .vanished:
            (.warning, "A view has no pixel left.", "Give it a least size, or set a floor for lengths.")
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
