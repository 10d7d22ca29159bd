import LayoutChecks
import LayoutModel

/// How text reports look.
package struct TerminalStyle: Sendable {
    enum Ink: Int {
        case bold = 1
        case faint = 2
        case red = 31
        case green = 32
        case yellow = 33

        init(_ severity: Severity) {
            self = severity == .error ? .red : severity == .warning ? .yellow : .faint
        }
    }

    private let usesColor: Bool

    package init(usesColor: Bool) { self.usesColor = usesColor }

    func paint(_ text: String, _ ink: Ink?) -> String {
        guard usesColor, let ink else { return text }
        return "\u{1B}[\(ink.rawValue)m\(text)\u{1B}[0m"
    }

    /// `file:line: severity: message [kind place]`, which editors link. `message` replaces the finding's own.
    func line(_ finding: Finding, place: String, message: String? = nil) -> String {
        let source = (finding.file ?? "").oneLine() + (finding.line.map { ":\($0)" } ?? "")
        let severity = paint("\(finding.severity.rawValue):", Ink(finding.severity))
        let tag = paint("[\(finding.kind.rawValue) \(place.oneLine())]", .faint)
        return "\(paint(source + ":", .bold)) \(severity) \((message ?? finding.message).oneLine()) \(tag)\n"
            + finding.distantNotes.map {
                "  " + paint(($0.place.prefix + $0.message).oneLine(), .faint) + "\n"
            }.joined()
    }
}
