import AppProject
import CodeEvaluator
import LayoutDocuments
import LayoutModel
import SourceSyntax
import TextFiles

/// Answers what evaluated code asks of its app, from the app's files.
final class AppResources: EvaluatedApp {
    private struct Word: Hashable {
        let text: String
        let role: WordRole

        var query: WordFilter.Query {
            WordFilter.Query(text, as: role == .any ? .any : role == .type ? .type : .member)
        }
    }

    private struct Question: Hashable {
        let lookup: TextLookup
        let language: String?
    }

    let swift: SourceSet<SwiftFile>
    private let app: App
    private let objectiveC: SourceIndex
    private let finder: ProjectFinder
    private let notebook: Notebook
    private let xibs: [String: [String]]
    private let words = Memo<Word, [String]>()
    private let changedWords = Memo<Word, Bool>()
    private let mentioned = Memo<String, Bool>()
    private let mentioning = Memo<String, [String]>()
    private let homes = Memo<String, (targets: [Target], baseLanguage: String?)>()
    private let answers = Memo<Question, [ShownText]>()
    private let keySources = Memo<TextLookup, KeySource?>()
    private let nibs = Memo<String, (nib: Nib, images: [String: ImageShape])?>()
    private let replacedLookups = Memo<Bool, Bool>()

    init(_ app: App, objectiveC: SourceIndex, finder: ProjectFinder, notebook: Notebook) {
        (self.app, self.objectiveC, self.finder, self.notebook) = (app, objectiveC, finder, notebook)
        swift = SourceSet(
            app.sources.filter { $0.hasSuffix(".swift") }, of: app, notebook: notebook, parse: SwiftFile.init)
        xibs = Dictionary(grouping: app.xibs, by: \.stem.folded)
    }

    func files(with word: String, as role: WordRole) -> [SwiftFile] {
        paths(with: word, as: role).compactMap(swift.file(at:))
    }

    /// Whether a change has touched any file that has a word in some role, or that had it.
    func isChanged(_ word: String, as role: WordRole, since before: AppResources, in tree: EarlierTree)
        -> Bool
    {
        changedWords.value(for: Word(text: word, role: role)) {
            let query = Word(text: word, role: role).query
            let touched = tree.changed.flatMap {
                [
                    swift.file(at: $0, thatMayHold: query),
                    before.swift.file(at: tree.earlier($0), thatMayHold: query),
                ]
            }
            return touched.contains { $0?.offers(word, as: role) == true }
                || !tree.changesOnlyScreens
                    && paths(with: word, as: role).contains {
                        !tree.changed.contains($0) && swift.ships($0) != before.swift.ships(tree.earlier($0))
                    }
        }
    }

    /// Whether or not they ship.
    private func paths(with word: String, as role: WordRole) -> [String] {
        let key = Word(text: word, role: role)
        return words.value(for: key) { swift.paths(with: [key.query]) }
    }

    /// Whether any of the app's Swift has a word.
    func mentions(_ word: String) -> Bool {
        mentioned.value(for: word) { paths(with: word, as: .any).contains { has(word, at: $0) } }
    }

    /// The Swift files that have it.
    func paths(mentioning word: String) -> [String] {
        mentioning.value(for: word) { paths(with: word, as: .any).filter { has(word, at: $0) } }
    }

    private func has(_ word: String, at path: String) -> Bool {
        swift.ships(path)
            && Lexer.tokens(of: SourceFile.bytes(at: path, notebook: notebook) ?? [], isSwift: true).contains
            { $0.text == word }
    }

    /// Whether the app puts its own code in place of Foundation's lookup, which may then fall back anywhere.
    var replacesLookups: Bool {
        replacedLookups.value(for: true) {
            let isSwizzled = swift.paths(with: [
                .init("localizedString"), .init("method_exchangeImplementations"),
            ]).contains(where: app.ships)
            return objectiveC.replacesLookups || isSwizzled
                || files(with: "localizedString", as: .any).flatMap(\.declarations).contains {
                    if case .type(let type) = $0 {
                        type.inherited.first == TypeSyntax("Bundle")
                    } else {
                        false
                    }
                }
        }
    }

    func superclass(ofObjectiveC name: String) -> String? {
        objectiveC.parts(of: name).lazy.compactMap(\.declaration.superclass).first
    }

    func isHarmless(inObjectiveC method: String) -> Bool {
        let found = objectiveC.members(named: method).filter { $0.declaration.parameters != nil }
        return !found.isEmpty
            && !found.contains { $0.declaration.range.contains(where: $0.file.tokens.mayMoveFrame) }
    }

    func texts(for lookup: TextLookup, in language: String?) -> [ShownText] {
        answers.value(for: Question(lookup: lookup, language: language)) {
            let (targets, stated) = home(of: lookup.origin)
            let base = app.tables.base(stated: stated).chain
            var key = lookup
            key.isPlain = false
            guard
                let source = keySources.value(
                    for: key,
                    { KeyFinder(library: app.tables, targets: targets, baseChain: base).source(of: lookup) })
            else { return [] }
            let own = language.map(Language.widening) ?? []
            return source.texts(
                for: lookup, in: own + base,
                strict: replacesLookups ? [] : Array(own.prefix { !base.contains($0) }))
        }
    }

    func image(named name: String, near path: String) -> (name: String, shape: ImageShape)? {
        let targets = home(of: path).targets
        return ([name] + [app.images.name(forSymbol: name, near: path)].compactMap { $0 }).lazy.compactMap {
            name in
            self.app.images.shape(of: name, near: path, in: targets).map { (name, $0) }
        }.first
    }

    func color(named name: String, near path: String) -> LayoutColor? {
        app.colors.color(named: name, near: path)
    }

    func xib(named name: String, near path: String) -> String? {
        xibs[name.folded]?.nearest(to: path, by: { $0 }).first
    }

    func nib(named name: String, near path: String) -> Nib? { loadedNib(named: name, near: path)?.nib }

    /// One that cannot be read is none here. Checking its own file says why.
    func loadedNib(named name: String, near path: String) -> (nib: Nib, images: [String: ImageShape])? {
        xib(named: name, near: path).flatMap { file in
            nibs.value(for: file) {
                guard let content = try? DocumentContent(contentsOf: file), let markup = content.markup else {
                    return nil
                }
                let images = imageShapes(in: LayoutOutline(markup, path: file))
                return try? (Nib(content, at: file, imageShapes: images), images)
            }
        }
    }

    /// By name: the images of a storyboard or a xib that an asset catalog has.
    func imageShapes(in layout: LayoutOutline) -> [String: ImageShape] {
        let targets = home(of: layout.path).targets
        return Dictionary(
            uniqueKeysWithValues: layout.imageNames.compactMap { name in
                app.images.shape(of: name, near: layout.path, in: targets).map { (name, $0) }
            })
    }

    private func home(of path: String) -> (targets: [Target], baseLanguage: String?) {
        homes.value(for: path) {
            let membership = Membership(of: FilePath(path), finder: finder)
            return (membership.targets, membership.baseLanguage)
        }
    }
}
