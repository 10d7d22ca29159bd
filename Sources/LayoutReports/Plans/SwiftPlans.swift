import LayoutModel
import LayoutSearches
import ScalingFactors

/// Plans as Swift source for the app: a static member of `ScalingPlan` for each scene that is scaled.
package enum SwiftPlans {
    /// How the file starts, by which an earlier one is known.
    package static let heading = "// Written by 'pantograph plan'."
    /// Starts the comment that ends a saved file. The rest of that comment is a plan file.
    package static let recordHeading = "// Planning again reads this, to keep what it does not plan anew:"

    /// Members with these names need backticks to be declared, though not after a dot.
    private static let keywords: Set<Substring> = Set(
        """
        any as associatedtype async await borrowing break case catch class consuming continue default defer deinit do \
        else enum extension fallthrough false fileprivate for func guard if import in inout internal is let nil \
        nonisolated open operator precedencegroup private protocol public repeat rethrows return some static struct \
        subscript super switch throw throws true try typealias var where while
        """.split(separator: " "))

    /// `others` are members that an earlier file had, as text.
    package static func source(_ entries: [PlanEntry], others: [String] = []) -> String {
        let members = entries.filter(\.isScaled).map(member) + others
        return
            "\(heading) Do not edit: plan again, so that the app ships what CI checks.\n\nimport UIKitScaling\n"
            + (members.isEmpty ? "" : "\nextension ScalingPlan {\n\(members.joined(separator: "\n"))}\n")
    }

    /// The comment that lets a later run read the entries back from a file in `folder`.
    package static func record(of entries: [PlanEntry], in folder: String) -> String {
        let lines = entries.filter(\.isScaled).json(in: folder).utf8.split(separator: UInt8(ascii: "\n"))
        return "\n\(recordHeading)\n" + lines.map { "// \(String(decoding: $0, as: UTF8.self))\n" }.joined()
    }

    /// The line above an entry's member.
    package static func comment(on entry: PlanEntry) -> String {
        "/// \(entry.name.quoted)" + (entry.file == "-" ? "" : ", in \(entry.fileName.oneLine())")
    }

    private static func member(_ entry: PlanEntry) -> String {
        let screens = entry.screens.map { device, factors in
            let changed = ScaleFactors.Part.allCases.filter { factors[$0] != 1 }
                .map { "\($0.rawValue): \(factors[$0].exactText)" }.joined(separator: ", ")
            return
                "            Screen(width: \(device.size.width.exactText), height: \(device.size.height.exactText), "
                + "top: \(device.safeArea.top.exactText)"
                + (changed.isEmpty ? "" : ", factors: ScaleFactors(\(changed))")
                + "),  // \(device.name.oneLine())\n"
        }
        let (limits, name) = (entry.limits, entry.member ?? entry.memberNames.plain)
        var arguments = ["screens: [\n\(screens.joined())        ]"]
        if limits.floors != ScalingFloors() { arguments.append("floors: \(limits.floors.swiftSource)") }
        for (label, ids) in [
            ("unscaledViews", limits.unscaledViews), ("unscaledConstraints", limits.unscaledConstraints),
        ]
        where !ids.isEmpty {
            arguments.append("\(label): [\(ids.sorted().map(\.debugDescription).joined(separator: ", "))]")
        }
        return """
                \(comment(on: entry))
                static let \(keywords.contains(name[...]) ? "`\(name)`" : name) = ScalingPlan(
                    \(arguments.joined(separator: ",\n        ")))

            """
    }
}

extension ScenePlan {
    /// The plan as a Swift file for the app, with one static member of `ScalingPlan`, named after the scene.
    public func swiftSource() -> String { SwiftPlans.source([PlanEntry(self)]) }
}

extension ScalingFloors {
    /// The expression that makes these floors.
    var swiftSource: String {
        "ScalingFloors(fontSize: \(fontSize.exactText), hairline: \(hairline.exactText), tapTarget: \(tapTarget.exactText))"
    }
}
