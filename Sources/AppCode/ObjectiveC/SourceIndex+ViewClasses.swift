import CodeEvaluator
import LayoutModel
import SourceSyntax

extension SourceIndex {
    /// The view and controller classes that a file declares.
    func viewClasses(in file: SourceFile) -> [ViewClass] {
        file.declarations.types.filter { !$0.isExtension }.compactMap { part in
            let code = lineage(of: part.name, near: file.path)
            let ancestors = code.compactMap(\.declaration.superclass)
            guard let root = ancestors.last ?? part.superclass, ViewNames.standIn(for: root) != nil else {
                return nil
            }
            let hasOutlets = code.contains {
                !$0.file.indices(of: "IBOutlet", in: $0.declaration.body).isEmpty
            }
            var found = ViewClass(
                name: part.name, file: file.path, line: part.line, gap: hasOutlets ? .elsewhere : .objectiveC)
            found.ancestors = ancestors
            found.unknown =
                code.lazy.compactMap { piece in
                    piece.declaration.body.first(where: piece.file.tokens.mayMoveFrame).map { index in
                        let token = piece.file.tokens[index]
                        return (
                            Place(file: piece.file.path, line: token.line),
                            "Objective-C is not run, and \(token.text.quoted) here may move a frame."
                        )
                    }
                }.first
            return found
        }
    }
}

extension TokenList {
    /// Whether a word sets something that bears on layout, makes a constraint, or takes over a step of UIKit's layout.
    func mayMoveFrame(at index: Int) -> Bool {
        guard self[index].isWord else { return false }
        let (word, next) = (self[index].text, self[index + 1].text)
        if ["=", "+=", "-=", "*="].contains(next) {
            return Vocabulary.properties[word].map { $0 != .setsAlpha } == true
                || ["hidden", "text", "attributedText"].contains(word)
        }
        return Vocabulary.methods[word] != nil
            || (Vocabulary.makesConstraints(word) && self[index - 1].text == ".")
            || ["layoutSubviews", "intrinsicContentSize", "updateConstraints", "loadView", "setText"]
                .contains(word)
    }
}
