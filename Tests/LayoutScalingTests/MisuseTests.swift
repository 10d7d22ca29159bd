import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing
import TextMetrics

struct MisuseTests {
    private func card(_ change: (_ root: ViewHandle, _ label: ViewHandle) -> Void = { _, _ in }) throws
        -> LayoutScene
    {
        try LayoutScene("Card") { root in
            let label = root.addLabel("label", text: "some words to wrap", lines: 0)
            label.pin(to: root.margins)
            change(root, label)
        }
    }

    /// The scene has another view at the first one's index, and none at the second's.
    @Test(arguments: ["near", "far"]) func aViewOfAnotherSceneGivesNothing(id: String) throws {
        let other = try LayoutScene("Other") { $0.addLabel("near", text: "a").addLabel("far", text: "b") }
        let (scene, stranger) = (try card(), try other.view(id))
        let layout = try scene.solved()
        #expect(scene.identifier(of: stranger) == id && !layout.isVisible(stranger))
        #expect(scene.kind(of: stranger) == nil && scene.text(of: stranger) == nil)
        #expect(scene.parent(of: stranger) == nil && scene.isHidden(stranger) == nil)
        #expect(throws: LayoutError.self) { try layout.variables(of: stranger) }
        let error = #expect(throws: LayoutError.self) {
            try scene.editing { $0.setHidden(true, of: stranger) }
        }
        #expect(error?.message.contains("'\(id)' belongs to another scene") == true)
    }

    @Test(arguments: [Double.nan, .infinity, -1, 0, 1001]) func aFittingPriorityOutOfRangeIsAnError(
        value: Double
    ) throws {
        let error = #expect(throws: LayoutError.self) {
            try card().fittingSize(vertical: LayoutPriority(value))
        }
        #expect(error?.message.contains("1 to 1000") == true)
    }

    @Test(arguments: [-1...400, 0...0, 400...Double.infinity, -Double.infinity...400, 1e9...2e9])
    func widthsOutOfRangeAreAnError(widths: ClosedRange<Double>) throws {
        #expect(throws: LayoutError.self) { try card().framesByWidth(widths) }
    }

    @Test(arguments: [Double.nan, .infinity, -1, 1e300]) func aScreenOutOfRangeIsAnError(value: Double) throws
    {
        let scene = try card()
        let screens = [
            Device(width: value, height: 500), Device(width: 300, height: 500, scale: value),
            Device(width: 300, height: 500, safeArea: LayoutInsets(top: value)),
        ]
        for screen in screens {
            for policy in [ScalingPolicy.none, .uniform(), .factors(.init(horizontalGaps: 0.5))] {
                #expect(throws: LayoutError.self) {
                    try scene.scaled(by: policy, for: screen).solved(on: screen)
                }
            }
            #expect(throws: LayoutError.self) { try scene.fittingSize(on: screen) }
        }
        #expect(throws: LayoutError.self) { try scene.framesByWidth(300...400, height: value) }
    }

    @Test func aWrongTransformNamesTheFileOfTheValue() throws {
        let scene = try card { root, _ in root.constrain(format: "[label(50@1)]", file: "Part.swift", line: 7)
        }
        let policy = ScalingPolicy(name: "wrong", factor: { _, _ in 1 }) { $0.value == 50 ? .nan : $0.scaled }
        let error = #expect(throws: LayoutError.self) { try scene.scaled(by: policy, for: .iPhone8) }
        #expect(error?.file == "Part.swift" && error?.line == 7)
    }

    @Test func settingsThatNeedAParentDoNothingOnTheRoot() throws {
        let scene = try card { root, _ in
            root.place(at: LayoutRect(x: 1, y: 2, width: 3, height: 4), autoresizing: [.width, .top])
            (root.spacingAfter, root.preservesSuperviewMargins) = (5, true)
            root.vary(width: .compact) { $0.spacingAfter = 6 }
        }
        for policy in [ScalingPolicy.none, .uniform(), .factors(.init(horizontalGaps: 0.5))] {
            #expect(
                try scene.scaled(by: policy, for: .iPhoneSE1).solved(on: .iPhoneSE1).exact("root") ~= [
                    0, 0, 320, 568,
                ])
        }
    }

    @Test func extremeTextStillHasAFrame() throws {
        let scene = try card { root, label in
            (label.text, label.minimumScale) = (StyledText(runs: []), 0)
            root.addLabel("many", text: "a b", font: .system(10), lines: .max).put(in: root, width: 5)
        }
        var policy = ScalingPolicy.uniform().fixed(at: 1000)
        (policy.minimumFontSize, policy.minimumLength) = (.nan, .infinity)
        let options = LayoutOptions(measurer: BlockMeasurer())
        #expect(try scene.solved(options: options).exact("many").height ~= 20)
        #expect(
            try scene.scaled(by: policy, for: .iPhone13).solved(options: options).exact("many").height
                ~= 20_000)
    }

    @Test(arguments: [(Double.nan, 1), (.infinity, 1), (-1, 1), (1e300, 1), (5, 0), (5, 3)])
    func aBrokenMeasurerGivesFramesOrAnError(length: Double, advancesEach: Int) throws {
        struct Broken: TextMeasurer {
            let length: Double
            let advancesEach: Int

            func metrics(of font: TextFont) -> FontMetrics {
                FontMetrics(ascender: length, descender: length)
            }
            func advances(of text: String, in font: TextFont) -> [Double] {
                Array(repeating: length, count: advancesEach * text.unicodeScalars.count)
            }
        }
        let scene = try card { $1.minimumScale = 0.5 }
        let options = LayoutOptions(measurer: Broken(length: length, advancesEach: advancesEach))
        let frames = (try? scene.solved(options: options))?.frames ?? []
        #expect(frames.allSatisfy { $0.maxX.isFinite && $0.maxY.isFinite })
    }
}
