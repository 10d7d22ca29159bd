import ConflictLogs
import Foundation
import LayoutModel
import TestSupport
import Testing

struct DamageTests {
    private static let log = Logs.cell()

    private static func changing(_ pairs: (String, String)...) -> String {
        pairs.reduce(log) { $0.replacingOccurrences(of: $1.0, with: $1.1) }
    }

    private static func eachLine(_ change: (Substring) -> String) -> String {
        log.split(separator: "\n").map(change).joined(separator: "\n")
    }

    private static func wrapped(at width: Int) -> String {
        eachLine { $0.enumerated().map { ($0 > 0 && $0 % width == 0 ? "\n" : "") + String($1) }.joined() }
    }

    @Test(arguments: [
        changing(("<", "\\<"), (">", "\\>"), ("[", "\\[")),
        changing(("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")),
        eachLine { "**\($0.replacingOccurrences(of: "-(12)-", with: "~~(12)~~"))**\n" },
        changing(("\n", " ")),
        changing(("\"", "")), changing(("\"", ""), (",\n", "\n")), "\u{FEFF}" + changing(("\n", "\r\n")),
        changing(("\n", "\\n"), ("\"", "\\\"")), eachLine { "> \($0)" }, eachLine { "\t\($0)" },
        changing(("'", "’"), ("   ", "\u{A0} ")), changing((Logs.header + "(\n", "")),
        changing(("Will attempt to recover by breaking", "Se intentará romper"), (":", "："), ("(", "（")),
        changing(("   (active", "\n(active"), (" >= ", "\n>= ")), wrapped(at: 40), wrapped(at: 53),
        wrapped(at: 61),
    ])
    func damageThatLosesNothingChangesNothing(_ text: String) throws {
        let log = try ConflictLog(text)
        #expect(log.conflicts.map(\.ids) == [["0x1", "0x2", "0x3", "0x4"]] && log.unreadLines == [])
        #expect(log.conflicts.first?.misses(by: 80) == true && log.conflicts.first?.broken == "0x2")
    }

    /// A cut number must not be read as a smaller one.
    @Test func aLogCutAnywhereIsProvedRightOrNotAtAll() {
        let cuts = Self.log.indices.flatMap { [Self.log[..<$0], Self.log[$0...]] }
        let conflicts = cuts.flatMap { (try? ConflictLog(String($0)))?.conflicts ?? [] }
        #expect(conflicts.contains { $0.isProved } && conflicts.contains { !$0.isProved })
        #expect(conflicts.allSatisfy { !$0.isProved || $0.misses(by: 80) })
    }

    @Test func aDamagedEntryIsNamedByItsLine() throws {
        let log = try ConflictLog(Self.changing((".bottom - 18", ".unten - 18")))
        #expect(log.unreadLines == [5] && log.conflicts.count == 1)
        #expect(log.conflicts[0].message.contains("1 more constraint could not be read"))
    }

    @Test(arguments: [
        ("", "holds no constraint"), (Logs.header + "(\n\"\",\n\"\"\n)", "web page"),
        (Logs.header + "<private>", "<private>"), ("<\0N\0S\0", "UTF-16"),
        ("<NSLayoutConstraint:0x1 UIView:0xa.width == 2", "cut short"),
    ])
    func textWithNoConstraintIsRefusedWithItsCause(text: String, cause: String) {
        #expect(#expect(throws: LayoutError.self) { try ConflictLog(text) }?.message.contains(cause) == true)
    }

    @Test func aListPastTheLimitIsRefused() {
        let text = Logs.log((0...500).map { "UIView:0xa.width >= \($0)" })
        #expect(#expect(throws: LayoutError.self) { try ConflictLog(text) }?.kind == .limit)
    }

    @Test func aConsoleGivesEachConflictOnce() throws {
        let noise = "12:00:01 Shop[1:2] loaded <Shop.Cart: 0x99> (3 items)\n"
        let console = [Logs.cell("0xc0"), Logs.cell("0xd0", height: 60), Logs.cell("0xe0")].joined(
            separator: noise)
        let conflicts = try ConflictLog(noise + console).conflicts
        #expect(conflicts.map(\.count) == [2, 1] && conflicts.map(\.line) == [4, 15])
        #expect(conflicts[0].misses(by: 80) && conflicts[1].misses(by: 120))
    }

    @Test func twoListsAreNeverReadAsOne() throws {
        let lists = [
            "<NSLayoutConstraint:0x1 H:[UIView:0xa(1)]>", "<NSLayoutConstraint:0x2 H:[UIView:0xa(2)]>",
        ]
        for text in [lists.map { "(\n\($0)\n)" }, lists.map { Logs.header + $0 }] {
            #expect(
                try ConflictLog(text.joined(separator: "\n")).conflicts.map(\.isProved) == [false, false])
        }
    }

    @Test func aMutatedLogGivesARefusalOrAFiniteAmount() {
        var random = SeededGenerator(seed: 1)
        var proved = 0
        let rounds = ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 500
        for _ in 0..<rounds {
            var bytes = Array(Self.log.utf8)
            for _ in 0..<random.integer(1...4) {
                let start = random.integer(0...bytes.count - 9)
                let piece = random.pick(["", "\n", "'", ">", "<", ")", "e308", "-", "|", " * 0", "é", ":"])
                bytes.replaceSubrange(start..<start + random.integer(0...8), with: piece.utf8)
            }
            let amounts = (try? ConflictLog(String(decoding: bytes, as: UTF8.self)))?.conflicts.compactMap(
                \.amount)
            #expect(amounts?.allSatisfy { $0.isFinite && $0 > 0 } != false)
            proved += amounts?.count ?? 0
        }
        #expect(proved > 0)
    }
}
