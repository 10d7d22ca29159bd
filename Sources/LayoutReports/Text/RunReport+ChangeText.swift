import LayoutChecks
import LayoutModel

extension RunReport {
    /// For `--since`: a row for each scene that differs.
    func changeTable(_ style: TerminalStyle) -> String {
        var text = changeHeading + (scenes.isEmpty ? ".\n" : ":\n")
        let width = changes.map(\.change.kind.rawValue.count).max() ?? 0
        for (scene, change) in changes {
            let word = change.kind.rawValue
            let ink: TerminalStyle.Ink? = fails(scene) ? .red : change.kind == .cured ? .green : nil
            let account = account(of: scene, change)
            text +=
                "  \(style.paint(word, ink))\(String(repeating: " ", count: width - word.count))  \(title(of: scene, style))"
                + (account.isEmpty ? "\n" : ": \(account)\n")
        }
        return text
    }

    /// A line for each fault that the change cured.
    func curedLines(_ style: TerminalStyle) -> String {
        changes.flatMap { scene, change in
            change.cured.map {
                "\(style.paint(scene.file.oneLine() + ":", .bold)) \(style.paint("cured:", .green)) \($0.curedPhrase.oneLine())\n"
            }
        }.joined()
    }
}
