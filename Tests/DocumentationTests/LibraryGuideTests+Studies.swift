import Foundation
import Pantograph
import TestSupport
import Testing

/// The samples of `Docs/Research.md` that edit, sweep and transform a scene.
extension LibraryGuideTests {
    @Test func editAScene() throws {
        let login = try makeLogin()
        let height = login.constraints.first { $0.first.attribute == .height }
        let mutant = try login.editing { editor in
            if let height { editor.setConstant(800, of: height) }
            editor.setText("Welcome back to your drawings", of: "title")
        }
        let faults = try mutant.verify(on: [.iPhone13], against: login).findings  // offscreen and clipped
        #expect(Set(faults.map(\.kind)).isSuperset(of: [.offscreen, .clipped]))
    }

    @Test func whichConstraintsDoNothing() throws {
        let path = URL(fileURLWithPath: #filePath + "/../../../Docs/Examples/Profile.storyboard").standardized
            .path
        let scene = try LayoutDocument(contentsOf: path).scenes[0]
        let before = try scene.verify(on: Device.phones)
        let idle = try scene.constraints.filter { constraint in
            let mutant = try scene.editing { $0.remove(constraint) }
            let after = try mutant.verify(on: Device.phones, against: scene)
            return zip(before.screens, after.screens).allSatisfy {
                $0.layout.frames == $1.layout.frames && $0.findings.map(\.kind) == $1.findings.map(\.kind)
            }
        }
        let report = idle.map { "line \($0.line ?? 0): \($0.rule)" }
        #expect(report == ["line 24: card.width == root.width * 0.5 @250", "line 15: card.height >= 120"])
    }

    @Test func proveAnAssertion() throws {
        let login = try makeLogin()
        let proof = try login.prove(["signIn.width >= 140"], widths: 300...440, heights: 568...956)
        let failing = proof.failures.map { $0.from...$0.to }  // 300 to 327.67, at every height
        let map = proof.svg()
        // Half of the width less 48 is under 140 below 328.
        #expect(failing.map(\.lowerBound) == [300] && failing[0].upperBound ~= 328 - 1.0 / 3)
        #expect(
            proof.failures.map { $0.heightFrom...$0.heightTo } == [568...956] && map.contains("signIn.width"))
    }

    @Test func framesAtEveryWidth() throws {
        let login = try makeLogin()
        let function = try login.framesByWidth(320...1024)
        let button = try login.view("signIn").index
        let slopes = function.pieces.map { $0.slopes[button].width }  // one piece, with a slope of 0.5
        let frame = function.frames(at: 500)?[button]  // 226 wide
        #expect(slopes.elementsEqual([0.5], by: ~=) && frame?.width ~= (500 - 48) / 2)
    }

    @Test func aPolicyWithATransform() throws {
        let gentle = ScalingPolicy(name: "gentle", factor: { $0.size.width / $1.size.width }) { input in
            input.kind == .font ? (input.value + input.scaled) / 2 : input.scaled
        }
        let small = try makeLogin().scaled(by: gentle, for: Device(width: 195, height: 422))
        #expect(try small.text(of: small.view("title"))?.runs[0].font.size == (28 + 14) / 2)
    }
}
