import LayoutDocuments
import LayoutModel
import Testing
import TextFiles

@Suite struct DocumentKindTests {
    @Test(arguments: [
        #"{"name": "app", "version": "1.0"}"#, #"{"images": [], "info": {"version": 1}}"#, "[1, 2]",
        "{\n// a comment\n\"compilerOptions\": {},}", #"{"views": 1200, "likes": 3}"#,
        #"{"format": 1, "snapshot": "root", "screens": {}}"#, #"{"format": 1, "scale": "uniform"}"#,
        #"{"format": 1, "layouts": [], "errors": []}"#, "", #"{"format": 1, "layouts": [{"views": [{"id"#,
        #"{"format": 1, "devices": ["iph"#, #"{"version": "2.1.0", "runs": [{"#, #"{"name": "cut"#, "{",
        "<html>",
        #"{"views": 12}"#, #"{"format": "png"}"#, #"{"views": [{"id": 7}], "count": 1}"#,
        #"{"data": {"format": 1, "views": []}}"#, #"[{"format": 1, "views": []}]"#,
    ])
    func otherJSONIsPassedOver(text: String) throws {
        #expect(try Sample.read(text, as: "other.json").scenes.isEmpty)
        let words = text.isEmpty ? "Restore it" : text == "<html>" ? "cut short" : "no scene"
        expectError(words, line: 1) { try Sample.scene(text) }
    }

    @Test(arguments: [
        #"{"views": [{"id": "r"}]}"#,
        #"{"name": "a: [\"{", "baseline": "iphone-8", "vi\u0065ws": [{"id": "r"}]}"#,
        #"{"constraints": [], "views": [{"id": "r"}], "format": 1}"#,
    ])
    func aSceneNeedsNoFormatAndNoOrder(text: String) throws {
        #expect(try Sample.read(text, as: "a.json").scenes.map(\.identifiers) == [["r"]])
    }

    @Test(arguments: [
        (
            "<<<<<<< ours\n{\"name\": \"A\",\n=======\n{\n>>>>>>> 1a (fix: it)\n\"format\": 1}",
            "merge-conflict"
        ),
        (#"{{"format": 1, "views": []}"#, "double quotes"),
        (#"{"name": "A" "views": [{"id": "r"}]}"#, "Expected ','"),
        (#"{"views": [{"id": "r"}, "id": "a"}, {"id": "b"}]}"#, "Expected ','"),
        (#"{"constraints": ["a.top == b.t"#, "cut short"), (#"{'views': [{'id': 'r'}]}"#, "double quotes"),
        (#"{format: 1, views: []}"#, "double quotes"), (#""format": 1, "views": []}"#, "end of the file"),
        (#"{"format": 1, "veiws": [], "constraints": []}"#, "Did you mean 'views'?"),
        (#"{"$schema": "", "format": 1, "views": [], "comment": ""}"#, "unknown key"),
    ])
    func aDamagedSceneIsAnError(text: String, words: String) {
        expectError(words, line: 1) { try Sample.read(text, as: "a.json") }
    }

    @Test func aSceneCutAnywhereAfterItsFirstMarkIsAnError() {
        let files = [
            ("a.json", #"{"format": 1, "name": "A", "views": [{"id": "root"}]}"#),
            ("a.xib", Sample.xib(Sample.root([], []))),
        ]
        for (file, text) in files {
            for end in (file == "a.json" ? #"{"format": 1"#.count : 0)..<text.count {
                #expect(throws: LayoutError.self) { try Sample.read(String(text.prefix(end)), as: file) }
            }
        }
    }

    @Test func aBrokenSceneIsKnownByItsKeysInAnyOrder() {
        expectError("comments", line: 2) {
            try Sample.read("{\"name\": \"A\",\n// why\n\"format\": 1}", as: "a.json")
        }
    }

    @Test(arguments: [("MacOSX.Cocoa", "macOS"), ("watchKit", "watchOS"), ("AppleTV", "tvOS")])
    func otherPlatformsAreSkipped(runtime: String, platform: String) throws {
        let text = #"<document targetRuntime="\#(runtime)"><scenes/></document>"#
        #expect(try Sample.read(text).skipped == .otherPlatform(platform))
        expectError(platform, line: 1) { try LayoutDocument(bytes: Array(text.utf8), file: "a.storyboard") }
    }

    @Test(arguments: [
        ("", "empty"), ("NIBArchive\0\0", "compiled nib"), ("bplist00", "compiled nib"),
        ("version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        ("<html/>", "no Interface Builder document"),
        ("<<<<<<< ours\n<document/>", "merge-conflict"),
    ])
    func standInsAreNamed(text: String, words: String) {
        expectError(words, line: 1) { try Sample.read(text) }
    }

    @Test func contentDecidesTheFormatInAnyEncoding() throws {
        let text = Sample.xib(Sample.root([Sample.view("label", "é", #"text="😀 ü""#)], []))
        let clean = try Sample.read(text, as: "-").scenes[0]
        let saved = "\u{FEFF}" + text.split(separator: "\n").joined(separator: "\r\n")
        for bytes in [Array(saved.utf8), saved.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }] {
            let scene = try LayoutDocument(bytes: bytes, file: "-").scenes[0]
            #expect(scene.sceneFile() == clean.sceneFile())
            #expect(scene.records.map(\.location.line) == [2, 2])
        }
    }

    @Test(arguments: [
        (Sample.tie("logo.tpo", "root.top"), "Did you mean 'top'?"),
        (Sample.tie("logo.top", "root.width"), "a length"),
        (Sample.tie("logo.width", by: .nan), "not a finite number"),
        (Sample.tie("logo.width", by: .infinity), "not a finite number"),
        (Sample.tie("logo.width", nil, #"priority="1001""#), "Use 1 to 1000"),
        (Sample.tie("logo.width", nil, #"relation="greaterOrEqual""#), "Did you mean 'greaterThanOrEqual'?"),
        (Sample.tie("logo.width", "root.width", #"multiplier="1:0""#), "divides by zero"),
        (Sample.tie("logo.width", "root.width", #"multiplier="0,5""#), "decimal comma"),
        (
            Sample.tie("logo.width", nil, #"id="logo""#),
            "Two objects have the id 'logo'; the first is on line 2"
        ),
    ])
    func aFaultyConstraintIsNamed(constraint: String, words: String) {
        expectError(words, line: 3) {
            try Sample.read(Sample.xib(Sample.root([Sample.view("view", "logo")], ["\n" + constraint])))
        }
    }
}
