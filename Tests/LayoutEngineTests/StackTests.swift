import LayoutEngine
import LayoutModel
import TestSupport
import Testing

/// Expected frames are worked out by hand from the recipe in `Lowering+Stacks.swift`.
struct StackTests {
    /// A row of images, 20 high, with these natural widths.
    private func row(
        _ widths: [Double], in width: Double, spacing: Double, _ distribution: StackDistribution,
        options: LayoutOptions = LayoutOptions(), adjust: ([ViewHandle]) -> Void = { _ in }
    ) throws -> [[Double]] {
        let layout = try LayoutScene("Row") { root in
            let stack = root.addStack("stack", spacing: spacing, distribution: distribution)
            stack.put(in: root, width: width)
            adjust(widths.enumerated().map { stack.addImage("v\($0)", width: $1, height: 20) })
        }.solved(options: options)
        return layout.frames.dropFirst(2).map { [$0.x, $0.width] }
    }

    @Test func eachDistribution() throws {
        let widths: [Double] = [20, 60, 40]
        let filled = try row(widths, in: 320, spacing: 10, .fill) { $0[1].hugging.horizontal = 249 }
        #expect(filled == [[0, 20], [30, 240], [280, 40]])
        #expect(try row(widths, in: 320, spacing: 10, .fillEqually) == [[0, 100], [110, 100], [220, 100]])
        #expect(try row(widths, in: 320, spacing: 10, .equalSpacing) == [[0, 20], [120, 60], [280, 40]])
        #expect(try row(widths, in: 320, spacing: 10, .equalCentering) == [[0, 20], [125, 60], [280, 40]])
    }

    @Test func proportionalFillCountsTheSpacingInTheWhole() throws {
        #expect(try row([100, 50], in: 320, spacing: 10, .fillProportionally) == [[0, 200], [210, 110]])
        #expect(try row([100, 50], in: 300, spacing: 0, .fillProportionally) == [[0, 200], [200, 100]])
    }

    @Test func rightToLeftReversesARow() throws {
        let options = LayoutOptions(isRightToLeft: true)
        let frames = try row([20, 60, 40], in: 320, spacing: 10, .equalCentering, options: options)
        #expect(frames == [[300, 20], [135, 60], [0, 40]])
    }

    @Test func aHiddenViewTakesNoRoomAndNoSpacing() throws {
        let frames = try row([20, 60, 40, 40], in: 140, spacing: 10, .fill) { views in
            views[0].spacingAfter = 30
            views[1].isHidden = true
            views[1].spacingAfter = 99
        }
        #expect([frames[0], frames[2], frames[3]] == [[0, 20], [50, 40], [100, 40]])
        #expect(frames[1][1] == 0)
    }

    @Test func aHiddenCardWithYieldingPaddingCollapses() throws {
        let layout = try LayoutScene("Hidden") { root in
            let stack = root.addStack("stack", axis: .vertical)
            stack.put(in: root, width: 300)
            stack.addImage("top", width: 10, height: 40)
            let card = stack.addView("card")
            card.isHidden = true
            let label = card.addLabel("label", text: "Hello")
            label.put(in: card, y: 16)
            root.constrain { (card.bottom == label.bottom + 16).priority(999) }
        }.solved()
        #expect(layout.brokenConstraints.isEmpty)
        #expect(try ["stack", "card", "label"].map { try layout.frame(of: $0).height } == [40, 0, 0])
    }

    @Test(arguments: [(750.0, 751.0, [145.0, 145.0]), (750, 761, [90, 200])])
    func aMultiLineLabelClaimsAnEqualShare(own: Double, rival: Double, widths: [Double]) throws {
        let layout = try LayoutScene("Share") { root in
            let stack = root.addStack("stack", spacing: 10)
            stack.put(in: root, width: 300)
            let text = String(repeating: "word ", count: 9) + "words"
            stack.addLabel("a", text: text, font: .system(20), lines: 0).resistance.horizontal =
                LayoutPriority(own)
            stack.addImage("b", width: 200, height: 20).resistance.horizontal = LayoutPriority(rival)
        }.solved(options: LayoutOptions(measurer: BlockMeasurer()))
        #expect(try ["a", "b"].map { try layout.frame(of: $0).width } == widths)
    }

    @Test(arguments: [
        (StackAlignment.fill, [0.0, 40.0]), (.top, [0, 10]), (.center, [15, 10]), (.bottom, [30, 10]),
        (.firstBaseline, [24, 10]), (.lastBaseline, [24, 10]),
    ])
    func eachAlignment(alignment: StackAlignment, small: [Double]) throws {
        let layout = try LayoutScene("Aligned") { root in
            let stack = root.addStack("stack", alignment: alignment)
            stack.put(in: root)
            stack.addLabel("big", text: "A", font: .system(40))
            stack.addLabel("small", text: "a", font: .system(10))
        }.solved(on: .iPhone8, options: LayoutOptions(measurer: BlockMeasurer()))
        #expect(try layout.exact("stack") ~= [0, 0, 25, 40])
        #expect(try layout.exact("small") ~= [20, small[0], 5, small[1]])
    }

    @Test func nestedStacksKeepInsideTheirMargins() throws {
        let layout = try LayoutScene("Nested") { root in
            let column = root.addStack("column", axis: .vertical, spacing: 4, alignment: .trailing)
            column.put(in: root, y: 100)
            column.layoutMargins = LayoutInsets(top: 1, left: 2, bottom: 3, right: 4)
            let row = column.addStack("row", spacing: 6)
            row.addImage("a", width: 30, height: 10)
            row.addImage("b", width: 40, height: 10)
            column.addImage("c", width: 20, height: 20)
        }.solved()
        #expect(try layout.exact("column") ~= [0, 100, 82, 38])
        #expect(try layout.exact("c") ~= [58, 15, 20, 20])
    }
}
