import Pantograph
import Testing

/// The rules that come from frames which other projects recorded in running UIKit.
struct RunningUIKitTests {
    private let pair =
        #"{"id": "a", "parent": "root", "intrinsic": [30, 10]}, {"id": "b", "parent": "root", "intrinsic": [30, 10]}"#

    @Test(arguments: [
        (["a.width == 70", "a.width == 90"], "a.width == 90"),
        (["a.width == 70", "a.width <= 60"], "a.width <= 60"),
        (["a.width == 70", "b.width == a.width", "b.width == 40"], "b.width == 40"),
        (
            ["a.leading == root.leading + 5", "a.trailing == root.trailing", "a.centerX == root.centerX"],
            "a.centerX == root.centerX"
        ),
    ])
    func theBrokenConstraintDoesNotDependOnTheOrder(rules: [String], broken: String) throws {
        for order in [rules, rules.reversed()] {
            #expect(try scene(pair, order).solved().brokenConstraints == [broken])
        }
    }

    @Test(arguments: SolverStrategy.allCases, [false, true])
    func theViewMentionedFirstTakesTheSpareRoom(strategy: SolverStrategy, isReversed: Bool) throws {
        let rules = ["a.leading == root.leading", "b.leading == a.trailing", "b.trailing == root.trailing"]
        let layout = try scene(pair, isReversed ? rules.reversed() : rules).solved(
            options: LayoutOptions(solver: SolverOptions(strategy: strategy)))
        #expect(try layout.frame(of: isReversed ? "b" : "a").width == 390 - 30)
        #expect(try layout.findings().contains { $0.kind == .ambiguity })
    }

