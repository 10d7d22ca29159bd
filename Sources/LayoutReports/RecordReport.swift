import LayoutModel
import TextFiles

/// What one `record` wrote.
public struct RecordReport: Sendable {
    /// The snapshot file of each scene.
    public let files: [String]
    /// The files that could not be read or written, and the scenes that could not be solved.
    public let errors: [LayoutError]
    /// What else the user should know, such as the snapshots that were removed.
    public let notes: [RunNote]
    private let folder: String
    private let screenCount: Int

    package init(files: [String], folder: String, screenCount: Int, errors: [LayoutError], notes: [RunNote]) {
        (self.files, self.folder, self.screenCount, self.errors, self.notes) = (
            files, folder, screenCount, errors, notes
        )
    }

    /// The report as `--format json` prints it.
    public func json() -> String {
        JSONOutput.document([("recorded", .strings(files))], errors: errors, inlineFrom: 2)
    }

    package var text: String {
        guard !files.isEmpty else { return "" }
        return "Recorded \(files.count.counted("scene")) on \(screenCount.counted("screen")). "
            + "Compare with 'pantograph check --snapshots \(folder.oneLine())'.\n"
    }
}
