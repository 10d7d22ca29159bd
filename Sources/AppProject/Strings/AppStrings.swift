import LayoutModel
import TextFiles

/// An app's strings tables, as its code sees them. Each is read when it is first asked for.
package struct AppStrings: Sendable {
    /// The language that the app is written in, if that is known.
    package let baseLanguage: String?
    /// The others, normalized and sorted.
    package let languages: [String]

    private let library: TableLibrary
    private let targets: [Target]
    private let baseChain: [String]
    private let origin: String

    /// Those of the nearest app or package around a file that has any, so that a package of tests finds its app's.
    package init?(near file: FilePath, finder: ProjectFinder) {
        var membership = Membership(of: file, finder: finder, takesWholePackage: true)
        while finder.app(of: membership).tables.families.isEmpty {
            guard !membership.folder.holds(membership.repository), membership.folder != "/" else {
                return nil
            }
            membership = Membership(of: FilePath(membership.folder), finder: finder, takesWholePackage: true)
        }
        library = finder.app(of: membership).tables
        (targets, origin) = (membership.targets, file.text)
        (baseLanguage, baseChain) = library.base(stated: membership.baseLanguage)
        languages = Set(library.families.filter { $0.folder.fileEnding != "bundle" }.flatMap(\.languages))
            .subtracting([baseChain[0], Language.base]).sorted()
    }

    /// A key's text with its format specifiers untouched, and its place. Of a plural's forms, it is the longest.
    ///
    /// - Parameters:
    ///   - table: Nil for `Localizable`.
    ///   - language: Nil for the base language. `de-AT` falls back on `de`, and then on the base language.
    package func text(forKey key: String, table: String?, in language: String?) -> ShownText? {
        let chain = (language.map { Language.widening(Language.normalized($0)) } ?? []) + baseChain
        let name = table.flatMap { $0.isEmpty ? nil : $0 } ?? TableLibrary.defaultName
        for family in library.families(named: name, near: origin, in: targets) {
            guard let (forms, path) = family.texts(for: key, in: chain),
                let text = forms.max(by: { $0.count < $1.count })
            else { continue }
            return ShownText(
                text: text, slot: .text, key: key, file: path, line: family.line(of: key, in: path))
        }
        return nil
    }
}