    @Test(arguments: SolverStrategy.allCases, [false, true])
    func aLoneInequalityIsHeldTightAndStillReported(strategy: SolverStrategy, isRightToLeft: Bool) throws {
        let rules = [
            "a.trailing <= root.trailing - 20", "b.trailing <= a.leading - 5", "a.top >= root.top + 7",
        ]
        let layout = try scene(pair, rules).solved(
            options: LayoutOptions(isRightToLeft: isRightToLeft, solver: SolverOptions(strategy: strategy)))
        #expect(
            try layout.frame(of: "a") == LayoutRect(x: isRightToLeft ? 20 : 340, y: 7, width: 30, height: 10))
        #expect(try layout.frame(of: "b").x == (isRightToLeft ? 55 : 305))
        #expect(try layout.findings().contains { $0.range?.attribute == "x" })
    }

    @Test func anInequalityBesideAnEqualityIsNotHeld() throws {
        let rules = ["a.trailing <= root.trailing - 20", "a.leading == root.leading + 3 @1"]
        #expect(try scene(pair, rules).solved().frame(of: "a").x == 3)
    }

    @Test(arguments: [(750, true), (751, false)])
    func labelsThatWrapTieAsOthersDo(resistance: Int, isTie: Bool) throws {
        let words = String(repeating: "word ", count: 6)
        let labels = [("a", 750), ("b", resistance)].map {
            #"{"id": "\#($0)", "parent": "root", "kind": "label", "text": "\#(words)", "lines": 0, "#
                + #""resistance": [\#($1), 750], "hugging": [\#($1 - 500), 250]}"#
        }
        let rules = [
            "a.leading == root.leading", "b.leading == a.trailing", "b.trailing == root.trailing",
            "a.top == root.top", "b.top == root.top",
        ]
        let findings = try scene(labels.joined(separator: ","), rules).solved(options: .halfEm)
            .findings()
        #expect(findings.map(\.range?.attribute) == (isTie ? ["width"] : []))
    }

    @Test func aProportionalColumnGrowsWithWrappedText() throws {
        let views = """
            {"id": "s", "parent": "root", "kind": "stack", "axis": "vertical", "distribution": "fillProportionally"},
            {"id": "a", "parent": "s", "kind": "label", "text": "one", "font": 20},
            {"id": "b", "parent": "s", "kind": "label", "text": "three whole lines", "font": 20, "lines": 0}
            """
        let layout = try scene(views, ["s.top == root.top", "s.leading == root.leading", "s.width == 70"])
            .solved(options: .halfEm)
        #expect(try ["s", "a", "b"].map { try layout.frame(of: $0).height } == [80, 20, 60])
    }

    @Test func onlyTheFirstViewTouchesTheTopOfABaselineRow() throws {
        let views = """
            {"id": "s", "parent": "root", "kind": "stack", "alignment": "firstBaseline"},
            {"id": "a", "parent": "s", "kind": "label", "text": "$", "font": 20},
            {"id": "b", "parent": "s", "kind": "label", "text": "48", "font": 60}
            """
        let layout = try scene(views, ["s.top == root.top", "s.leading == root.leading"])
            .solved(options: .halfEm)
        #expect(try [layout.frame(of: "a").y, layout.frame(of: "b").y] == [0, 16 - 48])
        #expect(try layout.frame(of: "s").height == 16 + 12)
    }

    @Test func viewsThatAreAllHiddenDoNotSizeTheirStack() throws {
        let views = """
            {"id": "s", "parent": "root", "kind": "stack"},
            {"id": "a", "parent": "s", "intrinsic": [30, 40], "hidden": true}
            """
        #expect(try scene(views, []).solved().frame(of: "s").size == .zero)
    }

    /// The titles are 13 and 65 wide, and each segment adds 20.
    @Test(arguments: [(false, 170.0), (true, 118.0)])
    func segmentsAreAsWideAsTheirTitlesNeed(fitsTitles: Bool, width: Double) throws {
        let control = """
            {"id": "c", "parent": "root", "kind": "segmentedControl", "segments": ["On", "Ten signs!"],
             "segmentsFitTitles": \(fitsTitles)}
            """
        #expect(try scene(control, []).solved(options: .halfEm).frame(of: "c").width == width)
        // On the SE, 320 - 240 pt are left.
        let rules = [
            "c.top == root.safeArea.top", "c.leading == root.leading", "c.width == root.width - 240",
        ]
        let findings = try scene(control, rules)
            .verify(on: [.iPhoneSE1], options: VerificationOptions(layout: .halfEm)).findings
        #expect(findings.filter { $0.kind == .truncated }.map(\.amount) == [width - 2 * 16 - 80])
    }

    @Test func theLastLabelThatWrapsTakesItInstead() throws {
        let labels = ["a", "b"].map {
            #"{"id": "\#($0)", "parent": "root", "kind": "label", "text": "Hi", "lines": 0}"#
        }
        let rules = ["a.leading == root.leading", "b.leading == a.trailing", "b.trailing == root.trailing"]
        #expect(try scene(labels.joined(separator: ","), rules).solved().frame(of: "b").width > 390 - 30)
    }

    @Test(arguments: [
        (#""intrinsic": [20, 10]"#, #""intrinsic": [80, 10]"#, 60.0),
        (#""clips": true"#, #""clips": true"#, 140),
    ])
    func aProportionIsOfTheWholeStack(first: String, second: String, width: Double) throws {
        let views = """
            {"id": "row", "parent": "root", "kind": "stack", "distribution": "fillProportionally", "margins": [0, 10, 0, 10]},
            {"id": "a", "parent": "row", \(first)}, {"id": "b", "parent": "row", \(second)}
            """
        #expect(try scene(views, ["row.width == 300"]).solved().frame(of: "a").width == width)
    }

    /// The root's size, and then the safe area's frame in it.
    @Test(
        arguments: [
            ("iphone-15", #"{"navigationBar": true}"#, [393, 852, 0, 97.667, 393, 852 - 97.667 - 34]),
            ("iphone-17", #"{"navigationBar": true}"#, [402, 874, 0, 62 + 54, 402, 874 - 116 - 34]),
            ("iphone-8", #"{"navigationBar": true, "prompt": true}"#, [375, 667, 0, 94, 375, 573]),
            (
                "iphone-8-plus:landscape", #"{"navigationBar": true, "tabBar": true}"#,
                [736, 414, 0, 44, 736, 321]
            ),
            ("ipad-9.7:landscape", #"{"column": "primary"}"#, [320, 768, 0, 20, 320, 748]),
            ("ipad-9.7:landscape", #"{"column": "secondary"}"#, [704, 768, 0, 20, 704, 748]),
            ("iphone-8", #"{"column": "primary"}"#, [375, 667, 0, 20, 375, 647]),
            ("ipad-9.7", #"{"formSheet": true}"#, [540, 620, 0, 0, 540, 620]),
            ("ipad-9.7:landscape", #"{"sheet": true}"#, [704, 680, 0, 0, 704, 680]),
            ("iphone-duo-outer", "{}", [466, 678, 0, 0, 382, 644]),
        ] as [(String, String, [Double])])
    func barsSheetsAndColumns(device: String, presentation: String, expected: [Double]) throws {
        let rules = ["top", "bottom", "left", "right"].map { "a.\($0) == root.safeArea.\($0)" }
        let layout = try scene(#"{"id": "a", "parent": "root"}"#, rules, presentation: presentation).solved(
            on: Device(named: device))
        let (root, safe) = (layout.frames[0], layout.frames[1])
        let found = [root.width, root.height, safe.x, safe.y, safe.width, safe.height]
        #expect(zip(found, expected).allSatisfy { abs($0 - $1) < 0.01 }, "\(found)")
    }

    @Test func marginsKeepToTheReadableWidth() throws {
        let views =
            #"{"id": "page", "parent": "root", "readableWidth": true}, {"id": "text", "parent": "page"}"#
        let rules = ["left", "right"].flatMap {
            ["page.\($0) == root.\($0)", "text.\($0) == page.margins.\($0)"]
        }
        let text = try scene(views, rules).solved(on: Device(width: 1000, height: 700)).frame(of: "text")
        #expect((text.x, text.width) == (164, 672))
    }

    @Test func aCellsContentKeepsOutOfTheSafeAreasSides() throws {
        let cell = """
            <document targetRuntime="iOS.CocoaTouch"><objects><tableViewCell id="cell"><rect key="frame" width="440" height="44"/>
            <tableViewCellContentView key="contentView" id="content"><rect key="frame" width="440" height="44"/>
            </tableViewCellContentView></tableViewCell></objects></document>
            """
        let scene = try LayoutDocument(bytes: Array(cell.utf8), file: "Cell.xib").scenes[0]
        let content = try scene.solved(on: Device.iPhone13.landscape).frame(of: "content")
        #expect((content.x, content.width) == (47, 844 - 2 * 47))
    }

    /// A letter of Courier is 0.6 em wide, so 12 at 20 pt.
    @Test(arguments: [
        (#""kind": "label", "lines": 0, "text": "a \#(String(repeating: "m", count: 30))""#, 360.0 - 320),
        (#""kind": "textField", "text": "\#(String(repeating: "m", count: 30))""#, 360.0 + 14 - 320),
    ])
    func aSplitWordAndAFieldsTextAreTruncated(view: String, amount: Double) throws {
        let views = #"{"id": "a", "parent": "root", "font": {"name": "Courier", "size": 20}, \#(view)}"#
        let rules = ["a.top == root.top + 100", "a.left == root.left", "a.right == root.right"]
        let found = try scene(views, rules).verify(on: [.iPhoneSE1]).findings.filter { $0.kind == .truncated }
        #expect(found.map(\.severity) == [.warning] && abs((found.first?.amount ?? 0) - amount) < 0.01)
    }

    @Test func aLineIsNoTallerThanItsMaximum() throws {
        let views =
            #"{"id": "a", "parent": "root", "kind": "label", "lines": 0, "font": 30, "text": "a\nb", "maximumLineHeight": 25}"#
        #expect(try scene(views, []).solved().frame(of: "a").height == 50)
    }

    @Test func aMultipliedEdgeIsInDoubtFromRightToLeft() throws {
        let scene = try scene(pair, ["a.trailing == root.trailing * 0.6"])
        for isMirrored in [false, true] {
            let findings = try scene.solved(options: LayoutOptions(isRightToLeft: isMirrored)).findings()
            #expect(findings.contains { $0.kind == .estimated && $0.severity == .warning } == isMirrored)
        }
    }

    @Test(arguments: [false, true]) func aWidthClassBeatsAHeightClass(isReversed: Bool) throws {
        let variations = [
            #"<variation key="widthClass=compact" constant="70"/>"#,
            #"<variation key="heightClass=regular" constant="90"/>"#,
        ]
        let xib = """
            <document targetRuntime="iOS.CocoaTouch"><objects><view id="root"><subviews>
            <view id="a" translatesAutoresizingMaskIntoConstraints="NO"><constraints><constraint firstAttribute="width" id="w">
            \((isReversed ? variations.reversed() : variations).joined())</constraint></constraints></view></subviews></view></objects></document>
            """
        #expect(
            try LayoutDocument(bytes: Array(xib.utf8), file: "A.xib").scenes[0].solved().frame(of: "a").width
                == 70)
    }

    @Test func hangulIsNarrowerThanAnIdeograph() {
        #expect(abs(SystemTextMeasurer().advances(of: "한글", in: .system(100)).reduce(0, +) - 173) < 0.01)
    }

    @Test(arguments: ["?", "!", ":", "؟"]) func noLineStartsWithAClosingMark(mark: String) {
        let text = ShapedText(
            StyledText("aa bb \(mark)", font: .named("Courier", size: 10)), measurer: SystemTextMeasurer())
        #expect(text.lines(maxWidth: 33, maxLines: 0).map(\.text) == ["aa", "bb \(mark)"])
    }
}
