import LayoutModel
import TextFiles

/// What lies between the signs of the tags: names, values, text and comments.
extension MarkupScanner {
    private static let entities: [String: Unicode.Scalar] = [
        "lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'",
    ]
    /// How each thing that is no element opens and closes.
    private static let asides: KeyValuePairs = [
        "<!--": "-->", "<![CDATA[": "]]>", "<!DOCTYPE": ">", "<?xml": ">", "<?": "?>",
    ]
    private static let declaresEntities =
        "The file has entity declarations or a DTD of its own, which Xcode never writes and which are not "
        + "expanded. Remove the declaration."
    private static let forbidden = "This line has a control character that XML forbids. Remove it."

    mutating func readName() throws(LayoutError) -> String {
        let (start, bytes) = (cursor.index, cursor.bytes)
        name: while cursor.index < bytes.count {
            switch Unicode.Scalar(bytes[cursor.index]) {
            case "a"..."z", "A"..."Z", "_", ":", "\u{80}"...: break
            case "0"..."9", "-", ".": if cursor.index == start { break name }
            default: break name
            }
            cursor.index += 1
        }
        guard cursor.index > start else {
            throw malformed(
                "A tag or an attribute has no name at \(cursor.excerpt). In text, write '<' as &lt;.")
        }
        return cursor.text(from: start)
    }

    /// Adds to `characters` up to a `<` or a closing quote. In an attribute, a tab or a line end is a space.
    mutating func readCharacters(upTo end: UInt8) throws(LayoutError) {
        let (bytes, tag) = (cursor.bytes, UInt8(ascii: "<"))
        while cursor.index < bytes.count, case let byte = bytes[cursor.index], byte != end, byte != tag {
            if byte == UInt8(ascii: "&") {
                characters += String(try readReference()).utf8
            } else if byte >= 32 {
                characters.append(byte)
                cursor.index += 1
            } else {
                guard byte == 9 || byte == 10 || byte == 13 else { throw malformed(Self.forbidden) }
                if let space = normalized(byte) { characters.append(end == tag ? space : 32) }
                cursor.step()
            }
        }
    }

    /// Reads a comment, a declaration or a CDATA section. A document type that could declare entities is refused.
    mutating func readAside() throws(LayoutError) {
        let start = cursor
        guard let (opening, closing) = Self.asides.first(where: { cursor.sees($0.key) }) else {
            if cursor.sees("<!ENTITY") { throw cursor.error(Self.declaresEntities) }
            throw malformed("A comment must start with '<!--'.")
        }
        _ = cursor.skip(from: opening, through: closing)
        let rest = cursor.bytes[start.index + opening.count..<cursor.index]
        if opening == "<!DOCTYPE", rest.contains(UInt8(ascii: "[")) {
            throw start.error(Self.declaresEntities)
        }
        guard rest.suffix(closing.count).elementsEqual(closing.utf8) else {
            throw start.error(
                "The file is cut short, or the '\(opening)' on this line lacks its '\(closing)'. Restore it.")
        }
        if opening == "<![CDATA[" { characters += rest.dropLast(closing.count).compactMap(normalized) }
    }

    /// A byte of text with every kind of line end as one line feed.
    private func normalized(_ byte: UInt8) -> UInt8? { byte == cursor.lineEnd ? 10 : byte == 13 ? nil : byte }

    /// Reads a reference such as `&amp;`, `&#10;` or `&#xA0;`.
    private mutating func readReference() throws(LayoutError) -> Unicode.Scalar {
        cursor.index += 1
        let radix = cursor.take("#") ? cursor.take("x") ? 16 : 10 : nil
        let start = cursor.index
        while cursor.byte.isLetter || cursor.byte.isDigit { cursor.index += 1 }
        let name = cursor.text(from: start)
        let meant = radix.map { UInt32(name, radix: $0).flatMap(Unicode.Scalar.init) } ?? Self.entities[name]
        guard let meant, cursor.take(";") else {
            throw malformed("This line has an entity that XML does not know. Write an ampersand as &amp;.")
        }
        guard meant.value >= 32 || "\t\n\r".unicodeScalars.contains(meant) else {
            throw malformed(Self.forbidden)
        }
        return meant
    }
}
