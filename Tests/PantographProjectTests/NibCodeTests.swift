import Pantograph
import Testing

/// The class of a xib runs over its views, on the SE 1.
struct NibCodeTests {
    private func faults(_ xib: Xib, _ code: String, _ others: [String: String] = [:]) throws -> [String] {
        try Project(xib, code: code, in: "configure", others).open().check().findings.filter {
            $0.severity != .note
        }.map {
            "\($0.severity) \($0.kind.rawValue)"
        }
    }

    /// The two views overlap by 30 pt.
    @Test(arguments: [
        ("b.alpha = 1", ["error overlap"]), ("b.isHidden = true", []),
        ("aLeading.constant = -10", ["error overlap"]),
        ("aTop.constant = 200", []), ("aTop.constant = model.top", ["error overlap"]),
        ("aLeading.constant = model.left", ["warning overlap"]),
        ("banner.topAnchor.constraint(equalTo: view.topAnchor).isActive = true", ["error overlap"]),
    ])
    func codeExcusesOnlyWhatItMayCure(code: String, expected: [String]) throws {
        #expect(try faults(.row, code).filter { $0.hasSuffix("overlap") } == expected)
    }

    /// 14 letters of about 8 pt fit the label's 100 in a font of 10 pt, and not in one of 16.
    @Test(arguments: [(10, []), (16, ["error truncated"])])
    func aFontThatCodeSetsIsMeasured(size: Int, expected: [String]) throws {
        let table = ["ru.lproj/Home.strings": #""title.text" = "Weitermachen!!";"#]
        #expect(try faults(.title, "title.font = .systemFont(ofSize: \(size))", table) == expected)
    }

    @Test func aConstantMayComeFromTheSafeArea() throws {
        let layout =
            "extension Home { override func viewDidLayoutSubviews() { titleTop.constant = view.safeAreaInsets.top + 8 } }"
        let report = try Project(.title, ["Layout.swift": layout]).open {
            $0.screens = [.device(.iPhoneSE1), .device(.iPhone13)]
        }.solve()
        #expect(report.scenes[0].screens.map { $0.views?.last?.frame.y } == [20 + 8, 47 + 8])
    }

    @Test func aViewThatOwnsAXibRunsOverIt() throws {
        let owner = """
            class Home: UIView { @IBOutlet var view: UIView!; @IBOutlet var titleTop: NSLayoutConstraint!
                override init(frame: CGRect) { super.init(frame: frame)
                    Bundle.main.loadNibNamed("Home", owner: self); addSubview(view); titleTop.constant = 7 } }
            """
        let report = try Project(.title, ["Home.swift": owner]).open().solve()
        #expect(
            report.scenes.map { $0.screens[0].views?.last?.frame.y } == [7]
                && report.coverage.entries.map(\.status) == [.whole])
    }

    @Test func theDelegateMayKeepTheAppUpright() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="Go""#, y: 500)
        xib.pin("title", "leading", by: 60)
        let delegate =
            "class Delegate { func application(_ a: UIApplication, supportedInterfaceOrientationsFor w: UIWindow?) -> UIInterfaceOrientationMask { .portrait } }"
        func passes(_ source: String) throws -> Bool {
            let turned = try Device(named: "iphone-13:landscape")
            return try Project(xib, ["Delegate.swift": source]).open { $0.screens = [.device(turned)] }
                .check().passed
        }
        #expect(try passes(delegate) && !passes(""))
    }

    @Test func fixJudgesAnEditAfterTheCodeHasRun() throws {
        let project = try Project(.row, code: "bTrailing.constant = -20", in: "configure")
        var report = try project.open().fix()
        report.write()
        #expect(try report.fixes.count == 1 && project.open().check().passed)
    }
}
