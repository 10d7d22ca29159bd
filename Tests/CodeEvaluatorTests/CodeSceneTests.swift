import Foundation
import Pantograph
import Testing

/// What the commands make of scenes that code builds.
struct CodeSceneTests {
    /// A label 100 pt wide, which has room for "Go" and not for the German.
    private static let narrow = "title.snp.makeConstraints { $0.top.left.equalTo(60); $0.width.equalTo(100) }"
    private static let tables = [
        "en.lproj/Localizable.strings": #""go" = "Go";"#,
        "de.lproj/Localizable.strings": #""go" = "Mit einem anderen Konto fortfahren";"#,
        "Words.swift":
            #"enum Words { static var go: String { "go".translated } }; extension String { var translated: String { NSLocalizedString(self, comment: "") } }"#,
    ]
    /// A chip with 12 pt at each side of its label, which fits by itself.
    private static let chip = """
        class Chip: UIView { let label = UILabel()
            init(text: String) { super.init(frame: .zero); label.text = text; addSubview(label)
                label.snp.makeConstraints { $0.edges.equalToSuperview().inset(12) } } }
        """

    @Test func aTranslationIsFoundThroughTheAppsOwnWrappers() throws {
        let report = try CodeApp(Self.narrow + "\ntitle.text = Words.go", others: Self.tables).open().check()
        #expect(report.faults == ["error truncated title"] && report.findings.last?.languages == ["de"])
    }

    @Test func codeThatMeasuresATranslationMakesRoomForIt() throws {
        let body =
            "title.text = Words.go\ntitle.snp.makeConstraints { $0.top.left.equalTo(60); $0.width.equalTo(title.intrinsicContentSize.width) }"
        let app = try CodeApp(body, others: Self.tables)
        #expect(try app.open().check().faults == [])
        let german = try app.open { ($0.languages, $0.snapshots) = (["de"], app.folder.path + "/Snapshots") }
        _ = try german.record()
        #expect(try german.check().faults == [])
    }

