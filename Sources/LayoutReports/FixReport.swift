import Foundation
import LayoutChecks
import LayoutModel
import LayoutSearches
import TextFiles

/// What one `fix` found. No file has changed until `write()` is called.
public struct FixReport: Sendable {
    /// One error, and what became of it.
    public struct Entry: Sendable {
        /// The root view's id.
        public let scene: String
        /// The error as `check` reports it, on the screen where it is worst.
        public let finding: Finding
        /// The edits in words, or why there are none.
        public fileprivate(set) var message: String

        /// Its kind, views and size, in a few words.
        let summary: String
        let place: String

        package init(_ outcome: SceneFixer.Outcome, in scene: LayoutScene, screenCount: Int) {
            (self.scene, finding, message) = (scene.id, outcome.fault.worst, outcome.message)
            (summary, place) = (finding.summary(in: scene), outcome.fault.place(among: screenCount))
        }
    }

    /// A file as it was read, and with its fixes.
    package struct Change: Sendable {
        package let file: String
        package let before: EditableText
        package let after: EditableText

        package init(file: String, before: EditableText, after: EditableText) {
            (self.file, self.before, self.after) = (file, before, after)
        }
    }

    /// The errors that the edits remove, in the order of the paths and then of their file.
    public private(set) var fixes: [Entry]
    /// The errors that stay.
    public private(set) var unfixed: [Entry]
    /// The files that could not be read or written, and the scenes that could not be solved.
    public package(set) var errors: [LayoutError]
    /// What else the user should know.
    public let notes: [RunNote]
    /// What the run saw of the app.
    public package(set) var coverage: Coverage = Coverage()
    /// If pictures were asked for: the scenes that failed, before and after.
    package var page: RunReport?
    /// Where the paths of the diff start.
    package var folder = FilePath.current
    private var changes: [Change]
    private(set) var isWritten = false

    package init(fixes: [Entry], unfixed: [Entry], changes: [Change], errors: [LayoutError], notes: [RunNote])
    {
        (self.fixes, self.unfixed, self.changes) = (fixes, unfixed, changes)
        (self.errors, self.notes) = (errors, notes)
    }

    var fileCount: Int { changes.count }

    /// The edits, for `git apply` or `patch -p1`. Those refuse a path that leads out of their folder. So if a file lies
    /// outside the current one, the diff is for the folder that a note names.
    public func diff() -> String {
        changes.map {
            UnifiedDiff.text(from: $0.before, to: $0.after, path: FilePath($0.file).relative(to: folder))
        }.joined()
    }

    /// Keeps the changes that `write` could make. The fixes of any other join `unfixed`, and its error `errors`.
    package mutating func settle(by write: (Change) throws(LayoutError) -> Void) {
        guard !isWritten else { return }
        isWritten = true
        changes = changes.filter { change in
            do throws(LayoutError) {
                try write(change)
                return true
            } catch {
                errors.append(error)
                unfixed += fixes.filter { $0.finding.file == change.file }.map(\.unwritten)
                fixes.removeAll { $0.finding.file == change.file }
                return false
            }
        }
    }

    /// The report as `--format json` prints it.
    public func json() -> String {
        JSONOutput.document(
            [("fixes", .array(fixes.map(\.json))), ("unfixed", .array(unfixed.map(\.json)))]
                + coverage.members, errors: errors,
            inlineFrom: 2)
    }
}

extension FixReport.Entry {
    fileprivate var unwritten: FixReport.Entry {
        var entry = self
        entry.message = "The file was not written. " + message
        return entry
    }

    fileprivate var json: JSONOutput {
        .object([
            ("file", .string(finding.file ?? "")), ("scene", .string(scene)),
            ("kind", .string(finding.kind.rawValue)),
            ("views", .strings(finding.views)), ("line", .optional(finding.line.map(Double.init))),
            ("message", .string(message)),
        ])
    }
}
