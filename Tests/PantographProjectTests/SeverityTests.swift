import Pantograph
import Testing

/// What is an error, what is a warning and what is nothing, on the SE 1.
struct SeverityTests {
    private func found(_ project: Project, change: (inout RunOptions) -> Void = { _ in }) throws -> [String] {
        try project.open(change: change).check().findings.filter { $0.severity != .note }.map {
            "\($0.severity) \($0.kind.rawValue) \($0.views.joined(separator: "+"))"
        }
    }

    /// A letter takes about 8 pt of the label's 100, so 14 fit only in a font a quarter smaller, and 42 in none.
    @Test(arguments: [
        ("Продолжить с другой учётной записью", "", "error"), ("Weitermachen!!", "", "error"),
        ("Weitermachen!!", "title.font = model.font", "warning"),
        (LanguageTests.german, "title.font = model.font", "error"),
    ])
    func aCutTranslationFailsUnlessAGuessDecidesIt(text: String, code: String, severity: String) throws {
        let project = try Project(
            .title, code: code, ["ru.lproj/Home.strings": #""title.text" = "\#(text)";"#])
        #expect(try found(project) == ["\(severity) truncated title"])
        #expect(try found(project) { $0.failingOccasions = [.language] } == ["error truncated title"])
    }

    @Test func aPlaceholderThatTheAppReplacesIsNothing() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="A sample text that is nearly as wide as its screen""#)
        xib.pin("title", "leading")
        xib.pin("title", "trailing")
        #expect(try found(Project(xib)) == ["error truncated title"])
        #expect(try found(Project(xib, code: #"title.text = "Done""#)) == [])
    }

    @Test(arguments: [
        ("Donaudampfschifffahrt", ["error truncated title"]), ("การผสมเหรียญของคุณจะทำให้ธุรกรรม", []),
        ("XxK9f2Lm7Qp4Zr8Tn3Vb6", []),
    ])
    func onlyAWordCanBeSplit(text: String, faults: [String]) throws {
        var xib = Xib()
        xib.add("label", "title", #"text="\#(text)" numberOfLines="0""#, size: (100, nil))
        xib.pin("title", "leading")
        #expect(try found(Project(xib)) == faults)
    }

    /// The frame of `a` is 200 x 20, and `b` covers its last 30 pt. A square image that is fitted takes the middle 20.
    @Test(arguments: [("scaleAspectFit", []), ("scaleToFill", ["warning overlap a+b"])])
    func anImageOverlapsOnlyWhereItMayDraw(mode: String, faults: [String]) throws {
        var xib = Xib()
        xib.add("imageView", "a", #"image="logo" contentMode="\#(mode)""#, size: (200, 20))
        xib.add("view", "b", size: (150, 20), holding: Xib.blue)
        xib.pin("a", "leading")
        xib.pin("b", "trailing")
        let files = [
            "Art.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "logo.svg"}]}"#,
            "Art.xcassets/logo.imageset/logo.svg": #"<svg width="20" height="20"></svg>"#,
        ]
        #expect(try found(Project(xib, files)) == faults)
    }

    @Test(arguments: [
        ("a.pin.left().width(100)", ""),
        (
            "",
            "extension UIView { func fit() { widthAnchor.constraint(equalToConstant: 9).isActive = true } }"
        ),
    ])
    func aLibraryOrAHelperThatPlacesAViewIsADoubt(code: String, helper: String) throws {
        let project = try Project(.row, code: code.isEmpty ? "a.fit()" : code, ["Helper.swift": helper])
        #expect(try found(project) == ["warning overlap a+b"])
    }

    /// The button is 45 pt wide, and its icon is in the middle 15.
    @Test(arguments: [(14, []), (25, ["error offscreen info"])])
    func aClearButtonMayReachPastAnEdge(by: Int, faults: [String]) throws {
        var xib = Xib()
        xib.add("button", "info", size: (45, 45))
        xib.pin("info", "trailing", by: by)
        #expect(try found(Project(xib)) == faults)
    }

    /// The label is 25 pt down, and the iPhone 13's inset is 47. It is drawn on the iPhone 8, where that is 20.
    @Test(arguments: [("view", ["warning unsafe-area title"]), ("contentView", [])])
    func onlyAControllersViewHasTheScreensInsets(outlet: String, faults: [String]) throws {
        var xib = Xib()
        xib.add("label", "title", #"text="Go""#, y: 25)
        xib.pin("title", "leading", by: 20)
        let text = xib.text.replacing("retina6_0", with: "retina4_7").replacing(
            #"property="view""#, with: #"property="\#(outlet)""#)
        #expect(try found(Project(["Home.xib": text])) { $0.screens = [.device(.iPhone13)] } == faults)
    }

    /// "Name users" is 88 pt wide, and "1 users" 54.
    @Test func aStandInForAnArgumentIsAGuess() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="Go""#, size: (70, nil))
        xib.pin("title", "leading")
        #expect(
            try found(Project(xib, code: #"title.text = String(format: "%@ users", model.name)"#)) == [
                "warning truncated title"
            ])
    }

    /// The stored frame ends 30 pt past the SE 1's edge.
    @Test(arguments: [("", ["error offscreen a"]), ("a.frame = model.frame", [])])
    func aStoredFrameThatCodeReplacesIsNothing(code: String, faults: [String]) throws {
        var xib = Xib()
        xib.connect("a")
        let view =
            #"<view id="a"><rect key="frame" x="150" y="100" width="200" height="20"/>\#(Xib.blue)</view>"#
        let project = try Project(
            xib, code: code,
            ["Base.lproj/Home.xib": xib.text.replacing("<subviews>", with: "<subviews>" + view)])
        #expect(try found(project) == faults)
    }

    @Test func aViewWithNoColourIsAGuess() throws {
        let bare = Xib.row.text.replacing(Xib.blue, with: "")
        #expect(try found(Project(["Home.xib": bare])) == ["warning overlap a+b"])
        #expect(
            try found(Project(["Home.xib": bare.replacing(#"destination="b""#, with: #"destination="a""#)]))
                == [])
    }

    /// A line of 17 pt is 20.3 high. In 13 pt it keeps its short letters, and loses 3 pt of a descender.
    @Test func aLabelTooLowForItsDataIsAGuess() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="same""#, size: (100, 13))
        xib.pin("title", "leading")
        #expect(try found(Project(xib)) == [])
        #expect(try found(Project(xib, code: "title.text = model.name")) == ["warning truncated title"])
    }

    @Test func aSectionThatCodeOpensHasNoFaultWhileItIsFolded() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="Correct""#, size: (100, 0))
        xib.pin("title", "leading")
        let named = xib.text.replacing(
            "</connections>",
            with: #"<outlet property="height" destination="title-height" id="h"/></connections>"#)
        #expect(try found(Project(xib, code: "height.constant = 48", ["Base.lproj/Home.xib": named])) == [])
        // Text that lacks width stays cut at any height.
        let narrow = named.replacing(
            #"constant="100" id="title-width""#, with: #"constant="20" id="title-width""#
        )
        .replacing(#"constant="0" id="title-height""#, with: #"constant="21" id="title-height""#)
        #expect(
            try found(Project(xib, code: "height.constant = 48", ["Base.lproj/Home.xib": narrow])) == [
                "error truncated title"
            ])
    }

    @Test func viewsThatHangFromOneAnotherAreOneFinding() throws {
        let project = try Project([
            "Column.json": """
            {"views": [{"id": "r"}, {"id": "a", "parent": "r", "intrinsic": [50, 50]},
              {"id": "b", "parent": "r", "intrinsic": [50, 50]}, {"id": "c", "parent": "r", "intrinsic": [50, 50]}],
             "constraints": ["a.top == r.top + 600", "b.top == a.bottom", "c.top == r.top + 600",
              "a.left == r.left", "b.left == r.left", "c.left == r.left + 100"]}
            """
        ])
        #expect(try found(project) == ["error offscreen b", "error offscreen c"])
        #expect(try project.open().check().findings[0].message.hasSuffix("The same cause affects 'a'."))
    }

    @Test func aTitleThatIsCutInEnglishAndInGermanIsOneFault() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="A sample text that is nearly as wide as its screen""#)
        xib.pin("title", "leading")
        xib.pin("title", "trailing")
        let report = try Project(
            xib, ["de.lproj/Home.strings": #""title.text" = "\#(LanguageTests.german) und abmelden";"#]
        )
        .open { $0.screens = [.device(.iPhoneSE1), .device(.iPhone13)] }.check()
        #expect(report.findings.map(\.when) == [.screen, .language] && report.scenes[0].faults.count == 1)
    }
}
