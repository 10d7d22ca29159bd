import Foundation
import LayoutModel
import LayoutReports
import ScalingFactors
import TextFiles

/// A Swift file that `pantograph plan --swift` wrote, read back.
struct SwiftPlanFile {
    /// A member that the file's record does not describe, so that it can only be kept as text.
    struct Member {
        let name: String
        let comment: String
        var text: String

        /// Whether it was written for a scene, going by the scene's name and its file's.
        func belongs(to entry: PlanEntry) -> Bool {
            let names = entry.memberNames
            return comment == SwiftPlans.comment(on: entry) && [names.plain, names.withID].contains(name)
        }
    }

    let entries: [PlanEntry]
    private(set) var others: [Member] = []

    init(contentsOf path: String) throws(LayoutError) {
        let lines = try SourceText(FileAccess.readRegular(path)).bytes.split(
            whereSeparator: "\r\n".utf8.contains
        )
        .map { String(decoding: $0, as: UTF8.self) }
        guard lines.first?.hasPrefix(SwiftPlans.heading) == true else {
            throw LayoutError("This is no Swift that 'pantograph plan' wrote.", file: path)
        }
        let source = lines.prefix { $0 != SwiftPlans.recordHeading }
        let record = lines.dropFirst(source.count + 1).flatMap { $0.utf8.dropFirst(2) }
        entries = record.isEmpty ? [] : try PlanFile(JSONValue.parse(record), at: path).entries

        var comment = ""
        for line in source.prefix(while: { $0 != "}" }) {
            let words = line.trimmingCharacters(in: .whitespaces)
            if words.hasPrefix("///") {
                comment = words
            } else if words.hasPrefix("static let ") {
                let name = words.dropFirst("static let ".count).prefix { $0 != " " }.filter { $0 != "`" }
                others.append(Member(name: String(name), comment: comment, text: "    \(comment)\n\(line)\n"))
            } else if !others.isEmpty {
                others[others.count - 1].text += line + "\n"
            }
        }
        let described = Set(entries.compactMap(\.member))
        others.removeAll { described.contains($0.name) || $0.name.hasPrefix(ScalingPlan.appMember + ":") }
    }
}
