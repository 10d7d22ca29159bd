import AppProject
import Dispatch
import LayoutDocuments
import LayoutModel
import TextFiles

/// The apps of a work tree as an earlier revision has them.
package struct EarlierApps: Sendable {
    let tree: EarlierTree
    /// Reads the tree's copy.
    package let reader: AppReader
    private let copying: DispatchGroup

    /// - Parameter copying: Is empty once the copy is complete.
    package init(in tree: EarlierTree, languages: Set<String>?, after copying: DispatchGroup) {
        (self.tree, reader, self.copying) = (tree, AppReader(languages: languages), copying)
    }

    /// The code that was around a path of the work tree.
    func code(near path: String) -> AppCodebase {
        copying.wait()
        return reader.code(of: Membership(of: FilePath(tree.earlier(path)), finder: reader.finder))
    }

    /// Whether the app says the same of a file that has not changed as it did before, apart from where it says so.
    package func agree(with facts: LayoutFacts, about document: MarkupElement?, at path: String) -> Bool {
        copying.wait()
        let place = tree.earlier(path)
        let earlier =
            document.map { reader.facts(about: $0, at: place) } ?? reader.facts(aboutSourceAt: place)
        return earlier.fontFiles.map(tree.present) == facts.fontFiles
            && earlier.withoutPlaces == facts.withoutPlaces
    }
}

extension LayoutFacts {
    fileprivate var withoutPlaces: LayoutFacts {
        var facts = self
        facts.fontFiles = []
        facts.orientationLocks = orientationLocks.mapValues { _ in Place(file: nil) }
        facts.baseTexts = baseTexts.mapValues { $0.map(\.withoutPlace) }
        facts.translations = translations.mapValues { $0.mapValues { $0.map(\.withoutPlace) } }
        facts.code = code.mapValues { $0.map { CodeFact(kind: $0.kind, file: "", line: 0, along: $0.axis) } }
        return facts
    }
}

extension ShownText {
    var withoutPlace: ShownText {
        var text = self
        (text.file, text.line) = ("", nil)
        return text
    }
}
