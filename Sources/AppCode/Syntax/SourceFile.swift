import AppProject
import SourceSyntax
import TextFiles

/// An Objective-C file: its tokens, what it declares, and where each word occurs.
final class SourceFile: Sendable {
    /// A name that is declared inside a function.
    struct Local {
        /// The index of its name, or nil for one of the function's parameters.
        var index: Int?
        var type: String?
        var value: Range<Int>?
        /// Whether assignments after its declaration may give it a value.
        var isAssignable = false
    }

    /// Larger files are data in the form of code.
    private static let largestFile = 4 << 20
    /// How many occurrences of one word are looked at, which keeps a search within a search quick.
    private static let mostOccurrences = 1000
    /// How many uses of a local name may lie between one use and its declaration.
    private static let mostUsesOfLocal = 100

    let path: String
    let tokens: TokenList
    let declarations: Declarations
    private let occurrences: [String: [Int]]
    private let membersByName: [String: [Member]]

    /// A source file's text as UTF-8. What is no plain file of a source's size has none; one that cannot be read
    /// also leaves a note.
    static func bytes(at path: String, notebook: Notebook) -> [UInt8]? {
        let loss = "What its code does to the views is unknown."
        guard case .file(...largestFile) = FileKind(path), let data = notebook.read(path, loss: loss) else {
            return nil
        }
        let bytes = EditableText(data).bytes
        // Swift also takes a lone carriage return for the end of a line.
        guard bytes.prefix(256).contains(0) else {
            return bytes.contains(10) ? bytes : bytes.map { $0 == 13 ? 10 : $0 }
        }
        notebook.add(
            "Cannot read the source file: it is binary or encrypted. Save it as UTF-8, or ignore it in the configuration. \(loss)",
            file: path)
        return nil
    }

    convenience init?(path: String, notebook: Notebook) {
        guard let bytes = Self.bytes(at: path, notebook: notebook) else { return nil }
        self.init(path: path, bytes: bytes)
    }

    init(path: String, bytes: [UInt8]) {
        self.path = path
        tokens = TokenList(all: Lexer.tokens(of: bytes, isSwift: false))
        declarations = Declarations(tokens)
        membersByName = Dictionary(grouping: declarations.members, by: \.name)
        var occurrences: [String: [Int]] = [:]
        for (index, token) in tokens.all.enumerated() where token.isWord {
            occurrences[token.text, default: []].append(index)
        }
        self.occurrences = occurrences
    }

    /// Where a word occurs, in order.
    func indices(of word: String, in range: Range<Int>? = nil) -> ArraySlice<Int> {
        allIndices(of: word, in: range ?? tokens.all.indices).prefix(Self.mostOccurrences)
    }

    func members(named name: String) -> [Member] {
        Array(membersByName[name]?.prefix(Self.mostOccurrences) ?? [])
    }

    /// The members of one name in a type's body.
    func members(named name: String, of type: ClassPart) -> [Member] {
        let all = membersByName[name] ?? []
        let start = all.partitionPoint { $0.range.lowerBound < type.body.lowerBound }
        return all[start...].prefix(Self.mostOccurrences).prefix { type.body.contains($0.range.lowerBound) }
            .filter { $0.owner == type.name }
    }

    /// The innermost type around a token.
    func type(around index: Int) -> ClassPart? {
        let types = declarations.types
        return types[..<types.partitionPoint { $0.body.lowerBound <= index }].suffix(Self.mostOccurrences)
            .last { $0.body.contains(index) }
    }

    func member(around index: Int) -> Member? {
        let members = declarations.members
        return members[..<members.partitionPoint { $0.range.lowerBound <= index }].last
            .flatMap { $0.range.contains(index) ? $0 : nil }
    }

    /// The local variable or the parameter that the word at an index means, if it means one.
    func local(at use: Int) -> Local? {
        guard let member = member(around: use), member.range.lowerBound < use else { return nil }
        let name = tokens[use].text
        for index in allIndices(of: name, in: member.range.lowerBound + 1..<use).suffix(Self.mostUsesOfLocal)
            .reversed()
        {
            guard let local = declaration(at: index), local.value?.contains(use) != true,
                tokens.block(around: index).contains(use)
            else { continue }
            // What a function's head declares is a parameter.
            if tokens.block(around: index).lowerBound > member.range.lowerBound { return local }
        }
        return member.parameters?.first { $0.name == name }.map { Local(type: $0.type) }
    }

    private func allIndices(of word: String, in range: Range<Int>) -> ArraySlice<Int> {
        let all = occurrences[word] ?? []
        return all[
            all.partitionPoint { $0 < range.lowerBound }..<all.partitionPoint { $0 < range.upperBound }]
    }

    /// What the word at an index declares, if it stands in a declaration.
    func declaration(at index: Int) -> Local? {
        let next = tokens[index + 1].text
        guard let type = tokens.pointerType(of: index) else { return nil }
        let value = next == "=" ? tokens.expression(from: index + 2) : nil
        return Local(index: index, type: type, value: value, isAssignable: next == "=" || next == ";")
    }
}

extension Array {
    /// The index of the first element that fails a test, where all that pass it come first.
    fileprivate func partitionPoint(_ passes: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if passes(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
