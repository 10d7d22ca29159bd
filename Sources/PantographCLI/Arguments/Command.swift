/// What the tool is asked to do.
enum Command: String, CaseIterable {
    case solve, check, fix, plan, tune, sweep, record, export, explain, devices, completions

    var summary: String {
        switch self {
        case .solve: "print frames"
        case .check: "verify every screen against the baseline"
        case .fix: "print the smallest edits that remove errors"
        case .plan: "find the gentlest scaling for each scene and screen"
        case .tune: "find the largest scale factors that pass"
        case .sweep: "find the widths at which a layout breaks"
        case .record: "save frames for later checks"
        case .export: "write a scene as json, lp or svg"
        case .explain: "explain the conflicts in a console log"
        case .devices: "list the screens"
        case .completions: "print completions for bash, zsh or fish"
        }
    }

    /// What follows the command's name.
    var operands: String {
        switch self {
        case .export: "PATH"
        case .explain: "[FILE]"
        case .devices: ""
        case .completions: "SHELL"
        default: "PATH..."
        }
    }

    /// How many words may follow its name.
    var operandCounts: ClosedRange<Int> {
        operands.isEmpty
            ? 0...0 : operands.hasPrefix("[") ? 0...1 : operands.hasSuffix("...") ? 1...Int.max : 1...1
    }

    /// The formats that it can write; the first is its default.
    var formats: [Format] {
        switch self {
        case .solve, .check: [.text, .json, .junit, .sarif, .github]
        case .export: [.json, .lp, .svg]
        default: [.text, .json]
        }
    }

    var options: [Option] { Option.allCases.filter { $0.commands.contains(self) } }
}

/// What goes to standard output.
enum Format: String, CaseIterable {
    case text, json, junit, sarif, github, lp, svg
}
