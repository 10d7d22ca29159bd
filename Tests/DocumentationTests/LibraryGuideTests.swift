import Pantograph
import TestSupport
import Testing

/// The samples of `Docs/Research.md`.
struct LibraryGuideTests {
    func makeLogin() throws -> LayoutScene {
        let login = try LayoutScene("Login", designedFor: .iPhone13) { root in
            let card = root.addView("card")
            let title = card.addLabel("title", text: "Welcome back", font: .system(28))
            let signIn = card.addButton("signIn", title: "Sign in", font: .system(17))
            root.constrain {
                card.top == root.safeArea.top + 120
                card.leading == root.leading + 24
                card.trailing == root.trailing - 24
                title.top == card.top + 16
                title.leading == card.leading + 16
                signIn.top == title.bottom + 32
                signIn.leading == title.leading
                signIn.bottom == card.bottom - 16
                (signIn.width == card.width * 0.5).priority(.high)
                (signIn.height == 44).unscaled()
            }
        }
        return login
    }

    @Test func aWholeProject() throws {
        let app = try TemporaryFolder()
        try app.write(
            #"{"views": [{"id": "r"}, {"id": "a", "parent": "r", "frame": [0, 90, 350, 9]}]}"#, to: "A.json")
        let folder = app.path
        var options = RunOptions()
        options.screens = [.device(.iPhoneSE1)]
        let report = try LayoutProject(paths: [folder], options: options).check()
        let failures = report.findings.filter(report.fails)
        #expect(failures.map(\.amount) == [30])
    }

    @Test func scaleSolveAndVerify() throws {
        let login = try makeLogin()
        let policy = ScalingPolicy.classic(kFor5: 0.75, kFor8: 0.85)
        let small = try login.scaled(by: policy, for: .iPhoneSE1).solved(on: .iPhoneSE1)
        let frame = try small.frame(of: "signIn")  // 136 x 44
        let findings = try login.verify(policy, on: Device.phones).findings

        #expect(frame.size == LayoutSize(width: (320 - 48) / 2, height: 44))
        #expect(findings.contains { $0.kind == .drift && $0.views == ["card"] && $0.device == "iphone-se-1" })
    }

    /// The card starts 140 down on the SE 1 and is over 480 high, so it ends past the screen's 568.
    @Test func aPlanCuresWhatFails() throws {
        let login = try makeLogin()
        let tall = try login.editing { $0.add("title.height == 380") }
        let plan = try tall.plan(on: Device.phones)
        let proof = try tall.verify(.plan(plan.scalingPlan))

        #expect(try tall.verify().findings.filter { $0.severity == .error }.map(\.device) == ["iphone-se-1"])
        #expect(plan.verdict == .scaled && proof.passed)
        #expect(try proof.screens[0].layout.frame(of: "card").maxY <= 568)
    }

    @Test func theSolverAlone() throws {
        var system = LinearSystem()
        let width = system.addVariable("width", nonNegative: true)
        let floor = system.add(width >= 20)
        let pull = system.add((width == 0).priority(.low))
        let cap = system.add(width <= 10)
        let conflict = try system.solve().conflicts[0]  // floor and cap, 10 apart

        system.remove(cap)
        system.setConstant(30, of: floor)
        let solution = try system.solve()
        let (value, error) = (solution[width], solution.error(of: pull))  // 30 and 30
        let open = try solution.ambiguities()  // none
        let program = system.lpText()
        #expect(conflict.constraints == [floor, cap] && conflict.shortfall ~= 10)
        #expect(value ~= 30 && error ~= 30 && open.isEmpty && program.contains("width"))
    }

    @Test func fromASceneToItsRows() throws {
        let login = try makeLogin()
        let layout = try login.solved(options: LayoutOptions(solver: SolverOptions(strategy: .direct)))
        let unmet = layout.rowSources().filter { layout.solution.error(of: $0.row) > 0.001 }
        let names = unmet.map { "\(login.identifier(of: $0.view)) \($0.origin)" }  // signIn hugging, twice
        let rows = layout.solution.statistics.rows
        #expect(names == ["signIn hugging", "signIn hugging"])
        #expect(rows == 4 + 10 + 2 * 4)
        for row in layout.system.constraints() where row.priority == .required {
            #expect(row.relation == .equal)
            #expect(
                row.terms.reduce(0) { $0 + $1.coefficient * layout.solution[$1.variable] } ~= row.constant)
        }
        #expect(layout.system.variables.filter(layout.system.isNonNegative).count == 2 * 4)
    }

    @Test func plugIns() throws {
        let login = try makeLogin()
        struct Typewriter: TextMeasurer {
            func metrics(of font: TextFont) -> FontMetrics {
                FontMetrics(ascender: 0.8 * font.size, descender: 0.2 * font.size)
            }
            func advances(of text: String, in font: TextFont) -> [Double] {
                text.unicodeScalars.map { _ in 0.6 * font.size }
            }
        }
        let byHeight = ScalingPolicy(name: "by height") { screen, baseline in
            screen.size.height / baseline.size.height
        }
        let folded = Device(id: "folded", width: 280, height: 422, scale: 3)
        let wideButtons = LayoutAudit { layout, _ in
            layout.scene.views
                .filter { layout.scene.kind(of: $0) == .button && layout.frames[$0.index].width < 150 }
                .map { Finding("narrow", severity: .warning, views: [$0], in: layout, message: "Widen it.") }
        }
        let options = VerificationOptions(
            layout: LayoutOptions(measurer: Typewriter()), audits: [wideButtons])
        let result = try login.verify(byHeight, on: [folded], options: options)
        #expect(try result.screens[0].layout.exact("title") ~= [8, 8, 101, 14])
        #expect(result.findings.filter { $0.kind == "narrow" }.map(\.views) == [["signIn"]])
    }
}
