import Foundation
import LayoutChecks
import LayoutModel

extension RunReport {
    package static var markdownStart: String { "## Pantograph: " }
    /// GitHub takes 65,536 characters in a comment, and more in a job's summary.
    private static var mostBytes: Int { 60_000 }
    private static var mostItems: Int { 20 }

    /// A summary for a comment or a job's summary. Paths are relative to the absolute path `folder`.
    package func markdown(in folder: String) -> String {
        func place(_ file: String?, _ line: Int?) -> String {
            RepositoryPath(file, in: folder).map {
                $0.text.oneLine(limit: 200) + (line.map { ":\($0)" } ?? "")
            } ?? ""
        }
        func item(_ scene: SceneResult, _ words: String, at place: String) -> String {
            "**\(scene.name.oneLine(limit: 60).trimmingCharacters(in: .whitespaces).inertInMarkdown)**: "
                + [words.oneLine(limit: 600), "(\(place))"].filter { !$0.isEmpty }.joined(separator: " ")
                .inertInMarkdown
        }
        func item(_ scene: SceneResult, _ fault: Fault) -> String {
            let worst = fault.worst
            return item(
                scene, "\(worst.kind.rawValue) \(fault.place(among: scene.screens.count)). \(worst.message)",
                at: place(worst.file, worst.line))
        }
        let faults = annotations(in: folder, isRanked: true, withNotes: false)
        let lists: [(String, [String])] = [
            (
                "Problems with the files",
                errors.map {
                    "\($0.message.oneLine(limit: 600)) (\(place($0.file, $0.line)))".inertInMarkdown
                }
            ),
            ("What fails", faults.filter { $0.level == .error }.map { item($0.scene, $0.fault) }),
            ("Warnings", faults.filter { $0.level != .error }.map { item($0.scene, $0.fault) }),
            (
                "Cured",
                changes.flatMap { scene, change in
                    change.cured.map { item(scene, $0.curedPhrase, at: place(scene.file, nil)) }
                }
            ),
            (
                "Scenes that differ",
                changes.map { scene, change in
                    let words = [change.kind.rawValue, account(of: scene, change)].filter { !$0.isEmpty }
                    return item(scene, words.joined(separator: "; "), at: place(scene.file, nil))
                }
            ),
        ].filter { !$1.isEmpty }
        var text =
            "\(Self.markdownStart)\(verdict)\n\n" + (isOfChange ? changeHeading.inertInMarkdown + ". " : "")
            + "\(coverage.summary.inertInMarkdown)\n"
        for (title, items) in lists {
            var room = Self.mostBytes / lists.count
            let shown = items.prefix(Self.mostItems).prefix { item in
                room -= item.utf8.count
                return room > 0
            }
            let rest = shown.count < items.count ? ["… and \(items.count - shown.count) more"] : []
            text += "\n### \(title)\n\n" + (shown + rest).map { "- \($0)\n" }.joined()
        }
        return text
    }
}

extension String {
    /// The text with nothing that GitHub would take for markup, a link, a mention or an emoji.
    fileprivate var inertInMarkdown: String {
        var text = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": text += "&amp;"
            case "<": text += "&lt;"
            case ">": text += "&gt;"
            case "\\", "`", "*", "_", "[", "]", "|", "~", "$": text += "\\\(scalar)"
            default: text.unicodeScalars.append(scalar)
            }
        }
        // A space of no width parts what would be a mention, a reference, an address or an emoji.
        return text.replacingOccurrences(
            of: #"(?i)([@#]|www(?=\.)|:(?=//)|:(?=[\w+\\-]+:))"#, with: "$1&#8203;",
            options: .regularExpression)
    }
}
