import LayoutModel
import LayoutScaling

/// Some layout files, with the configuration, accepted findings and snapshots that belong to them.
///
/// Each method does what the command of the same name does, on all cores, and returns values. None prints.
///
///     let report = try LayoutProject(paths: ["MyApp"]).check()
///     for finding in report.findings where finding.severity == .error { print(finding) }
///
/// A method throws if the run cannot start. A file that cannot be read or solved stops no other, and is among
/// the report's `errors`.
public struct LayoutProject: Sendable {
    /// Swift files, storyboards, xibs, scene files and folders, or `-` for standard input.
    public let paths: [String]
    /// The options given, which win over the configuration's.
    public let options: RunOptions
    let configuration: Configuration

    /// Finds and reads the configuration. The layouts are read by each run.
    ///
    /// - Throws: A `LayoutError` if there is no path, or the configuration is unreadable or malformed.
    public init(paths: [String], options: RunOptions = RunOptions()) throws(LayoutError) {
        guard let first = paths.first else {
            throw LayoutError(.usage, "There is nothing to check. Give a layout file, or a folder with one.")
        }
        self.paths = paths
        self.options = options
        configuration = try Configuration(options.configuration, near: first)
    }
}
