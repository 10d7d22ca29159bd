import Pantograph
import Testing

/// The scenes that a project hands out.
struct ProjectSceneTests {
    private func controller(_ name: String, width: String) -> String {
        """
        class \(name): UIViewController {
            let bar = UILabel()
            override func viewDidLoad() {
                bar.frame = CGRect(x: 0, y: 90, width: \(width), height: 30)
                bar.text = NSLocalizedString("go", comment: "")
                view.addSubview(bar)
            }
        }
        """
    }

    private func app() throws -> Project {
        try Project([
            ".git/HEAD": "", "Fixed.swift": controller("Fixed", width: "100"),
            "Half.swift": controller("Half", width: "UIScreen.main.bounds.width / 2"),
            "Vague.swift": controller("Vague", width: "Remote.width"), "About.swift": "struct About: View {}",
            "en.lproj/Localizable.strings": #""go" = "Go";"#,
            "de.lproj/Localizable.strings": #""go" = "Jetzt fortfahren";"#,
        ])
    }

    private func lack(letters: Double, of width: Double) -> [Double?] { [letters * width - 100] }

    /// What each translation lacks, if a letter of the 17 pt font takes 8.5.
    private func lacks(_ scene: LayoutScene, given: [String: [String: String]] = [:]) throws -> [Double?] {
        try scene.verify(on: [.iPhone13], options: VerificationOptions(layout: .halfEm, translations: given))
            .findings
            .filter { $0.when == .language }.map(\.amount)
    }

    @Test func eachClassIsASceneThatSaysHowFarItWasSeen() throws {
        let found = try app().open().scenes()
        #expect(found.scenes.map(\.id) == ["Fixed", "Half", "Vague"] && found.errors.isEmpty)
        #expect(found.scenes.map(\.scene.id) == found.scenes.map(\.id))
        #expect(
            found.scenes.map(\.status) == [.whole, .whole, .partial])
        #expect(found.scenes.map(\.unknown?.line) == [nil, nil, 4])
        #expect(try app().open("Half.swift").scenes().scenes.map(\.id) == ["Half"])
    }

    @Test func aMissingSceneSaysWhy() throws {
        func message(_ name: String, in path: String = ".") -> String {
            #expect(throws: LayoutError.self) { try app().open(path).scenes().scene(name) }?.description ?? ""
        }
        #expect(message("About").contains("It is SwiftUI.") && message("Hlaf").contains("'Half'"))
        #expect(message("Gone", in: "Gone.swift").contains("Gone.swift"))
    }

    @Test func codeThatReadsTheScreenIsRunForEach() throws {
        let project = try app()
        let found = try project.open().scenes()
        #expect(found.scenes.prefix(2).map(\.dependsOnScreen) == [false, true])
        #expect(try found.scene("Half").scene(on: .iPhoneSE1).solved().frame(of: "bar").width == 320 / 2)
    }

    @Test func aSceneKeepsItsAppsTranslationsThroughEdits() throws {
        let fixed = try app().open().scenes().scene("Fixed")
        #expect(try fixed.languages == ["de"] && lacks(fixed.scene) == lack(letters: 16, of: 8.5))
        #expect(
            try lacks(fixed.scene.editing { $0.setFont(.system(20), of: "bar") }) == lack(letters: 16, of: 10)
        )
        #expect(
            try lacks(fixed.scene, given: ["de": ["bar": "Jetzt weitermachen"]]) == lack(letters: 18, of: 8.5)
        )
        #expect(try lacks(fixed.scene.editing { $0.setText("Mine", of: "bar") }) == [])
        let replaced = try fixed.scene.editing { editor in
            editor.removeView("bar")
            try editor.handle(of: "Fixed").addLabel("bar", text: "Go").place(
                at: LayoutRect(x: 0, y: 90, width: 100, height: 30))
        }
        #expect(try lacks(replaced) == [])
    }

    @Test func aXibGoesByItsClass() throws {
        let project = try Project(.title, code: "title.text = model.name", LanguageTests.tables)
        let home = try project.open().scenes().scene("Home")
        #expect(home.scene.id == "root" && home.devices == [.iPhoneSE1])
        #expect(
            try lacks(home.scene) == []
                && lacks(home.scene, given: ["fi": ["title": "Jatka toisella"]]) == lack(letters: 14, of: 8.5)
        )
    }
}
