import Pantograph
import Testing

/// Stress cases, translations and `fix` on a scene in memory.
struct InMemoryTests {
    /// A label 100 wide, whose letters take 10 each.
    private func label() throws -> LayoutScene {
        try scene(
            #"{"id": "title", "parent": "root", "kind": "label", "text": "Start", "font": 20}"#,
            ["title.top == root.top + 100", "title.leading == root.leading", "title.width == 100"])
    }

    private func findings(_ translations: [String: [String: String]], only languages: [String]? = nil) throws
        -> [Finding]
    {
        let options = VerificationOptions(layout: .halfEm, languages: languages, translations: translations)
        return try label().verify(on: [.iPhone13], options: options).findings
    }

    @Test func givenTranslationsAreChecked() throws {
        let texts = ["pt_br": ["title": "Continuar agora"], "it": ["title": "Vai"]]
        let found = try findings(texts)
        #expect(found.map(\.amount) == [150.0 - 100])
        #expect(found.map(\.languages) == [["pt-BR"]])
        #expect(found.first?.message.hasSuffix(#"The text is "Continuar agora"."#) == true)
        #expect(try findings(texts, only: ["it"]).isEmpty && findings(texts, only: ["pt_br"]).count == 1)
    }

    @Test func aWrongTranslationIsRefused() {
        func message(_ texts: [String: [String: String]], only languages: [String]? = nil) -> String {
            #expect(throws: LayoutError.self) { try findings(texts, only: languages) }?.message ?? ""
        }
        #expect(message(["de": ["titel": "Los"]]).contains("'title'"))
        #expect(message(["de": ["root": "Los"]]).contains("'root' shows no text"))
        #expect(message(["base": ["title": "Los"]]).contains("no language"))
        #expect(message(["de": ["title": "Los"]], only: ["fr"]).contains("no translation 'fr'"))
    }

    /// The long text has 65 letters, and starts at the screen's edge.
    @Test func anEditedSceneIsStressed() throws {
        let original = try label()
        let mutant = try original.editing { $0.remove(original.constraints[2]) }
        let options = VerificationOptions(layout: .halfEm, isStressed: true)
        let found = try mutant.verify(on: [.iPhone13], against: original, options: options).findings
        #expect(found.map(\.when) == [.longText])
        #expect(found.map(\.amount) == [650.0 - 390])
    }

    /// A card of 350 between margins of 20 cannot hold on 320.
    @Test func aFixGivesItsEditsAndTheScene() throws {
        let sound = try scene(
            #"{"id": "card", "parent": "root"}"#,
            [
                "card.top == root.top + 100", "card.height == 50", "card.leading == root.leading + 20",
                "card.trailing == root.trailing - 20",
            ])
        let broken = try sound.editing { $0.add("card.width == 350", id: "wide") }
        let fix = try broken.fix()
        #expect(fix.fixes.map(\.finding.kind) == [.conflict] && fix.unfixed.isEmpty)
        #expect(
            try fix.edits.map(\.constraint?.id) == ["wide"] && fix.edits[0].views == [broken.view("card")])
        #expect(try fix.scene.solved(on: .iPhoneSE1).frame(of: "card").width == 320 - 40)
        #expect(try fix.scene.fix().edits.isEmpty && sound.fix().edits.isEmpty)
        #expect(throws: LayoutError.self) { try broken.fix(on: []) }
        #expect(throws: LayoutError.self) { try broken.scaled(by: .uniform(), for: .iPhoneSE1).fix() }
    }

    @Test func aFixIsTheOneThatTheCommandMakes() throws {
        let project = try Project()
        let row = try project.open().scenes().scene("Row")
        let (fix, report) = (
            try row.scene.fix(on: row.devices, options: row.options), try project.open().fix()
        )
        #expect(!fix.edits.isEmpty && fix.fixes.map(\.message) == report.fixes.map(\.message))
        #expect(try project.folder.read("Row.json") == Project.row)
    }
}
