import SourceSyntax
import TextFiles

/// A Swift file as the editor sees it: lines to match and to replace, and tokens that tell where a statement ends.
struct SourceLines {
    /// Lines that take the place of others. Lines count from 1, and an empty range inserts.
    struct Patch {
        let range: Range<Int>
        let lines: [String]

        init(_ range: ClosedRange<Int>, _ lines: [String]) {
            (self.range, self.lines) = (Range(range), lines)
        }
        init(before line: Int, _ lines: [String]) { (range, self.lines) = (line..<line, lines) }
    }

    /// A statement, or an element of a list, that has some lines to itself.
    struct Item {
        let lines: ClosedRange<Int>
        /// The place among the tokens of the bracket that is open around it.
        let opener: Int?
    }

    private let text: EditableText
    /// Where each line lies in the text, without its end.
    private let ranges: [Range<Int>]
    private let tokens: [Token]
    /// By line, the token that starts it.
    private let starts: [Int: Int]

    init(_ text: EditableText) {
        self.text = text
        ranges = text.bytes.split(separator: 10, omittingEmptySubsequences: false).map {
            $0.startIndex..<$0.endIndex - ($0.last == 13 ? 1 : 0)
        }
        let tokens = Lexer.tokens(of: text.bytes, isSwift: true)
        self.tokens = tokens
        starts = Dictionary(zip(tokens.map(\.line), tokens.indices)) { first, _ in first }
    }

    /// The lines that have some code on them, in order.
    var numbers: [Int] { starts.keys.sorted() }

    subscript(line: Int) -> String { ranges.indices.contains(line - 1) ? text[ranges[line - 1]] : "" }

    func indent(of line: Int) -> String { String(self[line].prefix(while: \.isWhitespace)) }

    /// A line without its indent.
    func code(on line: Int) -> Substring { self[line].drop(while: \.isWhitespace) }

    func has(word: String) -> Bool { tokens.contains { $0.text == word } }

    /// The statement, or the element of an array, that a line is a part of.
    func item(around line: Int) -> Item? {
        guard var first = starts[line] else { return nil }
        while true {
            if let opener = tokens[first].enclosing, tokens[opener].text == "(" {
                first = opener
            } else if first > 0, continuesItem(first) {
                first = tokens[first - 1].isCloser ? tokens[first - 1].partner ?? first - 1 : first - 1
            } else {
                break
            }
        }
        guard starts[tokens[first].line] == first, !tokens[first].isCloser else { return nil }
        var last = first
        while true {
            if !tokens[last].isCloser { last = tokens[last].partner ?? last }
            guard last + 1 < tokens.count, !tokens[last + 1].isCloser, continuesItem(last + 1) else { break }
            last += 1
        }
        guard last + 1 == tokens.count || tokens[last + 1].line > tokens[last].line else { return nil }
        return Item(lines: tokens[first].line...tokens[last].line, opener: tokens[first].enclosing)
    }

    func isElement(_ item: Item) -> Bool { item.opener.map { tokens[$0].text == "[" } == true }

    /// The statement or declaration whose bracket holds an item.
    func holder(of item: Item) -> Item? { item.opener.flatMap { self.item(around: tokens[$0].line) } }

    /// Whether an item lies in code that runs, and not among the members of a type.
    func runs(_ item: Item) -> Bool {
        guard !isElement(item), let head = holder(of: item).map({ self[$0.lines.lowerBound] }) else {
            return false
        }
        return head.contains(/\b(func|var|let|init)\b/)
            || !head.contains(/\b(class|struct|enum|extension|actor)\s/)
    }

    /// Nil if two of them change the same line.
    func applying(_ patches: [Patch]) -> EditableText? {
        let ordered = patches.sorted {
            ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count)
        }
        guard zip(ordered, ordered.dropFirst()).allSatisfy({ $0.range.upperBound <= $1.range.lowerBound }),
            ordered.allSatisfy({ $0.range.upperBound <= ranges.count })
        else { return nil }
        var edited = text
        for patch in ordered.reversed() {
            let (start, end) = (
                ranges[patch.range.lowerBound - 1].lowerBound, ranges[patch.range.upperBound - 1].lowerBound
            )
            let ending = text[ranges[0].upperBound..<ranges[1].lowerBound]
            edited[start..<end] = patch.lines.map { $0 + ending }.joined()
        }
        return edited
    }

    /// Whether a token goes on with what the one before it belongs to.
    private func continuesItem(_ index: Int) -> Bool {
        let (before, token) = (tokens[index - 1], tokens[index])
        if token.enclosing == index - 1 { return false }
        if token.line == before.line { return true }
        // A line that ends in an operator goes on, and so does one whose next starts with a dot or an operator.
        let joiners: Set = [".", "=", "+", "-", "*", "/", "??", "&&", "||"]
        return before.text != ","
            && (joiners.contains(token.text) || joiners.contains(before.text) || token.text == "{")
    }
}
