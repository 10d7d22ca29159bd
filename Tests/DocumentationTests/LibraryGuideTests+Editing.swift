import Pantograph
import TestSupport
import Testing

/// The samples of `Docs/Research.md` that reshape and fix a scene, and what it says of loading a class.
extension LibraryGuideTests {
    @Test func reshapeAScene() throws {
        let login = try makeLogin()
        let reshaped = try login.editing { editor in
            try editor.handle(of: "root").addLabel("hint", text: "Forgot it?")
            editor.moveView("hint", to: "card", before: "signIn")
            editor.removeView("title")
            editor.add("hint.top == card.top")
        }
        #expect(reshaped.views.map(reshaped.identifier(of:)) == ["root", "card", "hint", "signIn"])
        #expect(reshaped.constraints.count == 10 - 4 + 1)
    }

    /// 28 letters of 28 pt take well over the 256 pt that the card has left on the SE 1.
    @Test func fixATranslation() throws {
        let login = try makeLogin()
        let german = ["de": ["title": "Willkommen zurück im Atelier"]]
        let fix = try login.fix(options: VerificationOptions(translations: german))
        let (edits, fixed) = (fix.edits, fix.scene)
        #expect(try edits.contains { try $0.views.contains(login.view("title")) })
        #expect(try !login.verify(options: VerificationOptions(translations: german)).passed)
        #expect(try fixed.verify(options: VerificationOptions(translations: german)).passed)
    }

    @Test func loadAClass() throws {
        let app = try TemporaryFolder()
        try app.write("", to: ".git/HEAD")
        try app.write(
            """
            class Home: UIViewController {
                override func viewDidLoad() {
                    let bar = UIView(frame: CGRect(x: 0, y: 90, width: 350, height: 9))
                    bar.backgroundColor = .red
                    view.addSubview(bar)
                }
            }
            """, to: "Home.swift")
        let path = app.path + "/Home.swift"
        let home = try LayoutProject(paths: [path]).scenes().scene("Home")
        var options = home.options
        options.isStressed = true
        let result = try home.scene.verify(on: home.devices, options: options)
        #expect(home.status == .whole && result.findings.map(\.amount) == [350 - 320])
    }
}
