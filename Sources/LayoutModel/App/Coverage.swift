/// How much of an app a run has seen: each of its own screens and views, and whether that was laid out.
public struct Coverage: Sendable {
    /// How far one of them was checked.
    public enum Status: String, Sendable {
        /// It was laid out, alone or in a host, and nothing unknown could move a frame.
        case whole
        /// It was laid out, and something unknown could move a frame.
        case partial
        /// It was not laid out.
        case unchecked
    }

    /// One view, cell or controller class, SwiftUI view or preview; or a scene with no class that was left out.
    public struct Entry: Hashable, Sendable {
        /// The name of the class.
        public let name: String
        /// The file that declares it, or that has the first unknown line of a partial one.
        public let file: String
        /// The line in that file.
        public let line: Int
        /// How far it was checked.
        public let status: Status
        /// Why it is not whole, in a sentence.
        public let reason: String?
        package let gap: Gap?

        package init(_ name: String, file: String, line: Int, unknown: String? = nil) {
            (self.name, self.file, self.line, gap) = (name, file, line, nil)
            (status, reason) = (unknown == nil ? .whole : .partial, unknown)
        }

        package init(_ name: String, file: String, line: Int, gap: Gap) {
            (self.name, self.file, self.line, self.gap) = (name, file, line, gap)
            (status, reason) = (.unchecked, gap.reason)
        }
    }

    /// Why something was not laid out. The raw value follows a count in the summary.
    package enum Gap: String, CaseIterable, Sendable {
        case swiftUI = "SwiftUI"
        case objectiveC = "built in Objective-C"
        case noLayout = "laying nothing out"
        case elsewhere = "with no layout file here"
        case inNoTarget = "in no target"
        case ignored = "ignored"
        case unselected = "left out by --scene"
        case unreadable = "unreadable"

        package var reason: String {
            switch self {

            case .swiftUI: "It is SwiftUI."
            case .objectiveC: "It is Objective-C, with no storyboard or xib."
            case .noLayout: "It lays nothing out, and no screen that was checked shows it."
            case .elsewhere: "It has outlets, but no storyboard or xib that was checked names it."
            case .inNoTarget: "It is in no target, so no build has it."
            case .ignored: "The configuration ignores its file."
            case .unselected: "--scene left it out."
            case .unreadable: "Its file could not be read."
            }
        }
    }

    /// In order of file and line.
    public let entries: [Entry]
    /// The scenes that were checked and have no class among the entries.
    private let plainScenes: Int
    private let hasReadCode: Bool

    package init(_ entries: [Entry] = [], plainScenes: Int = 0, hasReadCode: Bool = true) {
        self.entries = entries.sorted { ($0.file, $0.line, $0.name) < ($1.file, $1.line, $1.name) }
        (self.plainScenes, self.hasReadCode) = (plainScenes, hasReadCode)
    }

    /// How many screens and views were laid out: the classes, and the scenes that have none.
    public var checkedCount: Int { totalCount - entries.count { $0.status == .unchecked } }
    /// How many there are.
    public var totalCount: Int { entries.count + plainScenes }

    /// The line that ends a report: "Checked 41 of 212 screens and views. Not checked: 142 SwiftUI, 29 laying nothing out."
    public var summary: String {
        let partial = entries.count { $0.status == .partial }
        return "Checked \(checkedCount) of \(totalCount) screens and views."
            + (partial == 0 ? "" : " Something unknown may change \(partial) of them.")
            + (gaps.isEmpty ? "" : " Not checked: \(gaps).")
            + (hasReadCode ? "" : " The app's code was not read.")
    }

    /// What was not checked, by kind: "142 SwiftUI, 29 laying nothing out".
    package var gaps: String {
        Gap.allCases.map { gap in (gap, entries.count { $0.gap == gap }) }.filter { $1 > 0 }
            .map { "\($1) \($0.rawValue)" }.joined(separator: ", ")
    }
}
