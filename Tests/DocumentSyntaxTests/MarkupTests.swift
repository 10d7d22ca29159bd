import DocumentSyntax
import Testing

@Suite struct MarkupTests {
    private func parse(_ text: String) throws -> MarkupElement {
        try MarkupElement.parse(decoded: Array(text.utf8))
    }

    @Test func readsElementsWithTheirStartLines() throws {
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
                "b:4:a", "c:5:b", "d:6:a",
            ])
        #expect(root.children.map(\.name) == ["b", "d"])
        #expect([root["x"], root["y"], root["z"]] == ["<A😀\n", "one two", nil])
        #expect(root.child(named: "d")?.text == " x & <y>")
    }

    @Test(arguments: [
        ("<a>\n<b>", "<b> from line 2 is never closed", 2), ("<a x=\"1", "cut short", 1),
        ("<?xml version=\"1.0\"?>", "cut short", 1), ("<a><!-- \n", "cut short", 2),
        ("<a>\n<b>\n</a>", "</a> closes <b> from line 2", 3), ("</a>", "closes nothing", 1),
        ("<a>\n<<<<<<< ours\n<b/>\n=======\n>>>>>>> theirs\n</a>", "merge-conflict", 2),
        ("\n<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>", "entity declarations", 2),
        ("<a>R&D</a>", "&amp;", 1), ("<a x=\"&#0;\"/>", "no entity", 1), ("<a x=\"1\" x=\"2\"/>", "twice", 1),
        ("<a x=1/>", "a value in quotes", 1), ("<a/>\n<b/>", "the end of the file", 2),
        (String(repeating: "<a>", count: 1001), "nested more than 1000", 1),
    ])
    func namesTheCause(text: String, words: String, line: Int) {
        expectError(words, line: line) { try parse(text) }
    }
}
