/// What the tool is asked to do.
package enum Command: String, CaseIterable, Sendable {
    case solve, check, fix, plan, tune, sweep, record, export, explain, devices, completions

    package var summary: String {
        switch self {
        case .solve: "print frames"
        case .check: "verify every screen against the baseline"
        case .fix: "print the smallest edits that remove errors"
        case .plan: "find the gentlest scaling for each scene and screen"
        case .tune: "find the largest scale factors that pass"
        case .sweep: "find the sizes at which a layout breaks, or prove that there is none"
        case .record: "save frames for later checks"
        case .export: "write a scene as json, lp or svg"
        case .explain: "explain the conflicts in a console log"
        case .devices: "list the screens"
        case .completions: "print completions for bash, zsh or fish"
        }
    }

    /// What follows the command's name.
    package var operands: String {
        switch self {
        case .export: "PATH"
        case .explain: "[FILE]"
        case .devices: ""
        case .completions: "SHELL"
        default: "PATH..."
        }
    }

    /// How many words may follow its name.
    package var operandCounts: ClosedRange<Int> {
        operands.isEmpty
            ? 0...0 : operands.hasPrefix("[") ? 0...1 : operands.hasSuffix("...") ? 1...Int.max : 1...1
    }

    /// The formats that it can write; the first is its default.
    package var formats: [Format] {
        switch self {
        case .solve: [.text, .json, .junit, .sarif, .github]
        case .check: [.text, .json, .junit, .sarif, .github, .markdown]
        case .export: [.json, .lp, .svg]
        default: [.text, .json]
        }
    }

    package var options: [Option] { Option.allCases.filter { $0.definition.commands.contains(self) } }

    /// Whether it judges layouts, so that an ignored file has no part in it.
    var verifies: Bool { Self.verifying.contains(self) }

    static let verifying: [Command] = [.check, .fix, .plan, .tune, .sweep]
    package static let pathHelp =
        "A PATH is a .swift file, a .storyboard, a .xib, a .json scene, a folder, or - for standard input."
    package static let statusHelp = """
        Exit status: 0 done; 1 check or sweep found an error, plan left a scene to fix by hand, or tune's
        advice does not pass; 2 bad usage, a file that could not be read or written, or nothing to check.
        """

    /// Those that lay scenes out.
    package static let layingOut: [Command] = [.solve] + verifying + [.record, .export]
}

/// What goes to standard output.
package enum Format: String, CaseIterable, Sendable {
    case text, json, junit, sarif, github, markdown, lp, svg
}
