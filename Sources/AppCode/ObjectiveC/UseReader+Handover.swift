import LayoutModel
import SourceSyntax

/// Follows an object that is given another name, put in a list or passed to a function.
extension UseReader {
    /// Reads what becomes of the object, or of a list that holds it, which some tokens spell.
    mutating func readHandover(of object: Range<Int>, in file: SourceFile, depth: Int) {
        let tokens = file.tokens
        let start = object.lowerBound
        let previous = tokens[start - 1].text
        let next = tokens[object.upperBound]
        guard !["==", "!="].contains(where: { $0 == previous || $0 == next.text }) else {
            return
        }
        if previous == "=" || previous == "in" && !tokens[start].startsLine {
            return readAlias(before: start - 1, in: file, depth: depth)
        }
        guard let opener = tokens[start].enclosing, tokens[opener].text != "{" else {
            if previous == "return" { add(.escapes, at: start, in: file) }
            return
        }
        let isMessage = tokens[opener].text == "[" && tokens[opener - 1].text != "@"
        if tokens[opener].text == "[", !isMessage {
            guard depth < Self.deepest else { return add(.escapes, at: start, in: file) }
            readHandover(of: opener - 1..<tokens.after(opener), in: file, depth: depth + 1)
            return
        }
        guard let call = tokens.call(openedAt: opener), !["if", "while", "guard"].contains(call.name),
            !Vocabulary.observers.contains(call.name),
            !["aboveSubview", "belowSubview"].contains(tokens[start - 2].text)
        else { return }
        if let kind = Vocabulary.recipients[call.name] { return add(kind, at: start, in: file) }
        if textSlot != nil, Vocabulary.suggestsStyling(call.name) { add(.setsFont, at: start, in: file) }
        readFunction(call, given: start, in: file, depth: depth)
    }

    /// Reads the variable that is given the object by the `=` or the `in` at an index.
    private mutating func readAlias(before sign: Int, in file: SourceFile, depth: Int) {
        let tokens = file.tokens
        let name = (max(sign - 8, 0)..<max(sign, 0)).last { index in
            guard tokens[index].isWord, let local = file.declaration(at: index) else { return false }
            return local.value?.lowerBound == sign + 1 || index == sign - 1
        }
        guard let name, file.member(around: name)?.range.lowerBound != name else {
            let kind: CodeFact.Kind =
                Vocabulary.adopters.contains(tokens[sign - 1].text) ? .removes : .escapes
            if tokens[sign - 1].text != "sourceView" { add(kind, at: sign, in: file) }
            return
        }
        let scope = name + 1..<max(name + 1, tokens.block(around: name).upperBound)
        for use in file.indices(of: tokens[name].text, in: scope)
        where tokens.isValue(use) && file.local(at: use)?.index == name {
            read(at: use, in: file, depth: depth + 1)
        }
    }

    /// Reads the uses of a parameter that is the object.
    mutating func readUses(of name: String, in range: Range<Int>, of file: SourceFile, depth: Int) {
        for use in file.indices(of: name, in: range) where file.tokens.isValue(use) {
            read(at: use, in: file, depth: depth + 1)
        }
    }
}
