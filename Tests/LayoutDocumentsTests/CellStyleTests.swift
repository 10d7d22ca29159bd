import LayoutChecks
import LayoutDocuments
import LayoutEngine
import LayoutModel
import Testing

struct CellStyleTests {
    /// A 375 pt cell in a built-in style, whose labels have stored frames and no mask.
    private func cell(style: String, labels: String) throws -> LayoutScene {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch" useAutolayout="YES">
              <device id="retina4_7" orientation="portrait"/>
              <objects>
                <tableViewCell id="cell" textLabel="title" detailTextLabel="detail" style="IBUITableViewCellStyle\(style)">
                  <rect key="frame" x="0" y="0" width="375" height="44"/>
                  <tableViewCellContentView key="contentView" id="content">
                    <rect key="frame" x="0" y="0" width="375" height="44"/>
                    <subviews>\(labels)</subviews>
                  </tableViewCellContentView>
                </tableViewCell>
              </objects>
            </document>
            """
        return try LayoutDocument(bytes: Array(xib.utf8), file: "Cell.xib").scenes[0]
    }

    private func label(_ id: String, x: Int, width: Int) -> String {
        #"<label id="\#(id)" text="Hi"><rect key="frame" x="\#(x)" y="11" width="\#(width)" height="21"/></label>"#
    }

    @Test func aTitleFollowsTheCellsWidth() throws {
        let scene = try cell(style: "Default", labels: label("title", x: 16, width: 343))
        #expect(try scene.solved(on: .iPhoneSE1).frame(of: "title").maxX == 320 - 16)
        #expect(try scene.verify().passed)
    }

    @Test func aDetailKeepsToTheTrailingEdge() throws {
        let scene = try cell(
            style: "Value1", labels: label("title", x: 16, width: 17) + label("detail", x: 342, width: 17))
        #expect(try scene.solved(on: .iPhoneSE1).frame(of: "detail").maxX == 320 - 16)
        #expect(try scene.verify().passed)
    }
}
