import Foundation
import LayoutModel
import LayoutReports
import TextFiles

/// A file that a run was asked to write, once it is known that doing so destroys nothing of the user's.
package struct OutputFile: Sendable {
    /// What a run can write.
    package enum Kind: String, Sendable {
        case page = "report.html"
        case summary = "summary.md"
        case plan = "plan.json"
        case swift = "ScalingPlans.swift"
    }

    package let path: String

    /// Refuses a path that leads to an input or is named like a layout, and any file that Pantograph did not write
    /// as this kind of output.
    package init(_ path: String, kind: Kind, flag: String, in project: LayoutProject) throws(LayoutError) {
        self.path = path == "-" ? "/dev/stdout" : path
        guard !FileAccess.isStream(self.path) else { return }
        func refusal(_ what: String, remedy: String = "") -> LayoutError {
            let advice = "Give it a name of its own, as in '\(flag) \(kind.rawValue)'."
            return LayoutError(.unwritable, "\(flag) would replace \(what). \(advice)\(remedy)", file: path)
        }
        let target = FilePath(path)
        if [path, target.name].contains(where: \.namesInterfaceFile) { throw refusal("a layout file") }
        if (project.paths + [project.configuration.file ?? "-"]).contains(where: {
            $0 != "-" && FilePath($0) == target
        }) {
            throw refusal("an input")
        }
        guard hasContent, try !isEarlierOutput(kind) else { return }
        throw refusal(
            "a file that is no earlier output", remedy: " If it is a damaged one, mend or delete it.")
    }

    /// The folder that paths inside the file start from.
    package var folder: String { FileAccess.isStream(path) ? "." : FilePath(path).parent.text }

    /// Whether writing would replace anything.
    var hasContent: Bool {
        !FileAccess.isStream(path) && FileAccess.exists(path) && (try? FileAccess.read(path))?.isEmpty != true
    }

    package func write(_ text: String) throws(LayoutError) { try FileAccess.write(text, to: path) }

    private func isEarlierOutput(_ kind: Kind) throws(LayoutError) -> Bool {
        let content = try FileAccess.read(path)
        switch kind {
        case .page: return RunReport.isPage(content.prefix(1024))
        case .summary: return content.starts(with: RunReport.markdownStart.utf8)
        case .swift: return (try? SwiftPlanFile(contentsOf: path)) != nil
        case .plan:
            guard let json = try? JSONValue.parse(content) else { return false }
            return json["format"] != nil && (try? PlanFile(json, at: path)) != nil
        }
    }
}
