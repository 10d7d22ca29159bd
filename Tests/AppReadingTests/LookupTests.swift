import AppCode
import AppProject
import Foundation
import LayoutModel
import Testing

@Suite struct LookupTests {
    private static let lookup = #"title.text = NSLocalizedString("k", comment: "")"#
    private let tables = [
        "en.lproj/Localizable.strings": "k = Base;", "de.lproj/Localizable.strings": "a = b;",
    ]

    /// A string catalog with each key's English and German.
    private func catalog(_ entries: [String: (en: String, de: String)]) -> String {
        let texts = entries.map {
            #""\#($0)": {"localizations": {"en": {"stringUnit": {"value": "\#($1.en)"}}, "de": {"stringUnit": {"value": "\#($1.de)"}}}}"#
        }
        return #"{"sourceLanguage": "en", "strings": {\#(texts.joined(separator: ",\n"))}}"#
    }

    @Test(arguments: [
        (#"NSLocalizedString("k", comment: "")"#, ["k"]),
        (#"NSLocalizedString("k", value: "V", comment: "")"#, ["V"]),
        (#""k".plain"#, ["k"]), (#""k".careful"#, []), (#"nested("k")"#, []), (#""k".localized"#, []),
        ("L10n.k", []),
    ])
    func aMissingKeyShowsUnlessTheAppMayFallBack(expression: String, german: [String]) throws {
        let wrappers = """
            extension String {
                var plain: String { NSLocalizedString(self, comment: "") }
                var careful: String {
                    let text = NSLocalizedString(self, comment: "")
                    if text != self { return text }
                    return english.localizedString(forKey: self, value: nil, table: nil)
                }
            }
            func nested(_ key: String) -> String {
                NSLocalizedString(key, value: english.localizedString(forKey: key, value: nil, table: nil), comment: "")
            }
            """
        let facts = try SampleApp(
            swift: "title.text = " + expression, others: tables.merging(["A.swift": wrappers]) { $1 }
        ).facts()
        #expect(facts.texts("title") == ["Base"] && facts.texts("title", in: "de") == german)
    }

    @Test(arguments: [
        (
            "A.swift",
            "class Own: Bundle { override func localizedString(forKey key: String) -> String { find(key) } }"
        ),
        ("de.lproj/Localizable.strings", "a = b\nc = d;"), ("de.lproj/Localizable.strings", "k = \"\";"),
    ])
    func noKeyIsClaimedInDoubt(path: String, text: String) throws {
        #expect(
            try SampleApp(swift: Self.lookup, others: tables.merging([path: text]) { $1 }).facts()
                .translations.isEmpty)
    }

    @Test(arguments: [
        (".waterNow", "Gießen"), ("LocalizedStringResource.waterNow", "Gießen"), (".Legal.waterNow", "Recht"),
        (".plants", "Pflanzen"), (".plants(3)", "3 Pflanzen"), (".greet(name: model.name)", "Hallo Name"),
        (#""\(name) has \(n) of \(x)%""#, "Name hat 12 von 1.5%"),
    ])
    func catalogKeysAreFoundBySymbolAndByFormat(argument: String, german: String) throws {
        let main = catalog([
            "WATER_NOW": ("Water", "Gießen"), "Plants": ("Plants", "Pflanzen"),
            "%lld plants": ("%lld plants", "%lld Pflanzen"),
            "greet": ("Hi %(name)@", "Hallo %1$(name)@"),
            "%@ has %lld of %lf%%": ("%@ has %lld of %lf%%", "%1$@ hat %2$lld von %3$lf%%"),
        ])
        let facts = try SampleApp(
            swift: "title.text = String(localized: \(argument))",
            others: [
                "Localizable.xcstrings": main, "Legal.xcstrings": catalog(["water.now": ("Law", "Recht")]),
            ]
        ).facts()
        #expect(facts.texts("title", in: "de") == [german])
    }

    @Test(arguments: [
        (
            "en.lproj/Localizable.stringsdict",
            """
            { k = { NSStringDeviceSpecificRuleType = { mac = Click; ipad = Pad; other = {
              NSStringVariableWidthRuleType = { 20 = Short; 25 = Long; 100 = Longest; }; }; }; }; }
            """
        ),
        (
            "Localizable.xcstrings",
            """
            {"sourceLanguage": "en", "strings": {"k": {"localizations": {"en": {"variations": {"device": {
              "mac": {"stringUnit": {"value": "Click"}}, "ipad": {"stringUnit": {"value": "Pad"}},
              "iphone": {"variations": {"width": {"20": {"stringUnit": {"value": "Short"}},
                "25": {"stringUnit": {"value": "Long"}}, "100": {"stringUnit": {"value": "Longest"}}}}}}}}}}}}
            """
        ),
    ])
    func variantsKeepTheirScreens(path: String, table: String) throws {
        let texts = try #require(
            try SampleApp(swift: Self.lookup, others: [path: table]).facts().baseTexts["title"])
        #expect(texts.map(\.text) == ["Short", "Long", "Longest", "Pad"])
        #expect(texts.map(\.isForPad) == [false, false, false, true])
        #expect(texts.map(\.widths) == [0..<400, 400..<1600, 1600..<Double.infinity, nil])
    }

    @Test(arguments: [
        ("NSLocalizedString(key, nil)", ["k"]),
        (
            "([NSLocalizedString(key, nil) isEqualToString:key] ? English(key) : NSLocalizedString(key, nil))",
            []
        ),
    ])
    func aMacroMayFallBackToo(body: String, german: [String]) throws {
        let code = """
            #define T(key) \(body)
            @interface Home : UIViewController
            @end
            @implementation Home
            - (void)show { _title.text = T(@"k"); }
            @end
            """
        let facts = try SampleApp(tables.merging(["Home.xib": SampleApp.home, "Home.m": code]) { $1 }).facts()
        #expect(facts.texts("title") == ["Base"] && facts.texts("title", in: "de") == german)
    }

    @Test func aTableForAnotherPlatformIsNotRead() throws {
        let project = SampleApp.project(
            members: ["de.lproj/Localizable.strings"], settings: "SDKROOT = macosx;")
        let app = try SampleApp(
            swift: Self.lookup, others: tables.merging([SampleApp.projectPath: project]) { $1 })
        #expect(app.facts().languages.isEmpty)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func anEmojiMayBeEscapedInHalves(encoding: String.Encoding) throws {
        let app = try SampleApp(swift: Self.lookup, others: tables)
        let table = #"half = "\UD83D";"# + "\n" + #"k = "ü \UD83D\Ude00 \U00E9 \\UD83D";"#
        try app.folder.write(#require(table.data(using: encoding)), to: "de.lproj/Localizable.strings")
        let shown = app.facts().translations["de"]?["title"]?.first
        #expect(shown?.text == "ü \u{1F600} é \\UD83D" && shown?.line == 2)
    }

    @Test(arguments: [
        "// Nothing yet.", "/* a */\n", "\u{FEFF}a = b;\r\n", "\"a\";", "a = b;;\n", "a = \"b\nc\"; // d",
        "\n\n\n\n",
    ])
    func anAwkwardTableIsNoDamage(text: String) throws {
        let app = try SampleApp(
            swift: Self.lookup, others: tables.merging(["de.lproj/Localizable.strings": text]) { $1 })
        _ = app.facts()
        #expect(app.reader.notes.allSatisfy { $0.kind == .remark })
    }
}
