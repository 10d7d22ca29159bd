import LayoutEngine
import LayoutModel
import TestSupport
import Testing
import TextMetrics

/// Text is set in `BlockMeasurer`'s font, so at size 20 a character is 10 wide and a line 20 high.
struct TextTests {
    private let options = LayoutOptions(measurer: BlockMeasurer())
    private let words = "aaaa bbbb cccc dddd eeee"

    @Test(arguments: [(0, 60.0), (2, 40), (1, 20)])
    func aLabelWrapsAtItsSolvedWidth(lines: Int, height: Double) throws {
        let layout = try LayoutScene("Wrap") { root in
            let label = root.addLabel("label", text: words, font: .system(20), lines: lines)
            label.put(in: root, width: 95)
            let next = root.addImage("next", width: 5, height: 5)
            root.constrain {
                next.top == label.bottom
                next.leading == root.leading
            }
        }.solved(options: options)
        #expect(try layout.exact("next").y ~= height)
    }

    @Test func baselinesLineUp() throws {
        let layout = try LayoutScene("Baselines") { root in
            let body = root.addLabel("body", text: words, font: .system(20), lines: 0)
            body.put(in: root, y: 100, width: 95)
            let (head, tail) = (root.addLabel("head", text: "a", font: .system(10)), root.addView("tail"))
            root.constrain {
                head.firstBaseline == body.firstBaseline
                tail.top == body.lastBaseline
            }
        }.solved(options: options)
        #expect(try layout.exact("head").y ~= 100 + 16 - 8)
        #expect(try layout.exact("tail").y ~= 100 + 60 - 4)
    }

    @Test func controlsPadTheirText() throws {
        let layout = try LayoutScene("Controls") { root in
            root.addButton("system", title: "abcd", font: .system(20))
            root.addButton("short", title: "a", font: .system(20))
            root.addButton("configured", title: "abcd", font: .system(20), style: .configured)
            let inset = root.addButton(
                "inset", title: "abcd", font: .system(20), imageSize: LayoutSize(width: 30, height: 30))
            inset.contentInsets = LayoutInsets(all: 5)
            root.addTextView("view", text: words, font: .system(20), scrolls: false).put(in: root, width: 105)
        }.solved(options: options)
        let sizes = try ["system", "short", "configured", "inset", "view"].map { try layout.frame(of: $0) }
        #expect(
            sizes.map { [$0.width, $0.height] } == [[40, 32], [30, 32], [64, 34], [80, 40], [105, 76]])
    }

    @Test func onlyTextStylesFollowDynamicType() throws {
        let layout = try LayoutScene("Type") { root in
            root.addLabel("styled", text: "ab", font: .style(.body))
            root.addLabel("fixed", text: "ab", font: .system(17))
        }.solved(options: LayoutOptions(textSize: .ax3, measurer: BlockMeasurer()))
        #expect(try [layout.frame(of: "styled").width, layout.frame(of: "fixed").width] == [40, 17])
    }

    @Test func aFontShrinksToFitButNoFurtherThanItMay() throws {
        let layout = try LayoutScene("Shrink") { root in
            for (id, width) in [("fits", 80.0), ("cut", 40)] {
                let label = root.addLabel(id, text: "abcdefghij", font: .system(20))
                label.minimumScale = 0.5
                label.put(in: root, width: width)
            }
        }.solved(options: options)
        let (fits, cut) = (try #require(layout.text(of: 1)).fit, try #require(layout.text(of: 2)).fit)
        #expect(abs(fits.fontSize - 16) < 0.01 && fits.shortage == .zero)
        #expect(cut.fontSize ~= 10 && cut.shortage.width ~= 10)
    }

    @Test func aFittingSizeIsTheNearestThatTheConstraintsAllow() throws {
        let scene = try LayoutScene("Fit") { root in
            root.addLabel("label", text: words, font: .system(20), lines: 0).pin(to: root, inset: 10)
        }
        #expect(try scene.fittingSize(options: options) == LayoutSize(width: 260, height: 40))
        let narrow = try scene.fittingSize(
            LayoutSize(width: 115, height: 0), horizontal: .required, options: options)
        #expect(narrow == LayoutSize(width: 115, height: 80))
    }
}
