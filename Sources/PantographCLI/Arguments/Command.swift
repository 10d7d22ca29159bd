/// What the tool is asked to do.
enum Command: String, CaseIterable {
    case solve, check, tune, sweep, record, export, devices, completions

    var summary: String {
        switch self {
        case .solve: "print frames"
        case .check: "verify every screen against the baseline"
        case .tune: "find the largest scale factors that pass"
        case .sweep: "find the widths at which a layout breaks"
        case .record: "save frames for later checks"
        case .export: "write a scene as json, lp or svg"
        case .devices: "list the screens"
        case .completions: "print completions for bash, zsh or fish"
        }
    }

    /// What follows the command's name.
    var operands: String {
        switch self {
        case .export: "PATH"
        case .devices: ""
        case .completions: "SHELL"
        default: "PATH..."
        }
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
