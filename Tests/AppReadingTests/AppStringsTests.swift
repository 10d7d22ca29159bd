import AppCode
import AppProject
import Testing

@Suite struct AppStringsTests {
    private static let tables = [
        "en.lproj/Localizable.strings": "/*\nhello = no;\n*/\n\"hello\" = \"Hello, %@\";\nbye = Bye;\n",
        "de.lproj/Localizable.strings": "\n\"hello\" = \"Hallo, %1$@\";",
        "de_at.lproj/Localizable.strings": "other = Anders;", "en.lproj/Menu.strings": "hello = Hi;",
    ]

    private func package(_ manifest: String, _ tables: [String: String]) throws -> SampleApp {
        let files = Dictionary(uniqueKeysWithValues: tables.map { ("Sources/Kit/" + $0, $1) })
        return try SampleApp(files.merging(["Package.swift": manifest]) { $1 })
    }

    /// A text with the end of its file's path and its line.
    private func shown(_ text: String, in language: String?, of strings: AppStrings)
        -> String?
    {
        strings.translation(of: text, into: language).map {
            "\($0.text) @ \($0.file.split(separator: "/").suffix(2).joined(separator: "/")):\($0.line ?? 0)"
        }
    }

    @Test func aTestOfAPackageGetsItsTables() throws {
        let app = try package("", Self.tables)
        let strings = try #require(app.reader.strings(near: app.folder.path + "/Tests/KitTests/A.swift"))
        #expect(strings.baseLanguage == "en" && strings.languages == ["de", "de-AT"])
        #expect(shown("hello", in: nil, of: strings) == "Hello, Name @ en.lproj/Localizable.strings:4")
        #expect(shown("hello", in: "de-AT", of: strings) == "Hallo, Name @ de.lproj/Localizable.strings:2")
        #expect(shown("bye", in: "de-AT", of: strings) == "Bye @ en.lproj/Localizable.strings:5")
        #expect(shown("Hello, Ann", in: "de", of: strings) == "Hallo, Ann @ de.lproj/Localizable.strings:2")
        #expect(shown("Hi", in: "de", of: strings) == "Hi @ en.lproj/Menu.strings:1")
        #expect(shown("Goodbye, Ann", in: "de", of: strings) == nil)
    }

    @Test func theManifestNamesTheBaseLanguage() throws {
        let app = try package("let package = Package(defaultLocalization: \"de\")", Self.tables)
        let strings = try #require(app.reader.strings(near: app.folder.path + "/Tests/KitTests/A.swift"))
        #expect(strings.baseLanguage == "de" && strings.languages == ["de-AT", "en"])
        #expect(strings.translation(of: "hello", into: nil)?.text == "Hallo, Name")
    }

    @Test func aPackageOfTestsGetsTheTablesOfTheAppAroundIt() throws {
        var files = [
            "Checks/Package.swift": "", "App.xcodeproj/project.pbxproj": SampleApp.project(members: []),
        ]
        let bare = try SampleApp(files)
        #expect(bare.reader.strings(near: bare.folder.path + "/Checks/Tests/A.swift") == nil)
        files.merge(Self.tables) { $1 }
        let app = try SampleApp(files)
        #expect(
            app.reader.strings(near: app.folder.path + "/Checks/Tests/A.swift")?.languages == ["de", "de-AT"])
    }

    @Test func catalogsAndPluralsHaveLinesToo() throws {
        let catalog = """
            {"sourceLanguage": "en", "strings": {
              "value": {"localizations": {"fr": {"stringUnit": {
                "value": "Valeur"}}}}}}
            """
        let plurals = """
            <plist><dict>
              <key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
                <key>n</key><dict><key>one</key><string>A file</string><key>other</key><string>%d files</string>
            </dict></dict></dict></plist>
            """
        let app = try package("", ["Form.xcstrings": catalog, "en.lproj/Localizable.stringsdict": plurals])
        let strings = try #require(app.reader.strings(near: app.folder.path + "/Sources/Kit/A.swift"))
        #expect(strings.languages == ["fr"])
        #expect(shown("value", in: "fr", of: strings) == "Valeur @ Kit/Form.xcstrings:2")
        #expect(shown("n", in: "fr", of: strings) == "12 files @ en.lproj/Localizable.stringsdict:2")
    }
}
