import LayoutModel
import LayoutSearches
import ScalingFactors
import TextFiles

/// Plans as Swift source for the app: a static member of `ScalingPlan` for each scene that is scaled, and one for all that keep their design.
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
        let members =
            entries.filter { $0.isScaled && !$0.keepsDesign }.map(member) + others + appMember(entries)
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
        let name = entry.member ?? entry.memberNames.plain
        return """
                \(comment(on: entry))
                static let \(keywords.contains(name[...]) ? "`\(name)`" : name) = ScalingPlan(
                    \(arguments(of: entry).joined(separator: ",\n        ")))

            """
    }

    /// The one member for all the scenes that keep their design, if any does.
    private static func appMember(_ entries: [PlanEntry]) -> [String] {
        let named = zip(entries.appNames, entries).compactMap { name, entry in name.map { ($0, entry) } }
            .uniqued(by: \.0)
        guard !named.isEmpty else { return [] }
        // A statement for each scene, since the compiler is slow to check one literal with hundreds of them.
        let lines = named.map { name, entry in
            "        scenes[\(name.debugDescription)] = ScalingPlan(\(arguments(of: entry).joined(separator: ", ")))\n"
        }
        return [
            """
                /// Keeps the same design on every iPhone.
                static let \(ScalingPlan.appMember): ScalingPlan = {
                    var scenes: [String: ScalingPlan] = [:]
            \(lines.joined())        return ScalingPlan(scenes: scenes)
                }()

            """
        ]
    }

    private static func arguments(of entry: PlanEntry) -> [String] {
        let (plan, margin) = (entry.plan, String(repeating: " ", count: 8))
        let screens = plan.screens.map { screen in
            let device = entry.screens.first { ScalingPlan.Screen($0.device, factors: $0.factors) == screen }?
                .device
            let changed = ScaleFactors.Part.allCases.filter { screen.factors[$0] != 1 }
                .map { "\($0.rawValue): \(screen.factors[$0].exactText)" }.joined(separator: ", ")
            return
                "\(margin)    Screen(width: \(screen.width.exactText), height: \(screen.height.exactText), top: \(screen.top.exactText)"
                + (changed.isEmpty ? "" : ", factors: ScaleFactors(\(changed))")
                + "),  // \(device?.name.oneLine() ?? "")\n"
        }
        var arguments =
            plan.design.map { design in
                [
                    "design: Design(\(design.arguments.map { "\($0): \($0 == "covers" ? literal(design.covers) : $1.text(inlineFrom: 0))" }.joined(separator: ", ")))"
                ]
            } ?? []
        if !screens.isEmpty { arguments.append("screens: [\n\(screens.joined())\(margin)]") }
        if plan.floors != ScalingFloors() { arguments.append("floors: \(plan.floors.swiftSource)") }
        for (label, ids) in [
            ("unscaledViews", plan.unscaledViews), ("unscaledConstraints", plan.unscaledConstraints),
        ] where !ids.isEmpty {
            arguments.append("\(label): \(literal(ids))")
        }
        return arguments
    }

    private static func literal(_ names: Set<String>) -> String {
        "[\(names.sorted().map(\.debugDescription).joined(separator: ", "))]"
    }
}

extension ScenePlan {
    /// The plan as a Swift file for the app, with one static member of `ScalingPlan`: `sameDesign`, or else the scene's name.
    public func swiftSource() -> String { SwiftPlans.source([PlanEntry(self)]) }
}

extension ScalingFloors {
    /// The expression that makes these floors.
    var swiftSource: String {
        "ScalingFloors(fontSize: \(fontSize.exactText), hairline: \(hairline.exactText), tapTarget: \(tapTarget.exactText))"
    }
}
