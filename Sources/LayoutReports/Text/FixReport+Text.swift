import LayoutChecks
import LayoutModel

extension FixReport {
    /// Each error with its edits, then each that stays with the reason, then the count.
    package func text(_ style: TerminalStyle) -> String {
        func lines(_ entries: [Entry], _ verdict: String) -> String {
            entries.map { entry in
                let source =
                    (entry.finding.file ?? "").oneLine() + (entry.finding.line.map { ":\($0)" } ?? "")
                return
                    "\(style.paint(source + ":", .bold)) \(verdict) \(entry.summary.oneLine()) \(entry.place.oneLine())\n"
                    + "  \(entry.message.oneLine())\n"
            }.joined()
        }
        let total = (fixes.count + unfixed.count).counted("error")
        let outcome =
            if fixes.isEmpty && unfixed.isEmpty {
                errors.isEmpty ? "There is no error to fix." : "Nothing was fixed."
            } else if fixes.isEmpty {
                "Fixed 0 of \(total)."
            } else if isWritten {
                "Fixed \(fixes.count) of \(total), in \(fileCount.counted("file")). Look at the screens in Xcode."
            } else {
                "The diff fixes \(fixes.count) of \(total), in \(fileCount.counted("file")). Apply it with --write."
            }
        return lines(fixes, style.paint(isWritten ? "fixed:" : "fixable:", .green))
            + lines(unfixed, style.paint("not fixed:", .red)) + outcome + "\n"
    }
}
