import Foundation
import LayoutDocuments
import LayoutModel
import LayoutSearches
import TextFiles

/// A file that a run was asked to write, once it is known that doing so destroys nothing of the user's.
package struct OutputFile: Sendable {
    /// What a run can write.
    package struct Kind: Sendable {
        /// A name to suggest.
        let example: String
        /// Whether a file with this ending and content is an earlier output of the same kind.
        let isEarlierOutput: @Sendable (_ ending: String, _ content: Data) -> Bool

        package static let page = Kind(example: "report.html") { ending, content in
            ending == "html" || ending == "htm" || content.starts(with: "<!DOCTYPE html>".utf8)
        }

        /// A damaged plan may be replaced too, so its marks are enough.
        package static let plan = Kind(example: "plan.json") { _, content in
            ["\"verdict\"", "\"scenes\""].contains { content.range(of: Data($0.utf8)) != nil }
        }

        package static let swift = Kind(example: "ScalingPlans.swift") { _, content in
            content.prefix(4096).range(of: Data(SwiftPlans.heading.utf8)) != nil
        }
    }

    package let path: String

    /// Refuses a path that leads to an input, to a layout, or to any file that is no earlier output.
    package init(_ path: String, kind: Kind, flag: String, in project: LayoutProject) throws(LayoutError) {
        self.path = path == "-" ? "/dev/stdout" : path
        guard !FileAccess.isStream(self.path) else { return }
        let target = FilePath(path)
        let content = FileAccess.isRegular(path) ? try FileAccess.read(path) : Data()
        let isInput = (project.paths + [project.configuration.file ?? "-"]).contains {
            $0 != "-" && FilePath($0) == target
        }
        let isLayout =
            [path, target.name].contains(where: \.namesInterfaceFile)
            || (try? LayoutDocument(content, file: path))?.scenes.isEmpty == false
        guard
            isInput || isLayout || !(content.isEmpty || kind.isEarlierOutput(target.name.fileEnding, content))
        else { return }
        let what = isLayout ? "a layout file" : isInput ? "an input" : "a file that is no earlier output"
        throw LayoutError(
            .unwritable,
            "\(flag) would replace \(what). Give it a name of its own, as in '\(flag) \(kind.example)'.",
            file: path)
    }

    /// The folder that paths inside the file start from.
    package var folder: String { FileAccess.isStream(path) ? "." : FilePath(path).parent.text }

    package func write(_ text: String) throws(LayoutError) { try FileAccess.write(text, to: path) }
}
