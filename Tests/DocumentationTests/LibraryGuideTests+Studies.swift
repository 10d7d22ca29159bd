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

    @Test func whichConstantsMatterMost() throws {
        let recipes = URL(fileURLWithPath: #filePath + "/../../../Docs/Examples/Recipes").standardized.path
        let today = try LayoutProject(paths: [recipes]).scenes().scene("TodayViewController")
        let scene = today.scene
        let reach = try scene.constraints.map { constraint in
            let slopes = try scene.derivatives(by: constraint, inRoot: true)
            return slopes.reduce(0) { $0 + abs($1.x) + abs($1.y) + abs($1.width) + abs($1.height) }
        }
        let ranking = zip(reach, scene.constraints).sorted { $0.0 > $1.0 }.map { "\($0) \($1.rule)" }
        // Of the page's ten views, eight are as wide as it is, and two buttons share that width.
        let (leading, top, trailing) = (8 * 2 + 1.5 + 1, 10.0, 8 + 0.5 + 1)
        #expect(
            ranking.prefix(3) == [
                "\(leading) page.leading == TodayViewController.safeArea.leading + 20",
                "\(top) page.top == TodayViewController.safeArea.top + 20",
                "\(trailing) TodayViewController.safeArea.trailing == page.trailing + 20",
            ])

        let gradient = try scene.gradient(of: scene.view("listButton"))
        let margins = zip(scene.constraints, gradient).filter { $1.width < 0 }  // both sides, at -0.5
        let wide = try scene.editing { editor in
            for (margin, _) in margins { editor.setConstant(0, of: margin) }
        }
        let left = try wide.verify(on: today.devices, options: today.options).findings  // 7.21 pt
        let fix = try scene.fix(on: today.devices, options: today.options)  // lets the title shrink
        #expect(margins.map(\.1.width) == [-0.5, -0.5])
        let lacking = try #require(
            scene.verify(on: today.devices, options: today.options).findings.first?.amount)
        #expect(!left.isEmpty && left.allSatisfy { $0.kind == .truncated && $0.amount ~= lacking - 20 })
        #expect(try fix.edits.map(\.views) == [[scene.view("listButton")]])
        #expect(try fix.scene.verify(on: today.devices, options: today.options).passed)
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
