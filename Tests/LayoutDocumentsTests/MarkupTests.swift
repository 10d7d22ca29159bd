import Foundation
import LayoutDocuments
import LayoutModel
import Testing
import TextFiles

@Suite struct MarkupTests {
    private func parse(_ text: String) throws -> MarkupElement {
        do { return try MarkupElement.parse(SourceText(Data(text.utf8))) } catch {
            throw error.located(file: "a.xib")
        }
    }

    @Test func readsElementsWithTheirLines() throws {
        let root = try parse(
            """
            <?xml version="1.0"?>
            <!-- <not> an element -->
            <a x="&lt;&#65;&#x1F600;&#10;" y = 'one
            two'><b
               id="1"><c/></b>
              <d> x &amp; <![CDATA[<y>]]></d>
            </a>
            """)
        #expect(
            root.descendants.map { "\($0.name):\($0.line):\($0.parent?.name ?? "")" } == [
                "b:5:a", "c:5:b", "d:6:a",
            ])
        #expect(root.children.map(\.name) == ["b", "d"])
        #expect([root["x"], root["y"], root["z"]] == ["<A😀\n", "one two", nil])
        #expect(root.child(named: "d")?.text == " x & <y>")
    }

    @Test(arguments: [
        ("<a>\n<b>", "<b> from line 2 is never closed", 2), ("<a x=\"1", "cut short", 1),
        ("<?xml version=\"1.0\"?>", "cut short", 1), ("<a>\n<!-- \nx", "lacks its '-->'", 2),
        ("<a>\n<b>\n</a>", "does not close <b> from line 2", 3), ("</a>", "has no name", 1),
        ("<a>\n<<<<<<< ours\n<b/>\n=======\n>>>>>>> theirs\n</a>", "merge-conflict", 2),
        ("\n<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>", "entity declarations", 2),
        ("<a>R&D</a>", "&amp;", 1), ("<a x=\"&#0;\"/>", "control character", 1),
        ("<a x=\"1\" x=\"2\"/>", "twice", 1),
        ("<a x=1/>", "a value in quotes", 1), ("<a/>\n<b/>", "the end of the file", 2),
        ("x<a/>", "first tag", 1), ("<a x='1'y='2'/>", "lacks a space", 1),
        ("<a x=\"1>\n<b/>", "closing quote", 2),
        ("<a>\u{8}</a>", "control character", 1), ("<a>&#xD800;</a>", "does not know", 1),
        ("<a/><!-- ", "cut short", 1), ("<a>\n<!x></a>", "must start with", 2),
        (String(repeating: "<a>", count: 1001), "nested more than 1000", 1),
    ])
    func namesTheCause(text: String, words: String, line: Int) {
        expectError(words, line: line) { try parse(text) }
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func everyLineEndReadsAlike(end: String) throws {
        let root = try parse(
            ["<!DOCTYPE a>", "<a x='1", "2'><b>3", "<![CDATA[", "]]></b></a>"].joined(separator: end))
        #expect(root.line == 3 && root["x"] == "1 2" && root.children.map(\.text) == ["3\n\n"])
    }

    @Test func theDeclarationDoesNotDecideTheEncoding() throws {
        #expect(try parse("\n<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<a x=\"é\"/>")["x"] == "é")
    }

    @Test func readsALargeFile() throws {
        let row = "<b x=\"\(String(repeating: "0123456789", count: 100))\"/>\n"
        let root = try parse("<a>\n" + String(repeating: row, count: 10_500) + "</a>")
        #expect(root.children.count == 10_500 && root.children.last?.line == 10_501)
    }

    @Test func tooManyAttributesAreRefused() {
        let text = "<a>\n<b " + String(repeating: "x='' ", count: 1001) + "/></a>"
        expectError("more than 1000 attributes", line: 2) { try parse(text) }
        #expect(#expect(throws: LayoutError.self) { try parse(text) }?.kind == .limit)
    }
}
