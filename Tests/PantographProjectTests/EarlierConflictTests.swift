import Pantograph
import Testing

struct EarlierConflictTests {
    /// Release 1 broke the last constraint, and so named `a` first.
    @Test(arguments: [(#"["same", "narrow", "wide"]"#, true), (#"["other"]"#, false)])
    func aConflictThatFormat1AcceptedStaysAccepted(detail: String, passes: Bool) throws {
        let project = try Project([
            "Row.json": """
            {"format": 1, "views": [{"id": "root"}, {"id": "a", "parent": "root"}, {"id": "b", "parent": "root"}],
             "constraints": [{"id": "same", "rule": "b.width == a.width"}, {"id": "narrow", "rule": "b.width == 40"},
              {"id": "wide", "rule": "a.width == 70"}]}
            """,
            ".pantograph-accepted.json": """
            {"format": 1, "accepted": [{"file": "Row.json", "scene": "root", "kind": "conflict", "severity": "error",
              "views": ["a", "b"], "detail": \(detail), "devices": ["iphone-se-1"]}]}
            """,
        ])
        let report = try project.open().check()
        #expect(report.errors.isEmpty && report.passed == passes)
    }
}
