import Foundation
import Pantograph
import Testing

/// One remedy each, in a xib drawn on the iPhone 13.
struct RemedyTests {
    /// The text of the file after `fix`, which must leave nothing to fail.
    private func fixed(
        _ xib: String, _ others: [String: String] = [:], change: (inout RunOptions) -> Void = { _ in }
    ) throws -> String {
        let project = try Project(["Base.lproj/Home.xib": xib, ".git/HEAD": ""].merging(others) { $1 })
        var report = try project.open(change: change).fix()
        report.write()
        #expect(try !report.fixes.isEmpty && project.open(change: change).check().passed)
        return try project.folder.read("Base.lproj/Home.xib")
    }

    private func font(_ size: Int) -> String {
        #"<fontDescription key="fontDescription" type="system" pointSize="\#(size)"/>"#
    }

    /// A view between margins of 16.
    private func spanning(_ tag: String, _ attributes: String, height: Int? = nil, holding inner: String = "")
        -> Xib
    {
        var xib = Xib()
        xib.add(tag, "a", attributes, size: (nil, height), holding: inner)
        xib.pin("a", "leading", by: 16)
        xib.pin("a", "trailing", by: -16)
        return xib
    }

    @Test func aButtonsTitleShrinks() throws {
        let state = #"<state key="normal" title="No account yet? Create one for free today!"/>"#
        let text = try fixed(
            spanning("button", #"buttonType="system""#, height: 44, holding: font(18) + state).text)
        #expect(
            text.contains(#"keyPath="titleLabel.minimumScaleFactor">"#)
                && text.contains(#"<real key="value" value="0.7"/>"#))
    }

    /// At 12 pt the title cannot shrink enough.
    @Test func aButtonsTitleWrapsAndStaysCentred() throws {
        let state =
            #"<state key="normal" title="No account yet? Create one for free today, and plant a tree!"/>"#
        let style = #"buttonType="system" contentHorizontalAlignment="center""#
        let text = try fixed(spanning("button", style, height: 44, holding: font(12) + state).text)
        #expect(text.contains("titleLabel.numberOfLines") && text.contains("titleLabel.textAlignment"))

        // Two lines of 12 pt need 29 pt.
        let low = try Project([
            "Home.xib": spanning("button", style, height: 20, holding: font(12) + state).text
        ])
        #expect(try !low.open().fix().fixes.contains { $0.message.contains("numberOfLines") })
    }

    @Test func segmentsTakeTheWidthsOfTheirTitles() throws {
        let segments =
            #"<segments><segment title="All"/><segment title="Everything that is planted outside"/></segments>"#
        #expect(
            try fixed(spanning("segmentedControl", "", holding: segments).text).contains(
                "apportionsSegmentWidthsByContent"))
    }

    @Test func aRequiredHuggingIsLowered() throws {
        let xib = spanning("label", #"text="12" horizontalHuggingPriority="1000""#)
        #expect(try fixed(xib.text) { $0.isStrict = true }.contains(#"horizontalHuggingPriority="999""#))
    }

    @Test func aFigureShrinksAndDoesNotWrap() throws {
        let text = try fixed(spanning("label", #"text="2h 15m 40s to go""#, holding: font(42)).text)
        #expect(text.contains("minimumScaleFactor") && !text.contains("numberOfLines"))
    }

    @Test func aCentredTitleStaysCentred() throws {
        var xib = Xib()
        xib.add("label", "a", #"text="Your parcel arrives here tomorrow""#, holding: font(23))
        xib.pin("a", "centerX")
        #expect(try fixed(xib.text).contains(#"textAlignment="center" numberOfLines="0""#))
    }

    @Test func aStacksGapsGiveTogether() throws {
        let keys = (0..<3).map {
            """
            <button id="key\($0)" translatesAutoresizingMaskIntoConstraints="NO">\(Xib.blue)
            <constraints><constraint firstAttribute="width" constant="44" id="w\($0)"/></constraints></button>
            """
        }
        var xib = Xib()
        xib.add(
            "stackView", "row", #"spacing="110""#, size: (nil, 44),
            holding: "<subviews>\(keys.joined())</subviews>")
        xib.pin("row", "leading", by: 19)
        xib.pin("row", "trailing", by: -19)
        let text = try fixed(xib.text)
        #expect(text.contains(#"distribution="equalSpacing""#) && text.contains(#"spacing="8""#))
    }

    @Test func aButtonIsPinnedToTheSafeArea() throws {
        let scene = """
            {"baseline": "iphone-8", "views": [{"id": "r"}, {"id": "done", "parent": "r", "kind": "button", "text": "Done"}],
             "constraints": ["done.left == r.left", "done.width == 100", "done.height == 44", "done.top == r.top + 20"]}
            """
        let report = try Project(["Bar.json": scene]).open {
            ($0.screens, $0.isStrict) = ([.device(.iPhone13)], true)
        }.fix()
        #expect(report.diff().contains(#""done.top == r.safeArea.top"]"#))
    }

    /// The page is as wide as its scroll view, at some priority. Its German title is over 400 wide.
    private func page(priority: Int) throws -> Project {
        func tie(_ id: String, _ edge: String, to other: String, _ more: String = "") -> String {
            #"<constraint firstItem="\#(id)" firstAttribute="\#(edge)" secondItem="\#(other)" secondAttribute="\#(edge)" \#(more) id="\#(id)-\#(edge)"/>"#
        }
        let edges = ["leading", "trailing", "top", "bottom"]
        var xib = Xib()
        xib.add(
            "scrollView", "scroll", size: (nil, 400),
            holding: """
                <subviews><view id="page" translatesAutoresizingMaskIntoConstraints="NO"><subviews>
                <label id="title" text="Go on" translatesAutoresizingMaskIntoConstraints="NO"/></subviews>
                <constraints>\(edges.map { tie("title", $0, to: "page") }.joined())</constraints></view></subviews>
                """)
        xib.pin("scroll", "leading")
        xib.pin("scroll", "trailing")
        let ties =
            edges.map { tie("page", $0, to: "scroll") } + [
                tie("page", "width", to: "scroll", #"priority="\#(priority)""#)
            ]
        return try Project([
            "Base.lproj/Home.xib": xib.text.replacing(
                #"id="scroll-height"/>"#, with: #"id="scroll-height"/>"# + ties.joined()), ".git/HEAD": "",
            "de.lproj/Home.strings":
                #""title.text" = "Mit der Einrichtung Ihres neuen Gartens jetzt gleich fortfahren";"#,
        ])
    }

    @Test func aPageThatScrollsSidewaysInOneLanguageFails() throws {
        #expect(try page(priority: 700).open().check().faults == ["scrolls-sideways scroll"])
    }

    @Test func aTranslationIsNotFixedByWideningThePageAndIsDrawn() throws {
        let report = try page(priority: 1000).open { $0.drawsPictures = true }.fix()
        #expect(report.fixes.count == 1 && !report.fixes[0].message.contains("priority"))
        #expect(report.page?.html().contains("After · In de") == true)
    }

    /// Wrapping would cure the title, and long text would then push the button below it off the screen.
    @Test func aFixMayNotBreakAStressCase() throws {
        let scene = """
            {"views": [{"id": "r"}, {"id": "title", "parent": "r", "kind": "label", "font": 23, "text": "Your parcel arrives tomorrow"},
              {"id": "go", "parent": "r", "kind": "button", "text": "Go"}],
             "constraints": ["title.left == r.left + 30", "title.right == r.right - 30", "title.top == r.top + 450",
              "go.top == title.bottom", "go.left == r.left", "go.width == 60", "go.height == 44"]}
            """
        let report = try Project(["Title.json": scene]).open().fix()
        #expect(report.fixes.count == 1 && report.diff().contains("minimumScale"))
    }

    @Test func aDiffForAnotherFolderStartsAtItsRepository() throws {
        let xib = spanning("label", #"text="2h 15m 40s to go""#, holding: font(42))
        let project = try Project(["App/Home.xib": xib.text, ".git/HEAD": ""])
        let report = try project.open("App").fix()
        #expect(
            report.diff().hasPrefix("--- a/App/Home.xib\n")
                && report.notes.contains { $0.message.contains("apply it in this folder") })
    }
}
