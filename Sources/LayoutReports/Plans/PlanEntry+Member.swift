import Foundation
import LayoutModel

extension [PlanEntry] {
    /// Gives a member to each entry that has none. A name that several scenes share, or that is `reserved`, gains
    /// the scene's id, so that it never passes from one scene to another.
    package func named(avoiding reserved: Set<String> = []) -> [PlanEntry] {
        let plain = map(\.memberNames.plain)
        let used = reserved.union(compactMap(\.member))
        let counts = Dictionary(plain.map { ($0, 1) }, uniquingKeysWith: +)
        var taken = used.union(plain)
        return zip(self, plain).map { entry, name in
            guard entry.member == nil else { return entry }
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

extension PlanEntry {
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
