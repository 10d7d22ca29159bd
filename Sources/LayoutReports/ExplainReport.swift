import ConflictLogs
import LayoutModel
import TextFiles

/// What one `explain` found.
package struct ExplainReport: Sendable {
    private let file: String
    private var conflicts: [LoggedConflict] = []
    package private(set) var errors: [LayoutError] = []
    package private(set) var notes: [RunNote] = []

    /// `read` gives the console's text that the file at `path` holds.
    package init(path: String, read: () throws(LayoutError) -> String) {
        file = path
        do {
            let log = try ConflictLog(read())
            conflicts = log.conflicts
            guard let line = log.unreadLines.first else { return }
            let more = log.unreadLines.count > 1 ? ", and so were \(log.unreadLines.count - 1) more" : ""
            let message = "This constraint is cut short or damaged. It was left out\(more)."
            notes = [RunNote(message, file: path, line: line)]
        } catch {
            errors = [error.located(file: path)]
        }
    }

    package func json() -> String {
        JSONOutput.document([("conflicts", .array(conflicts.map(\.json)))], errors: errors, inlineFrom: 4)
    }

    /// For each conflict: its constraints in plain words, what the proof needs besides, and what to do.
    package func text(_ style: TerminalStyle) -> String {
        guard !conflicts.isEmpty else { return "" }
        let proved = conflicts.count(where: \.isProved)
        let summary =
            "\(conflicts.count.counted("conflict")), logged \(conflicts.reduce(0) { $0 + $1.count }.counted("time")): "
            + "\(proved) proved, \(conflicts.count(where: \.isTemporary)) from a temporary size.\n"
        return (conflicts.map { text(of: $0, style) } + [summary]).joined(separator: "\n")
    }

    private func text(of conflict: LoggedConflict, _ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 1, 2])
        let severity: (word: String, ink: TerminalStyle.Ink) =
            !conflict.isProved
            ? ("note", .faint) : conflict.isTemporary ? ("warning", .yellow) : ("error", .red)
        table.add(
            heading: style.paint("\(file.oneLine()):\(conflict.line): ", .bold)
                + style.paint(severity.word + ":", severity.ink) + " \(conflict.summary)."
                + (conflict.count > 1 ? " Logged \(conflict.count) times." : ""))
        for member in conflict.members {
            table.add([
                member.isOwn ? TextTable.Cell("  yours", .bold) : TextTable.Cell("  UIKit", .faint),
                TextTable.Cell(member.id.oneLine(), .faint),
                TextTable.Cell(member.text + (member.isBroken ? " [broken]" : "")),
            ])
        }
        for (label, sentences) in [("  always", conflict.facts), ("  assumed", conflict.assumptions)] {
            for sentence in sentences {
                table.add([TextTable.Cell(label, .faint), "", TextTable.Cell(sentence)])
            }
        }
        return table.text(style) + "  \(conflict.advice)\n"
    }
}

extension LoggedConflict {
    fileprivate var json: JSONOutput {
        let described = members.map {
            JSONOutput.object([("id", .string($0.id)), ("own", .bool($0.isOwn)), ("text", .string($0.text))])
        }
        var keys: [(String, JSONOutput)] = [("proved", .bool(isProved))]
        if let amount { keys.append(("amount", .length(amount))) }
        keys += [
            ("constraints", .strings(members.map(\.id))), ("broken", broken.map(JSONOutput.string) ?? .null),
            ("count", .number(Double(count))), ("message", .string(message)), ("line", .number(Double(line))),
            ("change", change.map(JSONOutput.string) ?? .null), ("temporary", .bool(isTemporary)),
            ("assumptions", .strings(assumptions)), ("members", .array(described)),
        ]
        return .object(keys)
    }
}
