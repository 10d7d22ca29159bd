import Foundation
import LayoutModel
import TextFiles

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Collects what `XMLParser` reads into a `MarkupTape`, and puts its error codes into words.
final class MarkupReader: NSObject, XMLParserDelegate {
    /// libxml2's numbers for the faults that have words of their own. On Linux, `XMLParser.ErrorCode` has others.
    private enum Code: Int {
        case documentEmpty = 4, documentEnd
        case invalidCharacter = 9
        case referenceWithoutName = 22, referenceWithoutSemicolon
        case undeclaredEntity = 26
        case lessThanInAttribute = 38, attributeWithoutQuotes
        case attributeTwice = 42
        case nameRequired = 68
        case mismatchedTags = 76
    }

    private static let restore = "Restore the file from version control, or save it again in Xcode."

    private var nodes: [MarkupTape.Node] = []
    private var attributes: [(name: String, value: String)] = []
    private var open: [Int] = []
    /// The characters since the last start tag.
    private var characters = ""
    /// The first one only: the parser recovers, and then reports what follows from it.
    private var failure: (code: Code?, line: Int, element: Int?)?
    private var refusal: LayoutError?

    static func read(_ text: SourceText) throws(LayoutError) -> MarkupTape {
        let outline = try MarkupOutline(text)
        let reader = MarkupReader()
        reader.nodes.reserveCapacity(outline.elementCount)
        reader.attributes.reserveCapacity(outline.attributeCount)
        // From a stream, since libxml2 refuses more than 10 MB at once.
        let parser = XMLParser(stream: InputStream(data: outline.body))
        parser.delegate = reader
        _ = parser.parse()
        if let error = reader.refusal ?? reader.error(in: text) { throw text.mergeConflict ?? error }
        return MarkupTape(nodes: reader.nodes, attributes: reader.attributes)
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes values: [String: String]
    ) {
        guard open.count < Limits.nesting else {
            refusal = LayoutError(
                .limit, "The XML is nested more than \(Limits.nesting) deep, the limit. Flatten it.",
                line: parser.lineNumber)
            return parser.abortParsing()
        }
        let first = attributes.count
        for (name, value) in values { attributes.append((name, value)) }
        nodes.append(
            .init(
                name: name, attributes: first..<attributes.count, parent: open.last ?? -1,
                line: parser.lineNumber))
        open.append(nodes.count - 1)
        characters = ""
    }

    func parser(
        _ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?
    ) {
        guard let element = open.popLast() else { return }
        nodes[element].end = nodes.count
        if element == nodes.count - 1 { nodes[element].text = characters }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        if open.last == nodes.count - 1 { characters += text }
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        characters += String(decoding: block, as: UTF8.self)
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        // Codes from 97 up are warnings, and faults of namespaces, which Interface Builder does not use.
        let code = (error as NSError).code
        guard failure == nil, code < 97 else { return }
        failure = (Code(rawValue: code), parser.lineNumber, open.last)
    }

    private func error(in text: SourceText) -> LayoutError? {
        guard failure != nil || nodes.isEmpty || !open.isEmpty else { return nil }
        let end = text.bytes.lastIndex { $0 > 32 } ?? 0
        let lastLine = text.line(at: end)
        let (code, line, element) = failure ?? (nil, lastLine, open.last)
        let inner = element.map { "<\(nodes[$0].name.oneLine(limit: 80))> from line \(nodes[$0].line)" }
        let isClosed = code == .documentEnd && !nodes.isEmpty && element == nil
        let lacksEnd = text.bytes.dropFirst(end).first != UInt8(ascii: ">")
        let endsEarly = failure == nil || code == .documentEnd || code == .documentEmpty
        if !isClosed, endsEarly || (lacksEnd && line >= lastLine) {
            let unclosed = inner.map { ": \($0) is never closed" } ?? ""
            return LayoutError("The file is cut short\(unclosed). \(Self.restore)", line: lastLine)
        }
        let cause =
            switch code {
            case .mismatchedTags?: "The tags are mismatched: this one does not close \(inner ?? "any")."
            case .attributeTwice?: "An element has an attribute twice. Keep one."
            case .undeclaredEntity?, .referenceWithoutSemicolon?,
                .referenceWithoutName?:
                "This line has an entity that XML does not know. Write an ampersand as &amp;."
            case .invalidCharacter?:
                "This line has a control character that XML forbids. Remove it."
            case .attributeWithoutQuotes?: "An attribute lacks a value in quotes."
            case .lessThanInAttribute?:
                "An attribute lacks its closing quote, or holds a bare '<'."
            case .nameRequired?: "A '<' or a '&' has no name after it. In text, write &lt; or &amp;."
            case _ where isClosed: "Something follows the last tag, where the end of the file should be."
            default: "The XML is malformed here."
            }
        return LayoutError("\(cause) \(Self.restore)", line: line)
    }
}
