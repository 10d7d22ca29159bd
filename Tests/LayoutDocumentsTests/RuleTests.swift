import LayoutModel
import Testing

@Suite struct RuleTests {
    private func scene(_ rule: String) throws -> LayoutScene {
        try Sample.scene(
            """
            {"format": 1, "views": [{"id": "a"}, {"id": "logo", "parent": "a"}, {"id": "é-`1", "parent": "a"}],
             "constraints": ["\(rule)"]}
            """)
    }

    @Test(arguments: [
        "logo.width == a.width * 0.5 - 8", "logo.width=a.width*.5-8", "logo.width == 0.5 * a.width - 8 @1000",
        "logo.width == a.width / 2 + -8", "  logo . width = -8 + a.width*1/2 @ required",
        "logo.width == a.width * 1:2 - 8e0",
        "a.width * 0.5 - 8 == logo.width", "logo.width\u{A0}== a.width × 0.5 − 8",
        "`logo`.width == `a`.width / 2 - 10 + 2",
    ])
    func spellingsOfOneRule(rule: String) throws {
        let scene = try scene(rule)
        #expect(scene.rule(scene.constraintRecords[0]) == "logo.width == a.width * 0.5 - 8")
        #expect(scene.constraintName(0) == rule)
    }

    @Test(arguments: [
        ("44 <= logo.height @high", "logo.height >= 44 @750"),
        ("logo.height ≤ 1e2@999.5", "logo.height <= 100 @999.5"),
        ("logo.leading == a.leadingMargin", "logo.leading == a.margins.leading"),
        ("logo.top >= a.safeAreaLayoutGuide.top", "logo.top >= a.safeArea.top"),
        ("`é-``1`.baseline == logo.top", "`é-``1`.lastBaseline == logo.top"),
    ])
    func otherForms(rule: String, meaning: String) throws {
        let scene = try scene(rule)
        #expect(scene.rule(scene.constraintRecords[0]) == meaning)
    }

    @Test(arguments: [
        ("lgo.top == a.top", "unknown view 'lgo'. Did you mean 'logo'?"),
        ("logo.widht == 4", "unknown attribute 'widht'. Did you mean 'width'?"),
        ("logo.top == a.safearea.top", "Did you mean 'safeArea'?"),
        ("logo.width == a.width * 0,5", "decimal comma"),
        ("logo.width == a.width / 0", "divides by zero"), ("logo.width == NaN", "not finite"),
        ("logo.width == a.width * inf", "not finite"), ("logo.width == 1e999", "not finite"),
        ("logo.width == 1e10", "out of range"), ("logo.width == 4 @1001", "Use 1 to 1000"),
        ("logo.width == 4 @0", "Use 1 to 1000"), ("logo.top == a.leading", "horizontal position"),
        ("logo.width == a.top", "a length cannot"), ("logo.left == a.leading", "left and right"),
        ("logo.top == 4", "bare number"), ("logo.top == a.content.top", "no scroll view"),
        ("logo.width < 4", "'<='"), ("logo.width == 44pt", "no unit"), ("my-logo.top == a.top", "backticks"),
        ("`logo.top == a.top", "never closes"), ("logo.width == a.width + a.height", "two attributes"),
        ("logo.width == a.width * a.height", "two attributes"),
        ("logo.width + 1 == a.width + 2", "lone attribute"),
        ("logo.width ==", "at its end"), ("", "at its end"),
    ])
    func namesTheCause(rule: String, words: String) {
        expectError(words, line: 2) { try scene(rule) }
    }
}
