import Foundation
import Testing
import TextFiles

@Suite struct JSONTests {
    private func parse(_ text: String) throws -> JSONValue { try JSONValue.parse(Array(text.utf8)) }

    @Test func readsValuesWithTheirLines() throws {
        let json = try parse(
            #"""
            {"a": [1, -2.5e2, {"x": []}, true, null],
             "b\u00e9": "q\"\\\/\n\ud83d\ude00é",

             "c": {}}
            """#)
        #expect(try json.members("it").map { "\($0.key):\($0.value.line)" } == ["a:1", "bé:2", "c:4"])
        let list = try #require(json["a"]).array("it")
        #expect(try [list[0].number("it"), list[1].number("it")] == [1, -250])
        #expect(try list[3].bool("it") && list[4].isNull && list.count == 5)
        #expect(try json["bé"]?.string("it") == "q\"\\/\n😀é")
    }

    @Test func eachValueKnowsItsBytes() throws {
        let values = ["-1.5e2", #""é\"""#, "true", "null", "[ 1, {} ]", #"{"a" : []}"#]
        let text = try SourceText(Data("\u{FEFF}[\r\n\(values.joined(separator: " ,\r\n"))]".utf8))
        let list = try JSONValue.parse(text).array("it")
        #expect(list.map { text.editable[$0.range] } == values && list.map(\.count) == [0, 0, 0, 0, 2, 1])
        #expect(list[5]["a"].map { text.editable[$0.keyRange] } == #""a""#)
    }

    @Test(arguments: [
        (" \n", "empty", 1), ("{\"a\": [1,\n2", "cut short", 2), ("{\"a\": \"b", "cut short", 1),
        ("[tr", "cut short", 1), ("[1,\n2,\n]", "trailing comma", 2), ("{\n// why\n}", "comments", 2),
        ("{\"a\": 1,\n\"\\u0061\": 2}", "'a' appears twice", 2), ("[NaN]", "finite", 1),
        ("[-Infinity]", "finite", 1), ("[1e999]", "finite", 1), ("{\"a\": 0,5}", "decimal comma", 1),
        ("{\n<<<<<<< ours\n}", "merge-conflict", 2), ("{'a': 1}", "straight double quotes", 1),
        ("{a: 1}", "a key in double quotes", 1), ("[\"a\nb\"]", "line break", 1), ("[\"\\q\"]", "escape", 1),
        ("[007]", "leading zero", 1), ("{}\n{}", "the end of the file", 2), ("[1 2]", "',' or ']'", 1),
        (String(repeating: "[", count: 1001), "nested more than 1000", 1),
    ])
    func namesTheCause(text: String, words: String, line: Int) {
        expectError(words, line: line) { try parse(text) }
    }

    @Test func findsADuplicateAmongManyKeys() {
        let members = (0..<40).map { "\"k\($0 % 39)\": [0]" }.joined(separator: ",\n")
        expectError("'k0' appears twice", line: 40) { try parse("{\(members)}") }
    }

    @Test func typedAccessSaysWhatWasFound() throws {
        let json = try parse("{\"size\": \"1,5\",\n\"wieght\":\n1.5}")
        expectError("Did you mean 'weight'?", line: 2) {
            try json.object("a font", keys: ["size", "weight"])
        }
        expectError("decimal comma", line: 1) { try json["size"]?.number("'size'") as Any }
        expectError("whole number, not 1.5", line: 3) { try json["wieght"]?.integer("it") as Any }
    }

    @Test func printsOneLineForEachDeepValue() {
        let view = JSONOutput.object([
            ("id", .string("a")), ("frame", .array([0, -0.0, 0.1, .nan].map(JSONOutput.number))),
        ])
        let json = JSONOutput.object([
            ("views", .array([view, .null])), ("errors", .array([])), ("ok", .bool(true)),
        ])
        let expected = """
            {
              "views": [
                {"id": "a", "frame": [0, 0, 0.1, null]},
                null
              ],
              "errors": [],
              "ok": true
            }
            """
        #expect(json.text(inlineFrom: 2) == expected)
    }

    @Test(arguments: 0..<18) func findsWhatEndsPlainTextAtEachOffset(offset: Int) throws {
        let lead = String(repeating: "x", count: offset)
        for (written, meant) in [("", ""), (#"\""#, "\""), ("é", "é"), (" ~\u{7F}", " ~\u{7F}")] {
            let strings = try parse("[\"\(lead)\(written)\", \"and another\"]").strings("it")
            #expect(strings == [lead + meant, "and another"])
        }
        expectError("control character", line: 1) { try parse("[\"\(lead)\u{1F}\", \"and another\"]") }
    }

    @Test func twoSpellingsOfOneLetterAreOneKey() {
        expectError("appears twice", line: 2) { try parse("{\"é\": 1,\n\"e\u{301}\": 2}") }
    }

    @Test(arguments: [
        (9.0, "9"), (10.0, "10"), (-100.0, "-100"), (999_999_999_999_999.0, "999999999999999"),
        (1e15, "1000000000000000.0"), (-0.25, "-0.25"), (1.0 / 3.0, "0.3333333333333333"),
        (-Double.greatestFiniteMagnitude, "-1.7976931348623157e+308"),
    ])
    func printsNumbers(number: Double, text: String) {
        #expect(JSONOutput.number(number).text(inlineFrom: 0) == text)
    }

    @Test(arguments: [0, 1, 3000]) func printsAListAsItIsMade(count: Int) {
        let words = (0..<count).map { "w\($0)" }
        let json = JSONOutput.object([("a", .list(of: words) { .string($0) }), ("b", .null)])
        let lines = words.map { "    \"\($0)\"" }.joined(separator: ",\n")
        let list = count == 0 ? "[]" : "[\n\(lines)\n  ]"
        #expect(json.text(inlineFrom: 2) == "{\n  \"a\": \(list),\n  \"b\": null\n}")
    }

    @Test func foundationReadsOurStringsBack() throws {
        let text =
            String(String.UnicodeScalarView((1..<0x100).compactMap { Unicode.Scalar($0) })) + "\u{2028}😀"
        #expect(try JSONDecoder().decode([String].self, from: Data("[\(text.jsonQuoted)]".utf8)) == [text])
    }
}
