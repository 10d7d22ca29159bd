import Foundation
import LayoutDocuments
import LayoutModel
import Testing
import TextFiles

struct DocumentEditorTests {
    private func edited(_ text: String, _ edits: SceneEdit...) throws -> String? {
        let content = try DocumentContent(EditableText(Data(text.utf8)), file: "File")
        return DocumentEditor.content(content, with: edits, to: try LayoutDocument(content).scenes[0]).map {
            String(decoding: $0.text.data, as: UTF8.self)
        }
    }

    private static let json = #"""
        {"views": [{"id": "r", "notes": ["\"constraints\": [}"]}, {"id": "a@b", "parent": "r", "resistance": [700, 7e2]}],
         "constraints": [
          "`a@b`.width == r.width / 2",
          {"rule": "`a@b`.top == r.top", "priority": 900},
          "r.height == `a@b`.height @ 500"
         ]}
        """#

    @Test(arguments: [
        (SceneEdit.priority(constraint: 0, 999), "r.width / 2", "r.width / 2 @999"),
        (.priority(constraint: 1, 749), "900", "749"), (.priority(constraint: 2, 249), "@ 500", "@249"),
        (.relation(constraint: 1, .lessThanOrEqual), "top == r", "top <= r"),
        (.remove(constraint: 0), "\"`a@b`.width == r.width / 2\",\n  ", ""),
        (.remove(constraint: 2), ",\n  \"r.height == `a@b`.height @ 500\"", ""),
        (.resistance(view: 1, .horizontal, 751), "[700,", "[751,"),
        (
            .add(ConstraintRecord(AnchorRecord(1, .height), constant: 9)), "500\"",
            "500\",\n  \"`a@b`.height == 9\""
        ),
    ])
    func aSceneFileKeepsItsAuthorsSpelling(edit: SceneEdit, old: String, new: String) throws {
        #expect(try edited(Self.json, edit) == Self.json.replacing(old, with: new))
    }

    private static let storyboard = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch">
        <scenes><scene sceneID="s"><objects><viewController id="c">
        <layoutGuides><viewControllerLayoutGuide type="top" id="up"/><viewControllerLayoutGuide type="bottom" id="down"/></layoutGuides>
          <view key="view" id="root">
            <rect key="frame" x="0.0" y="0.0" width="375" height="667"/>
            <subviews>
              <label text="a/>b" adjustsFontSizeToFit="NO" translatesAutoresizingMaskIntoConstraints="NO" id="text">
                <constraints>
                  <constraint firstAttribute="width" constant="90" id="wide"/>
                </constraints>
              </label>
              <view id="box"><rect key="frame" x="0" y="0" width="9" height="9"/><autoresizingMask key="autoresizingMask" flexibleMaxX="YES" flexibleMaxY="YES"/></view>
            </subviews>
            <gestureRecognizers/>
          </view>
        </viewController></objects></scene></scenes></document>
        """

    @Test(arguments: [
        (SceneEdit.wrap(view: 1), "adjustsFont", #"numberOfLines="0" adjustsFont"#),
        (.shrink(view: 1, 0.7), #"adjustsFontSizeToFit="NO""#, #"minimumScaleFactor="0.7""#),
        (
            .resistance(view: 1, .vertical, 751), "text=",
            #"verticalCompressionResistancePriority="751" text="#
        ),
        (
            .relation(constraint: 0, .greaterThanOrEqual), "constant=",
            #"relation="greaterThanOrEqual" constant="#
        ),
        (.autoresizing(view: 2, [.width, .bottom]), "flexibleMaxX", "widthSizable"),
    ])
    func attributesGoWhereXcodePutsThem(edit: SceneEdit, old: String, new: String) throws {
        #expect(try edited(Self.storyboard, edit) == Self.storyboard.replacing(old, with: new))
    }

    @Test func theLastConstraintTakesItsListWithIt() throws {
        let kept = Self.storyboard.split(separator: "\n").filter {
            !$0.contains("constraint") || $0.contains("<label")
        }
        #expect(try edited(Self.storyboard, .remove(constraint: 0)) == kept.joined(separator: "\n"))
    }

    @Test func aConstraintThatASizeClassNamesIsNotRemoved() throws {
        let mask =
            #"<variation key="widthClass=regular"><mask key="constraints"><exclude reference="wide"/></mask></variation>"#
        #expect(
            try edited(Self.storyboard.replacing("</label>", with: mask + "</label>"), .remove(constraint: 0))
                == nil)
    }

    @Test func theFirstConstraintGetsAListAndAnOldGuideStandsForTheSafeArea() throws {
        func limit(_ edge: LayoutAttribute) -> SceneEdit {
            .add(
                ConstraintRecord(
                    AnchorRecord(0, edge, guide: .safeArea), .greaterThanOrEqual, AnchorRecord(1, edge)))
        }
        let list = """
            </subviews>
                <constraints>
                  <constraint firstItem="down" firstAttribute="top" relation="greaterThanOrEqual" secondItem="text" secondAttribute="bottom"/>
                </constraints>
            """
        let text = try edited(Self.storyboard, limit(.bottom))?.replacing(
            try Regex(#" id="\w{3}-\w{2}-\w{3}""#), with: "")
        #expect(text == Self.storyboard.replacing("</subviews>", with: list))
        #expect(try edited(Self.storyboard, limit(.trailing)) == nil)
    }
}
