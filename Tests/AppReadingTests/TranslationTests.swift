import AppCode
import Foundation
import Testing

@Suite struct TranslationTests {
    private let greeting = #"title.text = NSLocalizedString("greeting", comment: "")"#

    @Test func aFilesOwnTableCountsWithNoProject() throws {
        let views = """
            <label id="a"/><label id="b"/><button id="c"/><textField id="d"/>
            <segmentedControl id="e"><segments><segment/><segment/></segments></segmentedControl>
            """
        let app = try SampleApp(
            [
                "Base.lproj/Home.xib": SampleApp.xib(views), "fr.lproj/Home.strings": "",
                "pt_br.lproj/Home.strings": """
                "a.text" = "Olá"; "c.normalTitle" = "Enviar"; "d.placeholder" = "Nome";
                "e.segmentTitles[1]" = "Dois"; "gone.text" = "Velho";
                """,
            ], isRepository: false)
        let facts = app.facts("Base.lproj/Home.xib")
        let texts = try #require(facts.translations["pt-BR"])
        #expect(facts.languages == ["fr", "pt-BR"] && facts.translations.count == 1)
        #expect(
            texts.mapValues { $0.map(\.text) } == [
                "a": ["Olá"], "c": ["Enviar"], "d": ["Nome"], "e": ["Dois"],
            ])
        #expect(
            ["a", "c", "d", "e"].map { texts[$0]?.first?.slot } == [.text, .title, .placeholder, .segment(1)])
        #expect(app.reader.notes.count == 1)
    }

    @Test func foldersWithNoProjectShareOneNote() throws {
        let names = ["A/Home.xib", "B/Home.xib", "C/Home.xib"]
        let app = try SampleApp(
            Dictionary(uniqueKeysWithValues: names.map { ($0, SampleApp.xib("")) }), isRepository: false)
        for name in names { _ = app.facts(name) }
        #expect(app.reader.notes.map { $0.message.contains("2 other folders") } == [true])
    }

    @Test func aRegionWithNoTableFallsBackOnItsLanguageAndThenOnTheBase() throws {
        let app = try SampleApp(
            swift: greeting,
            others: [
                "en.lproj/Localizable.strings": "greeting = Hello;",
                "de-AT.lproj/Other.strings": "a = b;",
                "fr.lproj/Other.strings": "a = b;",
            ])
        try app.folder.write(
            #require("greeting = \"Grüß dich\";".data(using: .utf16)), to: "de.lproj/Localizable.strings")
        let facts = app.facts()
        #expect(facts.baseLanguage == "en" && facts.texts("title") == ["Hello"])
        #expect(facts.texts("title", in: "de-AT") == ["Grüß dich"])
        #expect(facts.translations.keys.sorted() == ["de", "de-AT"])
        #expect(facts.kinds("title") == [.setsLocalizedText])
    }

    @Test(arguments: [(nil, ["de", "fr"], 1), (["DE"], ["de"], 0)] as [(Set<String>?, [String], Int)])
    func aBrokenTableIsNamedIfItIsRead(wanted: Set<String>?, languages: [String], notes: Int) throws {
        let app = try SampleApp(
            [
                "Package.swift": "", "Home.xib": SampleApp.home,
                "Home.swift":
                    "class Home: UIViewController { \(SampleApp.outlets); func show() { \(greeting) } }",
                "de.lproj/Localizable.strings": "greeting = Hallo;",
                "fr.lproj/Localizable.strings": "a = b\nc = d;",
            ], languages: wanted)
        #expect(app.facts().languages == languages && app.facts().texts("title", in: "de") == ["Hallo"])
        #expect(app.reader.notes.count == notes)
        #expect(app.reader.notes.allSatisfy { $0.message.contains("missing ';'") && $0.line == 2 })
    }

    @Test func pluralsGiveEachForm() throws {
        let app = try SampleApp(
            swift:
                #"title.text = String.localizedStringWithFormat(NSLocalizedString("files", comment: ""), n)"#,
            others: [
                "en.lproj/Localizable.strings": "files = Files;",
                "en.lproj/Localizable.stringsdict": """
                { files = { NSStringLocalizedFormatKey = "%#@n@, 5%% full";
                  n = { NSStringFormatValueTypeKey = d; one = "One file"; other = "%d files"; }; }; }
                """,
            ])
        #expect(app.facts().texts("title") == ["One file, 5% full", "12 files, 5% full"])
        #expect(app.facts().baseTexts["title"]?.map(\.hasArguments) == [false, true])
    }

    @Test func aStringCatalogHoldsEveryLanguage() throws {
        let catalog = """
            {"sourceLanguage": "en", "strings": {
              "Send": {"localizations": {"de": {"stringUnit": {"value": "Senden"}}}},
              "%lld days": {"localizations": {"de": {"variations": {"plural": {
                "one": {"stringUnit": {"value": "Ein Tag"}}, "other": {"stringUnit": {"value": "%lld Tage"}}}}}}},
              "left": {"localizations": {"de": {"stringUnit": {"value": "Noch %#@n@"}, "substitutions": {
                "n": {"variations": {"plural": {"other": {"stringUnit": {"value": "%arg Meter"}}}}}}}}}}}
            """
        let facts = try SampleApp(
            swift: #"""
                send.setTitle(String(localized: "Send"), for: .normal)
                title.text = String(localized: "\(model.count) days")
                detail.text = String(format: NSLocalizedString("left", comment: ""), 3)
                """#, others: ["Localizable.xcstrings": catalog]
        ).facts()
        #expect(facts.languages == ["de"] && facts.texts("title") == ["12 days"])
        #expect(facts.texts("send", in: "de") == ["Senden"])
        #expect(facts.texts("title", in: "de") == ["Ein Tag", "12 Tage"])
        #expect(facts.texts("detail", in: "de") == ["Noch 3 Meter"])
    }

    @Test func aRuntimeAttributeMayHoldAKey() throws {
        let label = """
            <label id="a"><userDefinedRuntimeAttributes>
            <userDefinedRuntimeAttribute type="string" keyPath="textKey" value="home.title"/>
            <userDefinedRuntimeAttribute type="string" keyPath="styleKey" value="bold"/>
            </userDefinedRuntimeAttributes></label>
            """
        let facts = try SampleApp([
            "Home.xib": SampleApp.xib(label), "en.lproj/Localizable.strings": "home.title = Home;",
            "it.lproj/Localizable.strings": "home.title = Casa;",
        ]).facts()
        #expect(facts.texts("a") == ["Home"] && facts.texts("a", in: "it") == ["Casa"])
    }
}
