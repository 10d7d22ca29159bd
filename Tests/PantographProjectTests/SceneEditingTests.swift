import Foundation
import Pantograph
import Testing

struct SceneEditingTests {
    private let original: LayoutScene
    private let wide: SceneConstraint

    init() throws {
        let text = """
            {"views": [{"id": "root"}, {"id": "row", "parent": "root", "kind": "stack"},
              {"id": "icon", "parent": "row", "intrinsic": [30, 20]},
              {"id": "name", "parent": "row", "kind": "label", "text": "Ann", "font": 20}],
             "constraints": ["row.top == root.top + 100", "row.leading == root.leading",
              {"id": "wide", "rule": "icon.width == 50 @900"}]}
            """
        original = try LayoutDocument(bytes: Array(text.utf8), file: "Row.json").scenes[0]
        wide = try #require(original.constraints.first { $0.id == "wide" })
    }

    private func widths(_ edit: (inout SceneEditor) throws -> Void) throws -> [Double] {
        let layout = try original.editing(edit).solved(options: .halfEm)
        return try ["icon", "name"].map { try layout.frame(of: $0).width }
    }

    @Test func constraintsAreListedWithTheirPlaces() throws {
        #expect(
            original.constraints.map(\.id) == [
                "row.top == root.top + 100", "row.leading == root.leading", "wide",
            ])
        #expect(
            wide.rule == "icon.width == 50 @900" && wide.constant == 50 && wide.priority == 900
                && wide.line == 5)
        #expect(original.constraints[0].views.map(original.identifier(of:)) == ["row", "root"])
    }

    @Test func constraintsHaveTypedParts() throws {
        let scene = try scene(
            #"{"id": "page", "parent": "root", "kind": "scroll"}"#,
            [
                "page.top >= root.safeArea.top + 8", "page.content.width <= page.frame.width * 2",
                "page.leadingMargin == root.centerX", "page.height == 9",
            ])
        let (all, page) = (scene.constraints, try scene.view("page"))
        #expect(
            all.map(\.first.view) == [page, page, page, page]
        )
        #expect(all.map(\.second?.view.index) == [0, 1, 0, nil])
        #expect(all.map(\.first.guide) == [.bounds, .content, .margins, .bounds])
        #expect(all.map(\.second?.guide) == [.safeArea, .frame, .bounds, nil])
        #expect(all.map(\.first.attribute) == [.top, .width, .leading, .height])
        #expect(all.map(\.second?.attribute) == [.top, .width, .centerX, nil])
        #expect(all.map(\.relation) == [.greaterThanOrEqual, .lessThanOrEqual, .equal, .equal])
        #expect(all.map(\.multiplier) == [1, 2, 1, 1])
    }

    @Test func everyKindOfViewHasAPublicName() throws {
        let kinds: [SceneViewKind] = [
            .view, .label, .button, .image, .textField, .textView, .stack, .scroll, .guide, .list, .switch,
            .slider,
            .segmentedControl, .progress, .activityIndicator, .stepper, .pageControl, .datePicker, .picker,
            .searchBar, .bar,
        ]
        #expect(kinds.map(\.rawValue) == ViewKind.allCases.map(\.rawValue))
        #expect(original.views.map(original.kind(of:)) == [.view, .stack, .view, .label])
        #expect(try original.kind(of: original.view("name")) == "label")
    }

    @Test func multipliersAndFontsAreSet() throws {
        let tied = try original.editing { $0.add("icon.width == name.width * 2", id: "twice") }
        let edited = try tied.editing {
            $0.setMultiplier(3, of: tied.constraints[3])
            $0.setFont(.system(40), of: "name")
            $0.remove(wide)
        }
        #expect(try edited.solved(options: .halfEm).frame(of: "icon").width == 3 * 60)
    }

    @Test func eachEditMovesTheFrames() throws {
        #expect(try widths { _ in } == [50, 30])
        #expect(try widths { $0.setConstant(100, of: wide) } == [100, 30])
        #expect(try widths { $0.setPriority(100, of: wide) } == [30, 30])
        #expect(try widths { $0.remove(wide) } == [30, 30])
        #expect(try widths { $0.add("icon.width <= name.width + 5 @999") } == [50, 45])
        #expect(try widths { $0.setText("Annabel", of: "name") } == [50, 70])
        #expect(try widths { $0.setHidden(true, of: "icon") } == [0, 30])
        #expect(
            try widths { $0.setHugging(901, of: try original.view("icon"), along: .horizontal) } == [30, 30])
        #expect(try original.solved().frame(of: "icon").width == 50)
    }

    @Test func aConstraintOutlivesOtherEdits() throws {
        let shorter = try original.editing { $0.remove(original.constraints[0]) }
        let edited = try shorter.editing {
            $0.setConstant(70, of: wide)
            $0.setPriority(800, of: wide)
            $0.add("row.top == root.top", id: "top")
        }
        #expect(edited.constraints.map(\.id) == ["row.leading == root.leading", "wide", "top"])
        let saved = try LayoutDocument(bytes: Array(edited.sceneFile().utf8), file: "Copy.json").scenes[0]
        #expect(saved.constraints[1].rule == "icon.width == 70 @800")
    }

    @Test func mistakesAreErrorsThatNameTheCause() throws {
        func message(in scene: LayoutScene? = nil, _ edit: (inout SceneEditor) -> Void) -> String {
            #expect(throws: LayoutError.self) { try (scene ?? original).editing(edit) }?.message ?? ""
        }
        #expect(message { $0.setConstant(.nan, of: wide) }.contains("constant"))
        #expect(message { $0.setPriority(0, of: wide) }.contains("priority"))
        #expect(message { $0.add("icno.width == 3") }.contains("'icon'"))
        #expect(message { $0.add("icon.width == name.top") }.contains("icon.width"))
        #expect(message { $0.setMultiplier(2, of: wide) }.contains("no second anchor"))
        #expect(message { $0.setMultiplier(0, of: original.constraints[0]) }.contains("multiplier of 0"))
        #expect(message { $0.setFont(.system(0), of: "name") }.contains("'name' has a font size"))
        #expect(message { $0.setFont(.system(9), of: "icon") }.contains("'icon' shows no text"))
        #expect(message { $0.setText("a", of: "icon") }.contains("no text"))
        #expect(message(in: try original.editing { $0.remove(wide) }) { $0.remove(wide) }.contains("'wide'"))
        #expect(message(in: try original.scaled(by: .uniform(), for: .iPhoneSE1)) { _ in }.contains("scaled"))
    }

    @Test func aMutantIsCheckedAgainstItsOriginal() throws {
        let mutant = try original.editing { $0.setConstant(380, of: wide) }
        let options = VerificationOptions(layout: .halfEm)
        let screen = try mutant.verify(on: [.iPhone13], against: original, options: options).screens[0]
        let errors = screen.findings.filter { $0.severity == .error }
        #expect(errors.map(\.kind) == [.offscreen] && errors[0].amount == 380 + 30 - 390)
        #expect(screen.deviation == 380 - 50)
        #expect(try mutant.verify(on: [.iPhone13], options: options).findings.contains { $0.when == .design })
    }

    @Test func findingsSurviveCoding() throws {
        let mutant = try original.editing {
            $0.setConstant(500, of: wide)
            $0.remove(original.constraints[0])
            $0.add("row.leading == root.leading + 1")
        }
        let findings = try mutant.verify(on: [.iPhone8.landscape], against: original).findings
        #expect(Set(findings.map(\.kind)).isSuperset(of: [.conflict, .ambiguity]))
        let data = try JSONEncoder().encode(findings)
        #expect(try JSONDecoder().decode([Finding].self, from: data) == findings)
        #expect(String(decoding: data, as: UTF8.self).contains(#""kind":"conflict""#))
    }
}
