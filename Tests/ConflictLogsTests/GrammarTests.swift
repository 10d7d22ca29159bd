import ConflictLogs
import Testing

struct GrammarTests {
    /// Each says that the view at 0xa is 70 wide, against another constraint's 50.
    @Test(arguments: [
        "UIView:0xa.width == 70", "UIView:0xa.width == + 70   (active)", "UIView:0xa.width >= 7e+01",
        "H:[UIView:0xa(70)]", "H:[UIView:0xa(>=70)]", "H:[UILabel:0xa'It's (1) [a]-(b)'(70)]",
        "UILabel:0xa'a.b == c > d'.width == 70   (active)", "'my id' _TtGC4Shop3BoxVS_P3$1a_:0xa.width == 70",
        "Price - tag....width == 70   (active, names: Price - tag...:0xa )",
        "H:[a.b(70)]   (Names: a.b:0xa )",
        "UIView:0xa.width == 0.4*UIView:0xa.width + 50", "UIView:0xa.width == UIView:0xa.width * 2 - 70.0",
        "<NSAutoresizingMaskLayoutConstraint:0x1 h=-&- v=--& 'name' H:[UIView:0xa(70)]>",
        "<SnapKit.LayoutConstraint:0x1@Cart.swift#61 UIView:0xa.width == 70.0>",
        "<SnapKit.LayoutConstraint:the cart's width@My Cart.swift#61 UIView:0xa.width == 70.0>",
        "<MASLayoutConstraint:cartWidth UIView:0xa.width == 70>",
        "<NSContentSizeLayoutConstraint:0x1 H:[UIView:0xa(70)] Hug:250 CompressionResistance:1000   (active)>",
    ])
    func everyFormOfASize(_ body: String) throws {
        #expect(try Logs.conflict(body, "UIView:0xa.width == 50", broken: 1).misses(by: 20))
    }

    /// Each puts 0xb 8 after 0xa, against another constraint's 3.
    @Test(arguments: [
        "H:[UIView:0xa]-(8)-[UIView:0xb]", "H:[UIView:0xa]-(>=NSSpace(8))-[UIView:0xb](LTR)   (active)",
        "H:[cell]-(8)-[cell]   (active, names: cell:0xb, cell:0xa )",
        "UIView:0xb.minX == UIView:0xa.maxX + 8",
        "UIView:0xb.leading == UIView:0xa.trailing NSLayoutAnchorConstraintSpace(8)   (active)",
        "UIView:0xa.trailing <= UIView:0xb.leading NSLayoutAnchorConstraintSpace(8)   (active)",
    ])
    func everyFormOfAGap(_ body: String) throws {
        #expect(try Logs.conflict(body, "UIView:0xb.leading == UIView:0xa.trailing + 3").misses(by: 5))
    }

    @Test func masonryKeysStandForAddresses() throws {
        let conflict = try Logs.conflict(
            "<MASLayoutConstraint:0x1 UIView:self.bar.left == UIView:self.view.left + 4>",
            "<MASLayoutConstraint:0x2 UIView:self.bar.right == UIView:self.view.right>",
            "<MASLayoutConstraint:0x3 UIView:self.bar.width == 90>", "UIView:self.view.width == 320")
        #expect(conflict.misses(by: 320 - 4 - 90))
        #expect(conflict.members.map(\.isOwn) == [true, true, true, false])
    }

    @Test func aLabelThatTwoConstraintsShareKeepsThemInOneList() throws {
        let conflict = try Logs.conflict(
            "<SnapKit.LayoutConstraint:size@A.swift#1 UIView:0xa.width == 1.0>",
            "<SnapKit.LayoutConstraint:size@A.swift#1 UIView:0xa.width == 4.0>", broken: 1)
        #expect(conflict.misses(by: 3) && conflict.ids == ["size", "size"])
    }

    @Test(arguments: [
        "UIView:0xa.width == 70 priority:999   (active)", "H:[UIView:0xa(70@750)]",
        "<MASLayoutConstraint:0x1 UIView:0xa.width == 70 ^high>",
        "<NSContentSizeLayoutConstraint:0x1 H:[UIView:0xa(70)] Hug:1000 CompressionResistance:750>",
    ])
    func whatMayGiveWayProvesNothing(_ body: String) throws {
        #expect(try !Logs.conflict(body, "UIView:0xa.width == 50").isProved)
    }

    @Test func aScrollViewsContentSizeIsALength() throws {
        let entry =
            "<_UIScrollViewAutomaticContentSizeConstraint:0x1 UITableView:0xa.contentWidth{id: 7} == -5.000000>"
        #expect(try Logs.conflict(entry).misses(by: 5))
    }
}
