import Foundation
import LayoutModel
import ScalingFactors

/// The plans of some scenes as Swift source for the app.
package struct SwiftPlans: Sendable {
    /// How the file starts, by which an earlier one is known.
    package static let heading = "// Written by 'pantograph plan'."

    /// Members with these names need backticks to be declared, though not after a dot.
    private static let keywords: Set<Substring> = Set(
        """
        any as associatedtype async await borrowing break case catch class consuming continue default defer deinit do \
        else enum extension fallthrough false fileprivate for func guard if import in inout internal is let nil \
        nonisolated open operator precedencegroup private protocol public repeat rethrows return some static struct \
        subscript super switch throw throws true try typealias var where while
        """.split(separator: " "))

    private let plans: [ScenePlan]
    /// The member for each plan.
    package let names: [String]

    /// A name that several scenes share gains each one's id, so that it never passes from one to another.
    package init(_ plans: [ScenePlan]) {
        self.plans = plans
        let plain = plans.map { Self.identifier(from: $0.scene.name) }
        let counts = Dictionary(plain.map { ($0, 1) }, uniquingKeysWith: +)
        var taken = Set(plain)
        names = zip(plans, plain).map { plan, name in
            guard counts[name] != 1 else { return name }
            let stem = ((plan.scene.file ?? "") as NSString).lastPathComponent.prefix { $0 != "." }
            let own = Self.identifier(
                from: "\(plan.scene.name) \(plan.scene.name.contains(stem) ? "" : stem) \(plan.scene.id)")
            return (1...).lazy.map { $0 == 1 ? own : "\(own)_\($0)" }.first { taken.insert($0).inserted }
                ?? own
        }
    }

    package var source: String {
        let members = zip(plans, names).filter { $0.0.verdict == .scaled }.map(Self.member)
        return
            "\(Self.heading) Do not edit: plan again, so that the app ships what CI checks.\n\nimport UIKitScaling\n"
            + (members.isEmpty ? "" : "\nextension ScalingPlan {\n\(members.joined(separator: "\n"))}\n")
    }

    private static func member(_ plan: ScenePlan, named name: String) -> String {
        let screens = plan.screens.map { screen in
            let (size, factors) = (screen.device.size, screen.factors)
            let changed = ScaleFactors.Part.allCases.filter { factors[$0] != 1 }
                .map { "\($0.rawValue): \(factors[$0].exactText)" }.joined(separator: ", ")
            return "            Screen(width: \(size.width.exactText), height: \(size.height.exactText), "
                + "top: \(screen.device.safeArea.top.exactText)"
                + (changed.isEmpty ? "" : ", factors: ScaleFactors(\(changed))")
                + "),  // \(screen.device.name.oneLine())\n"
        }
        var arguments = ["screens: [\n\(screens.joined())        ]"]
        if plan.limits.floors != ScalingFloors() {
            arguments.append("floors: \(plan.limits.floors.swiftSource)")
        }
        for (label, ids) in [
            ("unscaledViews", plan.limits.unscaledViews),
            ("unscaledConstraints", plan.limits.unscaledConstraints),
        ]
        where !ids.isEmpty {
            arguments.append("\(label): [\(ids.sorted().map(\.debugDescription).joined(separator: ", "))]")
        }
        let file = plan.scene.file.map { ", in \(($0 as NSString).lastPathComponent.oneLine())" } ?? ""
        return """
                /// \(plan.scene.name.quoted)\(file)
                static let \(keywords.contains(name[...]) ? "`\(name)`" : name) = ScalingPlan(
                    \(arguments.joined(separator: ",\n        ")))

            """
    }

    /// The name in lower camel case: `Sign in` gives `signIn`, and `URLCell` gives `urlCell`.
    private static func identifier(from name: String) -> String {
        let kept: Set<Unicode.GeneralCategory> = [
            .uppercaseLetter, .lowercaseLetter, .otherLetter, .decimalNumber, .nonspacingMark, .spacingMark,
        ]
        let words = name.prefix(200).precomposedStringWithCanonicalMapping.unicodeScalars
            .split { !kept.contains($0.properties.generalCategory) }.map { String(Substring($0)) }
        let first = words.first ?? ""
        var capitals = first.prefix(while: \.isUppercase)
        if capitals.count > 1, first.dropFirst(capitals.count).first?.isLowercase == true {
            capitals.removeLast()
        }
        let rest = words.dropFirst().map(\.withCapital).joined()
        let identifier = capitals.lowercased() + first.dropFirst(capitals.count) + rest
        let opening = identifier.unicodeScalars.first?.properties.generalCategory
        // Some names cannot be a member's, even in backticks.
        guard [.uppercaseLetter, .lowercaseLetter, .otherLetter].contains(opening),
            !["init", "self"].contains(identifier)
        else { return "scene" + identifier.withCapital }
        return identifier
    }
}

extension ScalingFloors {
    /// The expression that makes these floors.
    package var swiftSource: String {
        "ScalingFloors(fontSize: \(fontSize.exactText), hairline: \(hairline.exactText), tapTarget: \(tapTarget.exactText))"
    }
}
