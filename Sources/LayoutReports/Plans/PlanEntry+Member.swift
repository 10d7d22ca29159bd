import Foundation
import LayoutModel
import ScalingFactors

extension [PlanEntry] {
    /// Gives a member to each entry that has none. A name that several scenes share, or that is `reserved`, gains
    /// the scene's id, so that it never passes from one scene to another.
    package func named(avoiding reserved: Set<String> = []) -> [PlanEntry] {
        let (plain, reserved) = (map(\.memberNames.plain), reserved.union([ScalingPlan.appMember]))
        let used = reserved.union(compactMap(\.member))
        let counts = Dictionary(plain.map { ($0, 1) }, uniquingKeysWith: +)
        var taken = used.union(plain)
        return zip(self, plain).map { entry, name in
            guard entry.member == nil, !entry.keepsDesign else { return entry }
            var entry = entry
            let own = entry.memberNames.withID
            entry.member =
                counts[name] == 1 && !used.contains(name)
                ? name
                : (1...).lazy.map { $0 == 1 ? own : "\(own)_\($0)" }.first { taken.insert($0).inserted }
            return entry
        }
    }
}

extension [PlanEntry] {
    /// What the plan of the whole app calls each entry that keeps its design.
    ///
    /// The first scene of a class goes by that, and so do those with the same plan. Any other goes by an identifier that no
    /// scene with another plan has, or else by a new one, which the app has to give it.
    package var appNames: [String?] {
        let plans = map { $0.keepsDesign && $0.ships ? $0.plan : nil }
        let known = indices.filter { plans[$0] != nil }
        let byClass = Dictionary(grouping: known) { self[$0].className }
        let byIdentifier = Dictionary(
            grouping: known.flatMap { index in self[index].identifiers.map { ($0, index) } }, by: \.0)

        return indices.map { index in
            let entry = self[index]
            guard let plan = plans[index] else { return nil }
            if let name = entry.className, byClass[name]?.first.map({ plans[$0] }) == plan { return name }
            let own = entry.identifiers.first { byIdentifier[$0]?.allSatisfy { plans[$0.1] == plan } == true }
            return "#" + (own ?? entry.newIdentifier)
        }
    }
}

extension PlanEntry {
    /// The restoration identifier for a scene that nothing else tells apart.
    package var newIdentifier: String { "\(fileName.prefix { $0 != "." })-\(scene)" }

    var fileName: String { (file as NSString).lastPathComponent }

    /// What its member is called if the scene's name is unique, and if it is not.
    package var memberNames: (plain: String, withID: String) {
        let stem = file == "-" ? "" : fileName.prefix { $0 != "." }
        return (
            Self.identifier(from: name),
            Self.identifier(from: "\(name) \(name.contains(stem) ? "" : stem) \(scene)")
        )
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
