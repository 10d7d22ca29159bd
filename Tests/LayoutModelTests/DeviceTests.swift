import LayoutModel
import Testing

/// Figures are Apple's, as `Docs/Evidence.md` credits them.
struct DeviceTests {
    @Test(arguments: ["iphone-13", "iPhone 13", "iphone13", " IPHONE_13 ", "iphone-13:portrait"])
    func usualSpellingsFindTheSamePhone(name: String) throws {
        #expect(try Device(named: name) == .iPhone13)
    }

    @Test func presetsAreTheModelsThatTheyName() {
        let presets: [Device] = [
            .iPhoneSE1, .iPhoneSE3, .iPhone8, .iPhone8Plus, .iPhoneX, .iPhone11, .iPhone13Mini, .iPhone13,
            .iPhone13ProMax, .iPhone15, .iPhone16Pro, .iPhone16ProMax,
        ]
        #expect(presets.map(\.size.width) == [320, 375, 375, 414, 375, 414, 375, 390, 428, 393, 402, 440])
        #expect(presets.map(\.safeArea.top) == [20, 20, 20, 20, 44, 48, 50, 47, 47, 59, 62, 62])
    }

    @Test func groupsHoldEachGeometryOnce() {
        func geometry(_ device: Device) -> [Double] {
            [device.size.width, device.size.height, device.scale] + device.safeArea.edges
        }
        let chosen = (Device.phones + Device.pads + Device.foldables).map(geometry)
        #expect(Set(chosen).count == chosen.count)
        #expect(Set(chosen) == Set(Device.all.map(geometry)))
    }

    @Test func landscapeSwapsSidesInsetsAndClasses() throws {
        let turned = try Device(named: "iphone-13:landscape")
        #expect(turned.size == LayoutSize(width: 844, height: 390))
        #expect(turned.safeArea == LayoutInsets(left: 47, bottom: 21, right: 47))
        #expect([turned.widthClass, turned.heightClass] == [.compact, .compact])
        #expect(Device.iPhone11.landscape.widthClass == .regular)
        #expect(try Device(named: "ipad-pro-11:landscape").heightClass == .regular)
    }

    @Test func zoomKeepsTheSameGlassSafe() throws {
        let zoomed = try Device(named: "iphone-13:zoomed")
        #expect(zoomed.size == LayoutSize(width: 320, height: 693))
        #expect(abs(zoomed.safeArea.top - 47 * 320 / 390) < 1e-9)
        #expect(try Device(named: "iphone-13:landscape:zoomed") == Device.iPhone13.landscape.zoomed)
    }

    @Test func aSizeHasNoSafeAreaAndAPhonesMargins() throws {
        let (narrow, wide) = (try Device(named: "300x500"), try Device(named: "420 × 900@3x"))
        #expect([narrow.scale, narrow.margin, wide.scale, wide.margin] == [2, 16, 3, 20])
        #expect(narrow.safeArea == .zero)
        #expect(wide.id == "420x900@3")
    }

    @Test(arguments: [
        ("iphone-l3", "Did you mean 'iphone-13'"), ("390,5x844", "not a comma"), ("0x844", "out of range"),
        ("1e999x5", "out of range"), ("iphone-se-1:zoomed", "no Display Zoom"),
        ("iphone-8:landscpe", "'landscape'"),
        ("", "no device"), ("390x844@0", "out of range"),
    ])
    func aBadNameSaysWhatToDo(name: String, advice: String) {
        #expect(
            #expect(throws: LayoutError.self) { try Device(named: name) }?.message.contains(advice) == true)
    }
}
