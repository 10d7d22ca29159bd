import LayoutDocuments
import LayoutModel
import Testing

/// Where Interface Builder's canvas and a running app differ.
@Suite struct CanvasTests {
    private typealias S = Sample

    private func row(_ views: [String], _ attributes: String = "", _ more: String = "") -> String {
        let stack = S.view("stackView", "row", #"alignment="top" \#(attributes)"#, subviews: views, more)
        return S.root([stack], S.pin("row", to: "root", ["top", "leading"]))
    }

    @Test(arguments: [
        ("retina6_1", 17000, 44.0, 34.0, 48.0), ("retina6_1", 22000, 48, 34, 48),
        ("retina6_1", 24063, 96, 68, 48),
        ("retina4_7", 17000, 0, 0, 20),
    ])
    func theSafeAreaDependsOnTheVersionOnlyOnTheCanvas(
        device: String, version: Int, top: Double, bottom: Double, real: Double
    )
        throws
    {
        let size = device == "retina6_1" ? (414.0, 896.0) : (375, 667)
        let root = S.root([S.view("view", "a")], S.pin("a", to: "safe"), size: size)
        let document = try S.read(S.xib(root, device: device, version: version))
        #expect(try document.canvasFrame("a") == rect(0, top, size.0, size.1 - top - bottom))
        #expect(try document.frame("a").y == real)
        #expect(document.canvasScenes.map(\.baseline.id) == ["canvas"])
    }

    @Test(arguments: [(22000, 51.0, 31.0), (24504, 63, 28)])
    func aSwitchSticksOutOfItsAlignmentRectangle(version: Int, width: Double, height: Double) throws {
        let ties = [
            S.tie("sync-switch-id.trailing", "root.trailing", by: -16),
            S.tie("sync-switch-id.top", "root.top", by: 6),
        ]
        let document = try S.read(S.xib(S.root([S.view("switch", "sync-switch-id")], ties), version: version))
        #expect(try document.canvasFrame("sync-switch-id") == rect(375 - 16 + 2 - width, 6, width, height))
        #expect(try document.frame("sync-switch-id") == rect(310, 6, 51, 31))
    }

    @Test(arguments: [(19144, 0.0, 0.0), (24063, 47, 34)])
    func aLandscapeCanvasAddsTheUprightInsets(version: Int, top: Double, bottom: Double) throws {
        let root = S.root([S.view("view", "a")], S.pin("a", to: "safe"), size: (844, 390))
        let text = S.xib(root, device: "retina6_0", version: version).replacing("portrait", with: "landscape")
        let document = try S.read(text)
        #expect(try document.canvasFrame("a") == rect(47, top, 750, 390 - top - bottom - 21))
        #expect(try document.frame("a") == rect(47, 0, 750, 390 - 21))
    }

    @Test(arguments: [(17703, 20.5), (19144, 17), (21505, 20.5)])
    func someVersionsDrewTextStylesAtTheSmallestSize(version: Int, height: Double) throws {
        let font = #"<fontDescription key="fontDescription" style="UICTFontTextStyleBody"/>"#
        let document = try S.read(S.xib(row([S.view("label", "a", #"text="Hi""#, font)]), version: version))
        #expect(try [document.canvasFrame("a").height, document.frame("a").height] == [height, 20.5])
    }

    @Test func aStoppedIndicatorTakesRoom() throws {
        let spinner = S.view("activityIndicatorView", "spinner", #"hidden="YES" hidesWhenStopped="YES""#)
        let document = try S.read(S.xib(row([spinner, S.box("a", 10, 10)], #"spacing="16""#)))
        #expect(try [document.canvasFrame("a").x, document.frame("a").x] == [36, 0])
    }

    @Test func placeholdersAreRemovedAtBuildTime() throws {
        let image = S.view(
            "imageView", "a",
            #"image="i" placeholderIntrinsicWidth="infinite" placeholderIntrinsicHeight="90""#)
        let ties = [
            S.tie("a.leading", "root.leading"), S.tie("a.top", "root.top", by: 3, #"priority="2""#),
            S.tie("a.width", by: 200, #"priority="100""#),
            S.tie("a.top", "root.top", by: 7, #"placeholder="YES""#),
        ]
        let resources = #"<resources><image name="i" width="30" height="20"/></resources>"#
        let document = try S.read(S.xib(S.root([image], ties), beside: resources))
        #expect(try document.canvasFrame("a") == rect(0, 7, 200, 90))
        #expect(try document.frame("a") == rect(0, 3, 30, 20))
    }

    @Test func contentThatComesFromCodeIsEstimatedWeakly() throws {
        let chart = S.view(
            "view", "a",
            #"customClass="Chart" placeholderIntrinsicWidth="80" placeholderIntrinsicHeight="90""#)
        let ties =
            S.pin("a", to: "root", ["top", "leading"]) + [S.tie("a.width", by: 200, #"priority="100""#)]
        let document = try S.read(S.xib(S.root([chart], ties)))
        #expect(try document.canvasFrame("a") == rect(0, 0, 80, 90))
        #expect(try document.frame("a") == rect(0, 0, 200, 90))
        #expect(document.scenes[0].records[1].flags.contains(.estimatedSize))
        #expect(document.scenes[0].notes.map(\.view) == [1])
    }

    @Test func anEmptyArrangedViewHasAnInventedSize() throws {
        let spacer = S.framed("view", "spacer", rect(500, 500, 50, 128), S.byConstraints)
        let document = try S.read(S.xib(row([spacer, S.box("a", 10, 10)])))
        #expect(try document.canvasFrame("spacer") == rect(0, 0, 50, 128))
        #expect(try document.frame("row").height == 10)
    }

    @Test func aDesignableReportsItsOwnSize() throws {
        let label = S.view("label", "a", #"text="Hi" customClass="Title""#)
        let table =
            #"<designables><designable name="a"><size key="intrinsicContentSize" width="70" height="40"/></designable></designables>"#
        let document = try S.read(S.xib(row([label]), beside: table))
        #expect(try document.canvasFrame("a") == rect(0, 0, 70, 40))
        // One line of 17 pt text is 17 x 2444 / 2048 high, rounded up to the pixel.
        #expect(try document.frame("a").height == 20.5)
    }

    @Test func aSymbolsListedSizeIsOnlyAThumbnails() throws {
        let symbol = S.framed(
            "imageView", "a", rect(500, 500, 22, 19), #"\#(S.byConstraints) image="star" catalog="system""#)
        let resources =
            #"<resources><image name="star" catalog="system" width="128" height="116"/></resources>"#
        let document = try S.read(S.xib(row([symbol]), beside: resources))
        #expect(
            try [document.canvasFrame("a"), document.frame("a")] == [rect(0, 0, 22, 19), rect(0, 0, 22, 19)])
        #expect(document.scenes[0].notes.first?.message.contains("system symbol 'star'") == true)
    }

    @Test func anInsetCellStoredAtFullWidthHasAWideTrailingMargin() throws {
        let ties = ["top", "leading", "bottom", "trailing"].map { S.tie("a.\($0)", "content.\($0)Margin") }
        let content = S.framed(
            "tableViewCellContentView", "content", rect(0, 0, 390, 44), #"key="contentView""#,
            subviews: [S.view("view", "a")],
            constraints: ties)
        let cell = S.framed("tableViewCell", "cell", rect(0, 0, 390, 44), "", content)
        let table = S.framed(
            "tableView", "table", rect(0, 0, 390, 844), #"key="view" style="insetGrouped""#,
            "<prototypes>\(cell)</prototypes>")
        let document = try S.read(
            S.storyboard(
                ["<tableViewController id=\"c\">\(table)</tableViewController>"], device: "retina6_0"))
        #expect(try document.canvasFrame("a") == rect(20, 11, 390 - 20 - 60, 22))
        #expect(try document.frame("a") == rect(16, 11, 390 - 32, 22))
    }

    @Test func aFixedFrameStaysAndThenFollowsItsMask() throws {
        let mask = #"<autoresizingMask key="autoresizingMask" widthSizable="YES" flexibleMinY="YES"/>"#
        let fixed = S.framed(
            "view", "a", rect(98, 197, 100, 100), #"\#(S.byConstraints) fixedFrame="YES""#, mask)
        let document = try S.read(S.xib(S.root([fixed], [])))
        #expect(try document.canvasFrame("a") == rect(98, 197, 100, 100))
        #expect(try document.frame("a", on: .iPhoneSE1) == rect(98, 197 - 99, 100 - 55, 100))
    }
}
