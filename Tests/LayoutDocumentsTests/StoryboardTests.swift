import LayoutChecks
import LayoutDocuments
import LayoutEngine
import LayoutModel
import Testing
import TextMetrics

@Suite struct StoryboardTests {
    private typealias S = Sample

    private static func mask(_ key: String, _ list: String, _ entry: String) -> String {
        #"<variation key="\#(key)"><mask key="\#(list)"><\#(entry)/></mask></variation>"#
    }

    /// A stack that turns, an indent that grows and a view that appears, all in a regular width.
    static let varied = S.xib(
        S.root(
            [
                S.view(
                    "stackView", "stack", #"axis="vertical""#,
                    subviews: [S.box("a", 10, 20), S.box("extra", 10, 20), S.box("b", 10, 20)],
                    #"<variation key="widthClass=regular" axis="horizontal" spacing="5"/>"#
                        + #"<variation key="heightClass=compact-widthClass=regular" spacing="1"/>"#
                        + #"<variation key="userInterfaceIdiom=mac" spacing="99"/>"#
                        + mask("widthClass=regular", "subviews", #"include reference="extra""#)
                        + mask("default", "subviews", #"exclude reference="extra""#))
            ],
            [
                S.tie("stack.top", "root.top"), S.tie("stack.top", "root.top", by: 16, #"id="old""#),
                S.tie(
                    "stack.leading", "root.leading", by: 8, #"id="indent""#,
                    #"<variation key="widthClass=regular" constant="40"/>"#),
            ], "", mask("default", "constraints", #"exclude reference="old""#)))

    private func solo(_ view: String, beside tables: String = "") throws -> LayoutDocument {
        try S.read(S.xib(S.root([view], S.pin("a", to: "root", ["top", "leading"])), beside: tables))
    }

    @Test func variationsFollowTheSizeClasses() throws {
        let document = try S.read(Self.varied)
        #expect(try document.frame("stack") == rect(8, 0, 10, 40))
        #expect(try document.frame("stack", on: Device(width: 800, height: 1000)) == rect(40, 0, 40, 20))
        #expect(try document.frame("stack", on: Device.iPhone11.landscape) == rect(40, 0, 32, 20))
        #expect(Array(document.scenes[0].constraintNames) == ["indent", "indent"])
    }

    @Test(arguments: [("1:2", 150.0), ("2/3", 200), ("0.25", 75)])
    func multiplierSpellings(multiplier: String, width: Double) throws {
        let ties = [
            S.tie("a.width", "root.width", #"multiplier="\#(multiplier)" priority="750""#),
            S.tie("a.width", "root.width", #"multiplier="1/3" priority="250""#),
        ]
        #expect(
            try S.read(S.xib(S.root([S.view("view", "a")], ties, size: (300, 100)))).frame("a").width == width
        )
    }

    @Test(arguments: [(#"verifyAmbiguity="off""#, false), ("", true)])
    func anAmbiguityCanBeOptedOutOf(attribute: String, isReported: Bool) throws {
        let inner = isReported ? [S.view("view", "loose")] : []
        let root = S.root([S.view("scrollView", "a", attribute, subviews: inner)], S.pin("a", to: "root"))
        let layout = try S.read(S.xib(root)).scenes[0].solved()
        #expect(try layout.frame(of: "a") == rect(0, 0, 375, 667))
        #expect(try layout.findings().contains { $0.kind == .ambiguity } == isReported)
        #expect(layout.scene.records[1].flags.contains(.ignoresAmbiguity) != isReported)
    }

    @Test func aStacksMarginsAndStandardSpacingNeedNoFlag() throws {
        let margins = #"<edgeInsets key="layoutMargins" top="0" left="16" bottom="2" right="4"/>"#
        let attributes = #"spacingType="standard" insetsLayoutMarginsFromSafeArea="NO""#
        let document = try solo(
            S.view(
                "stackView", "a", attributes, subviews: [S.box("b", 27.5, 10), S.box("c", 10, 10)], margins))
        #expect(try [document.frame("b").x, document.frame("c").x] == [16, 16 + 27.5 + 8])
        #expect(try document.frame("a") == rect(0, 0, 65.5, 12))
    }

    @Test func aHiddenViewStillFillsAcrossItsStack() throws {
        let views = [
            S.view("view", "b", constraints: [S.tie(".width", by: 10)]),
            S.view("view", "c", #"hidden="YES""#, constraints: [S.tie(".height", by: 130)]),
        ]
        #expect(try solo(S.view("stackView", "a", subviews: views)).frame("a") == rect(0, 0, 10, 130))
    }

    @Test func theOldGuidesAreTheSafeArea() throws {
        let ties =
            [S.tie("a.top", "top.bottom"), S.tie("bottom.top", "a.bottom")]
            + S.pin("a", to: "root", ["leading", "trailing"])
        let guides =
            #"<layoutGuides><viewControllerLayoutGuide type="top" id="top"/><viewControllerLayoutGuide type="bottom" id="bottom"/></layoutGuides>"#
        let root = S.root([S.view("view", "a")], ties, #"key="view""#)
        let document = try S.read(
            S.storyboard(["<viewController id=\"c\">\(guides)\(root)</viewController>"], version: 13772))
        #expect(try document.canvasFrame("a") == rect(0, 20, 375, 647))
        #expect(try document.frame("a", on: .iPhone13) == rect(0, 47, 390, 844 - 47 - 34))
    }

    @Test func anEffectViewIsSizedByWhatItsContentHolds() throws {
        let content = S.framed(
            "view", "content", rect(0, 0, 900, 900), #"key="contentView""#, subviews: [S.box("b", 30, 40)],
            constraints: S.pin("b", to: "content"))
        let document = try solo(S.view("visualEffectView", "a", "", content))
        #expect(
            try [document.frame("a"), document.canvasFrame("a")] == [rect(0, 0, 30, 40), rect(0, 0, 30, 40)])
    }

    @Test func aTextViewGivesEachLineItsStylesLeading() throws {
        let body =
            #"<string key="text">a\#nb\#nc</string><fontDescription key="fontDescription" style="UICTFontTextStyleBody"/>"#
        #expect(
            try solo(S.view("textView", "a", #"scrollEnabled="NO""#, body)).frame("a").height == 3 * 22 + 16)
    }

    @Test func aButtonIsItsImageAndItsInsets() throws {
        let body =
            #"<state key="normal" image="i"/><inset key="contentEdgeInsets" minX="1" minY="2" maxX="3" maxY="4"/>"#
        let resources = #"<resources><image name="i" width="30" height="40"/></resources>"#
        #expect(try solo(S.view("button", "a", "", body), beside: resources).frame("a") == rect(0, 0, 34, 46))
    }

    @Test func readsTextInEachOfItsForms() throws {
        let attributed = """
            <attributedString key="attributedText"><fragment content="a"><attributes>\
            <font key="NSFont" metaFont="systemBold" size="20"/><real key="NSKern" value="2"/>\
            <paragraphStyle key="NSParagraphStyle" lineSpacing="3"/></attributes></fragment>\
            <fragment><string key="content" base64-UTF8="YES">\nEMOpIQ\n</string></fragment></attributedString>
            """
        var expected = StyledText(runs: [
            TextRun("a", font: .system(20, weight: .bold), kern: 2), TextRun("\u{10}é!", font: .system(17)),
        ])
        expected.lineSpacing = 3
        #expect(try solo(S.view("label", "a", "", attributed)).scenes[0][details: 1].text == expected)
        let font = #"<fontDescription key="fontDescription" type="system" weight="semibold" pointSize="20"/>"#
        let details = try solo(
            S.view("label", "a", #"text="b" numberOfLines="0" minimumFontSize="10""#, font)
        ).scenes[0][details: 1]
        #expect(
            (details.text, details.lines, details.minimumScale) == (
                StyledText("b", font: .system(20, weight: .semibold)), 0, 0.5
            ))
    }

    @Test func aStoredSizeStandsInOnlyForAMissingFont() throws {
        struct Monospaced: TextMeasurer {
            func metrics(of font: TextFont) -> FontMetrics { FontMetrics(ascender: 16, descender: 8) }
            func advances(of text: String, in font: TextFont) -> [Double] { text.map { _ in 9 } }
        }
        let font = #"<fontDescription key="fontDescription" name="Brand-Regular" pointSize="17"/>"#
        let document = try solo(
            S.framed("label", "a", rect(500, 500, 44, 23), #"\#(S.byConstraints) text="Label""#, font))
        #expect(
            try [document.frame("a"), document.canvasFrame("a")] == [rect(0, 0, 44, 23), rect(0, 0, 44, 23)])
        var options = LayoutOptions()
        options.measurer = Monospaced()
        #expect(try document.scenes[0].solved(options: options).frame(of: "a") == rect(0, 0, 45, 24))
    }

    @Test func viewsAreKnownAsInTheOutline() throws {
        let views = [
            S.view("label", "a", #"userLabel="Greeting" text="Hi""#), S.view("label", "b", #"text="Hi""#),
            S.view("label", "c", #"text="Hi""#), S.view("imageView", "d", #"image="logo""#),
            S.view("view", "e", #"customClass="Chart""#), S.view("stackView", "f"), S.view("hologram", "g"),
        ]
        let outlet = #"<connections><outlet property="priceLabel" destination="b"/></connections>"#
        let scene = try S.read(S.xib(S.root(views, [], "", outlet))).scenes[0]
        #expect(
            (1...7).map(scene.title) == [
                "Greeting", "priceLabel", "Hi", "logo", "Chart", "Stack View", "Hologram",
            ])
        #expect(scene.notes.map(\.view) == [4, 5, 7])
        #expect(scene.name == "Sample")
    }

    @Test func readsTheAppearance() throws {
        let body = """
            <color key="backgroundColor" name="Brand"/><color key="textColor" white="0.2" alpha="1"/>\
            <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="number" keyPath="layer.cornerRadius">\
            <integer key="value" value="6"/></userDefinedRuntimeAttribute></userDefinedRuntimeAttributes>
            """
        let resources =
            #"<resources><namedColor name="Brand"><color red="1" green="0" blue="0.6" alpha="1"/></namedColor></resources>"#
        let scene = try solo(S.view("label", "a", #"clipsSubviews="YES""#, body), beside: resources).scenes[0]
        let look = scene[details: 1].appearance
        #expect((look.background?.hex, look.textColor?.hex, look.cornerRadius) == ("#ff0099", "#333333", 6))
        #expect(scene.records[1].flags == .clips)
    }

    @Test func aStoryboardWithNoViewsHasNoScenes() throws {
        let text = S.storyboard([#"<viewControllerPlaceholder storyboardName="Other" id="p"/>"#])
        #expect(try LayoutDocument(bytes: Array(text.utf8), file: "Empty.storyboard").scenes.isEmpty)
    }
}
