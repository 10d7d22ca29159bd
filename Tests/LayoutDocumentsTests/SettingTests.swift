import LayoutDocuments
import LayoutModel
import Testing

/// Each setting that can move a frame is modelled, or draws a note.
@Suite struct SettingTests {
    private typealias S = Sample

    private static func paragraphs(_ styles: String...) -> String {
        let fragments = styles.map {
            #"<fragment content="a"><attributes><paragraphStyle key="NSParagraphStyle" \#($0)/></attributes></fragment>"#
        }
        return #"<attributedString key="attributedText">\#(fragments.joined())</attributedString>"#
    }

    @Test(arguments: [
        ("textField", #"clearButtonMode="always""#, "", "clear button"),
        ("textField", #"clearButtonMode="whileEditing""#, "", nil),
        ("label", #"adjustsLetterSpacingToFitWidth="YES""#, "", "Tighten"),
        ("label", "", paragraphs(#"headIndent="10""#), "indent"),
        ("label", "", paragraphs(#"lineSpacing="2""#, #"lineSpacing="9""#), "between its paragraphs"),
        ("label", "", paragraphs(#"lineSpacing="2" headIndent="0.0""#, #"lineSpacing="2""#), nil),
        ("button", #"selected="YES""#, #"<state key="selected" title="On"/>"#, "state"),
        ("button", "", #"<state key="selected" title="On"/>"#, nil),
        (
            "textView", "",
            #"<userDefinedRuntimeAttributes><a keyPath="textContainer.lineFragmentPadding"/></userDefinedRuntimeAttributes>"#,
            "lineFragmentPadding"
        ),
    ])
    func whatIsNotModelledIsNoted(tag: String, attributes: String, inside: String, words: String?) throws {
        let notes = try S.read(S.xib(S.root([S.view(tag, "a", attributes, inside)], []))).scenes[0].notes
        #expect(notes.map { $0.message.contains(words ?? "") } == (words == nil ? [] : [true]))
    }

    @Test func aViewMayKeepItsSubviewsFromResizing() throws {
        let mask = #"<autoresizingMask key="autoresizingMask" widthSizable="YES"/>"#
        let child = S.framed("view", "a", rect(0, 0, 375, 10), "", mask)
        for (attribute, width) in [("", 320.0), (#"autoresizesSubviews="NO""#, 375)] {
            let document = try S.read(S.xib(S.root([child], [], attribute)))
            #expect(try document.frame("a", on: .iPhoneSE1).width == width)
        }
    }

    @Test func aContentViewInheritsTheMarginsOfItsCell() throws {
        let content = S.framed(
            "tableViewCellContentView", "content", rect(0, 0, 375, 44),
            #"key="contentView" preservesSuperviewLayoutMargins="YES""#, subviews: [S.box("a", 10, 10)],
            constraints: [S.tie("a.leading", "content.leadingMargin"), S.tie("a.top", "content.top")])
        let margins = #"<edgeInsets key="layoutMargins" top="8" left="30" bottom="8" right="30"/>"#
        let document = try S.read(
            S.xib(S.framed("tableViewCell", "cell", rect(0, 0, 375, 44), "", content + margins)))
        #expect(try [document.canvasFrame("a").x, document.frame("a").x] == [30, 30])
    }

    @Test func scrollViewsAndSegmentsAreRead() throws {
        let views = [
            S.view("scrollView", "s", #"contentInsetAdjustmentBehavior="never" alwaysBounceVertical="YES""#),
            S.view(
                "segmentedControl", "c", "", #"<segments><segment title="A"/><segment title="B"/></segments>"#
            ),
            S.view(
                "segmentedControl", "d", "", #"<segments><segment title="A"/><segment image="b"/></segments>"#
            ),
        ]
        let scene = try S.read(S.xib(S.root(views, []))).scenes[0]
        let scroll = scene[details: 1].scroll
        #expect(scroll.insetAdjustment == .never && scroll.bouncesVertically && !scroll.bouncesHorizontally)
        #expect([2, 3].map { scene[details: $0].segments } == [["A", "B"], []])
        #expect(scene.notes.map(\.view) == [3])
    }
}
