import LayoutEngine
import LayoutModel
import TestSupport
import Testing

struct RootTests {
    private func frames(on device: Device, _ present: (inout Presentation) -> Void) throws -> [Double] {
        var presentation = Presentation()
        present(&presentation)
        let layout = try LayoutScene("Root", presentation: presentation) { root in
            root.addView("safe").pin(to: root.safeArea)
        }.solved(on: device)
        return [layout.frames[0].width, layout.frames[0].height, layout.frames[1].y, layout.frames[1].height]
    }

    @Test func barsAndSheetsTakeTheirRoom() throws {
        #expect(
            try frames(on: .iPhone13) { ($0.navigationBar, $0.tabBar) = (.translucent, .translucent) } == [
                390, 844, 91, 670,
            ])
        #expect(
            try frames(on: .iPhone8) { ($0.navigationBar, $0.hasLargeTitle) = (.opaque, true) } == [
                375, 551, 0, 551,
            ])
        #expect(
            try frames(on: .iPhoneX) { ($0.isSheet, $0.navigationBar) = (true, .translucent) } == [
                375, 758, 56, 668,
            ])
    }

    @Test func aFrameBeyondTheLimitIsAnError() throws {
        func scene(times multiplier: Double) throws -> LayoutScene {
            try LayoutScene("Wide", designedFor: Device(width: 1000, height: 1000)) { root in
                let wide = root.addView("wide", line: 7)
                root.constrain { wide.width == root.width * multiplier }
            }
        }
        #expect(try scene(times: 1e6).solved().frames[1].width == 1e9)
        let error = #expect(throws: LayoutError.self) { try scene(times: 2e6).solved() }
        #expect(error?.line == 7 && error?.message.contains("'wide' is beyond the limit") == true)
    }

    @Test func aMultipleOfTheScreenBeyondTheSolversRangeNamesTheLimit() throws {
        var screen = Device(width: 1e9, height: 1e9)
        screen.safeArea.top = 1e8
        let scene = try LayoutScene("Tall", designedFor: screen) { root in
            let low = root.addView("low")
            root.constrain { low.top == root.safeArea.top * 1e9 }
        }
        let error = #expect(throws: LayoutError.self) { try scene.solved() }
        #expect(error?.message.contains("limit of 1e9") == true)
    }

    @Test func aCellWhoseConstraintsGiveNoHeightKeepsItsOwn() throws {
        #expect(try frames(on: .iPhoneSE1) { ($0.height, $0.sizesItself) = (60, true) } == [320, 60, 0, 60])
    }

    @Test(arguments: [(Device.iPhone13, 40.0), (.iPhoneSE1, 60)])
    func aCellSizesItself(device: Device, height: Double) throws {
        var presentation = Presentation()
        (presentation.height, presentation.sizesItself) = (200, true)
        let layout = try LayoutScene("Cell", presentation: presentation) { root in
            let text = String(repeating: "word ", count: 6) + "word"
            root.addLabel("label", text: text, font: .system(20), lines: 0).pin(to: root, inset: 10)
        }.solved(on: device, options: LayoutOptions(measurer: BlockMeasurer()))
        #expect(layout.frames[0].size == LayoutSize(width: device.size.width, height: height))
    }
}
