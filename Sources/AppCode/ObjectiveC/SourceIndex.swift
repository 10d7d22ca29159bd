import AppProject
import LayoutModel
import TextFiles

/// Finds the classes and members of an app's Objective-C by name.
final class SourceIndex: Sendable {
    /// A declaration, and the file that has it.
    struct Found<Declaration: Sendable> {
        let file: SourceFile
        let declaration: Declaration
    }

    /// The most classes that one class is taken to have above it, or below it.
    private static let mostRelatives = 32
    /// The most declarations and extensions that are read for one name.
    private static let mostParts = 300

    private let sources: SourceSet<SourceFile>
    private let types = Memo<String, [Found<ClassPart>]>()
    private let lineages = Memo<[String], [Found<ClassPart>]>()
    private let globals = Memo<String, [Found<Member>]>()

    init(of app: App, notebook: Notebook) {
        sources = SourceSet(
            app.sources.filter { !$0.hasSuffix(".swift") }, of: app, notebook: notebook,
            parse: SourceFile.init(path:bytes:))
    }

    /// The shipped files that may hold all of some words, in order of their paths.
    func files(with queries: WordFilter.Query...) -> [SourceFile] { sources.files(with: queries) }

    /// Whether so few files declare a member of this name that all of them can be read.
    func isRare(_ name: String) -> Bool { sources.paths(with: [.init(name, as: .member)]).count <= 6 }

    /// Whether any code has a word.
    func mentions(_ word: String) -> Bool {
        files(with: .init(word)).contains { !$0.indices(of: word).isEmpty }
    }

    /// A type and its extensions. Of several types with one name, the nearest to a file is meant.
    func parts(of name: String, near path: String) -> [Found<ClassPart>] {
        let all = parts(of: name)
        let originals = all.filter { !$0.declaration.isExtension }
        guard originals.count > 1 else { return all }
        let meant = originals.nearest(to: path, by: \.file.path)
        return all.filter { part in
            let own =
                part.declaration.isExtension ? originals.nearest(to: part.file.path, by: \.file.path) : [part]
            return own.contains { original in meant.contains { $0.file === original.file } }
        }
    }

    /// The parts of a class, and then of each class of the app's own that it inherits from.
    func lineage(of name: String, near path: String) -> [Found<ClassPart>] {
        lineages.value(for: [name, path]) { findLineage(of: name, near: path) }
    }

    private func findLineage(of name: String, near path: String) -> [Found<ClassPart>] {
        var names = [name]
        var found: [Found<ClassPart>] = []
        var next = 0
        while next < min(names.count, Self.mostRelatives) {
            let parts = parts(of: names[next], near: path)
            // An extension of `UIView` is about every view, and says nothing about this one.
            if parts.contains(where: { !$0.declaration.isExtension }) {
                found += parts
                names = (names + parts.compactMap(\.declaration.superclass)).uniqued()
            }
            next += 1
        }
        return found
    }

    /// The parts of the classes that inherit from a class.
    func descendants(of name: String) -> [Found<ClassPart>] {
        var names = [name]
        var next = 0
        while next < min(names.count, Self.mostRelatives) {
            let types = files(with: .init(names[next])).flatMap(\.declarations.types)
            names = (names + types.filter { $0.superclass == names[next] }.map(\.name)).uniqued()
            next += 1
        }
        return names.dropFirst().prefix(Self.mostRelatives).flatMap(parts)
    }

    /// The members of one name that some parts declare.
    func members(named name: String, in parts: [Found<ClassPart>]) -> [Found<Member>] {
        parts.flatMap { part in
            part.file.members(named: name, of: part.declaration)
                .map { Found(file: part.file, declaration: $0) }
        }
    }

    /// Every member of one name, whatever its type.
    func members(named name: String) -> [Found<Member>] {
        globals.value(for: name) {
            files(with: .init(name, as: .member)).flatMap { file in
                file.members(named: name).map { Found(file: file, declaration: $0) }
            }
        }
    }

    /// The parts of every type of one name.
    func parts(of name: String) -> [Found<ClassPart>] {
        types.value(for: name) {
            let all = files(with: .init(name, as: .type)).flatMap { file in
                file.declarations.types.filter { $0.name == name }.map { Found(file: file, declaration: $0) }
            }
            return Array(all.prefix(Self.mostParts))
        }
    }
}
