import LayoutModel
import TextFiles

/// A parsed XML text: its elements in one flat array, each before its descendants.
final class MarkupTape: Sendable {
    struct Node {
        var name: String
        var text = ""
        var attributes: Range<Int>
        var parent: Int
        /// The index that follows its last descendant.
        var end = 0
        var line: Int
        /// In 32 bits, since a file may have millions of elements.
        var bytes: Range<Int32>
    }

    struct Attribute {
        let name: String
        let value: String
        let bytes: Range<Int32>

        /// From its name to its closing quote.
        var range: Range<Int> { Int(bytes.lowerBound)..<Int(bytes.upperBound) }
    }

    let nodes: [Node]
    let attributes: [Attribute]

    init(nodes: [Node], attributes: [Attribute]) {
        self.nodes = nodes
        self.attributes = attributes
    }
}

/// An element of a parsed XML text.
package struct MarkupElement: Sendable {
    private let tape: MarkupTape
    /// Its place in the document, which tells it from every other element there.
    package let index: Int

    /// Gives the outermost element.
    package static func parse(_ text: SourceText) throws(LayoutError) -> MarkupElement {
        MarkupElement(tape: try MarkupScanner.read(text), index: 0)
    }

    package var name: String { tape.nodes[index].name }
    /// The line on which its start tag ends.
    package var line: Int { tape.nodes[index].line }
    /// The characters of an element that holds no other.
    package var text: String { tape.nodes[index].text }

    /// Where it lies in the text's bytes: from the `<` of its start tag to the `>` of its end tag.
    var range: Range<Int> {
        Int(tape.nodes[index].bytes.lowerBound)..<Int(tape.nodes[index].bytes.upperBound)
    }
    /// In the order that they are written.
    var attributes: ArraySlice<MarkupTape.Attribute> { tape.attributes[tape.nodes[index].attributes] }

    package var parent: MarkupElement? {
        index == 0 ? nil : MarkupElement(tape: tape, index: tape.nodes[index].parent)
    }

    package var children: [MarkupElement] {
        var children: [MarkupElement] = []
        var child = index + 1
        while child < tape.nodes[index].end {
            children.append(MarkupElement(tape: tape, index: child))
            child = tape.nodes[child].end
        }
        return children
    }

    /// Every element inside it, in the document's order.
    package var descendants: some RandomAccessCollection<MarkupElement> {
        (index + 1..<tape.nodes[index].end).lazy.map { [tape] in MarkupElement(tape: tape, index: $0) }
    }

    /// An attribute's value.
    package subscript(attribute: String) -> String? {
        for slot in tape.nodes[index].attributes where tape.attributes[slot].name == attribute {
            return tape.attributes[slot].value
        }
        return nil
    }

    /// The first child that passes a test.
    package func firstChild(where test: (MarkupElement) -> Bool) -> MarkupElement? {
        var child = index + 1
        while child < tape.nodes[index].end {
            let element = MarkupElement(tape: tape, index: child)
            if test(element) { return element }
            child = tape.nodes[child].end
        }
        return nil
    }

    /// The first child with a tag name.
    package func child(named name: String) -> MarkupElement? { firstChild { $0.name == name } }
}