    @Test func aFindingIsAtTheLineThatCallsAHelper() throws {
        let helper =
            "extension UIView {\n\n\n\n\n\n\nfunc fix(width: CGFloat) { widthAnchor.constraint(equalToConstant: width).isActive = true } }"
        let app = try CodeApp(
            "box.snp.makeConstraints { $0.top.left.height.equalTo(60) }\nbox.fix(width: 10)\nbox.fix(width: 20)",
            others: ["Helper.swift": helper])
        let conflict = try #require(try app.open().check().findings.first { $0.kind == .conflict })
        #expect(
            conflict.file?.hasSuffix("Home.swift") == true && [4, 5].contains(conflict.line)
                && conflict.amount == 10)
    }

    @Test func aFaultOfAnotherStateIsAWarningThatNamesIt() throws {
        let members =
            #"func configure(with model: Model) { title.text = model.isPro ? "A title that is far too long for it" : "Go" }"#
        let report = try CodeApp(Self.narrow, members: members).open(on: .iPhoneSE1).check()
        #expect(
            report.faults == ["warning truncated title"]
                && report.findings.last?.message.contains("'model.isPro' is true") == true)
    }

    @Test func aHiddenViewThatAHandlerShowsIsStillRead() throws {
        let app = try CodeApp(
            Self.narrow + "\ntitle.text = Words.go; title.isHidden = true",
            members: "@objc func tap() { title.isHidden = false }", others: Self.tables)
        #expect(try app.open(on: .iPhoneSE1).check().faults == ["warning truncated title"])
    }

    @Test(
        arguments: [
            (".fixedLayout(width: 200, height: 80)", [0, 0, 200, 80]),
            (".sizeThatFitsLayout", [0, 0, 24, 24]),
        ] as [(String, [Double])])
    func aPreviewGivesArgumentsAndASize(traits: String, frame: [Double]) throws {
        let app = try CodeApp([
            "Chip.swift": Self.chip + "\n#Preview(\"Empty\", traits: \(traits)) { Chip(text: \"\") }"
        ])
        #expect(try app.frames(of: "Empty")["Empty"] == frame)
    }

    @Test func aComponentThatIsNamedIsCheckedInsideItsHost() throws {
        let body = """
            view.addSubview(chip); chip.snp.makeConstraints { $0.top.left.equalTo(60); $0.width.equalTo(60) }
            box.frame = CGRect(x: 380, y: 300, width: 50, height: 50)
            """
        let app = try CodeApp(
            body, members: #"let chip = Chip(text: "Recommended")"#, others: ["Chip.swift": Self.chip])
        #expect(try app.open("Chip.swift").check().faults == ["error truncated chip.label"])
        #expect(
            try app.open().check().faults.sorted() == ["error offscreen box", "error truncated chip.label"])
    }

    @Test func aControllerThatCanOnlyBeEmbeddedTakesItsOwnHeight() throws {
        let app = try CodeApp(
            "box.snp.makeConstraints { $0.edges.equalToSuperview(); $0.height.equalTo(100) }")
        #expect(try app.frames()["Home"] == [0, 0, 390, 100] && app.open().check().faults == [])
    }

    @Test func longDataSqueezesAnIconThatResistsNoMore() throws {
        let body = """
            title.text = model.name; icon.image = UIGraphicsImageRenderer(size: CGSize(width: 30, height: 30)).image { _ in }
            view.addSubview(icon); title.snp.makeConstraints { $0.top.left.equalTo(60) }
            icon.snp.makeConstraints { $0.top.equalTo(60); $0.left.equalTo(title.snp.right); $0.right.lessThanOrEqualToSuperview() }
            """
        func faults(_ line: String) throws -> [[String]] {
            try CodeApp(body + "\n" + line, members: "let icon = UIImageView()").open { $0.isStressed = true }
                .check().findings
                .filter { $0.severity != .note }.map(\.views)
        }
        #expect(try faults("").map(\.first) == ["icon"])
        #expect(try faults("icon.setContentCompressionResistancePriority(.required, for: .horizontal)") == [])
    }

    /// The SE 1 is 320 / 390 as wide as the baseline.
    @Test(arguments: [nil, RunOptions.Scale.uniform]) func anAppThatScalesItselfIsScaledOnce(
        scale: RunOptions.Scale?
    ) throws {
        let recipe =
            "extension UIView { func scale() { constraints.forEach { $0.constant *= UIScreen.main.bounds.width / 390 }; subviews.forEach { $0.scale() } } }"
        let app = try CodeApp(
            "box.snp.makeConstraints { $0.top.left.equalTo(0); $0.size.equalTo(195) }; view.scale()",
            others: ["Scale.swift": recipe])
        let views = try app.open(on: .iPhoneSE1) { $0.scale = scale }.solve().scenes[0].screens[0].views
        #expect(views?.first { $0.id == "box" }?.frame.width == 160)
    }

    /// The box is 370 pt from the left edge to its right, which the SE 1 lacks.
    @Test func planAndSweepSeeTheScene() throws {
        let project = try CodeApp("box.snp.makeConstraints { $0.top.left.equalTo(70); $0.size.equalTo(300) }")
            .open(on: .iPhoneSE1)
        #expect(try project.plan().scenes.map(\.verdict) == [.scaled])
        #expect(try project.sweep().scenes.first?.holds.first?.lowerBound == 370)
    }

    @Test func aSnapshotNoticesAChangeInAConstant() throws {
        let app = try CodeApp(
            "box.frame = CGRect(x: 60, y: 60, width: side, height: 9)",
            others: ["Side.swift": "let side = 10.0"])
        let project = try app.open { $0.snapshots = app.folder.path + "/Snapshots" }
        _ = try project.record()
        #expect(try project.check().passed)
        try app.folder.write("let side = 12.0", to: "Side.swift")
        #expect(try project.check().faults == ["error snapshot box"])
    }
}
