import Foundation
import Pantograph
import TestSupport
import Testing

/// What is not understood, or does not end, costs one class, and never gives an error.
struct UnknownCodeTests {
    private static let rounds =
        ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 25
    private static let place = "box.snp.makeConstraints { $0.top.left.equalTo(60); $0.size.equalTo(300) }"

    @Test(arguments: [
        ("box.heightAnchor.constraint(equalToConstant: Remote.height).isActive = true", "#Preview"),
        ("box.pin.all()", "library"), ("Animator.place(box)", "no source"),
        ("let = = 1", "could not be read"),
        ("while true { box.tag += 1 }", "1000000 steps"), ("func again() { again() }; again()", "100 calls"),
        ("var all = [box]; while true { all += all }", "10000 elements"),
        ("var text = \"a\"; while true { text += text }", "100000 bytes"),
    ])
    func aClassIsPartialAtTheLineWithARemedy(line: String, words: String) throws {
        let app = try CodeApp(
            "\n" + line, others: ["Sound.swift": "class Sound: UIView { init() { addSubview(UISwitch()) } }"])
        let entries = try app.open().solve().coverage.entries
        #expect(entries.map { "\($0.name) \($0.status) \($0.line)" } == ["Home partial 4", "Sound whole 1"])
        #expect(entries[0].reason?.contains(words) == true)
    }

    @Test(arguments: [
        "Analytics.track(\"home\")", "box.layer.shadowOpacity = Theme.shadow", "title.textColor = Theme.ink",
        "title.text = model.name",
        "box.transform = CGAffineTransform(rotationAngle: angle)",
        "NotificationCenter.default.addObserver(self, selector: #selector(go), name: .x, object: nil)",
    ])
    func whatMovesNoFrameLeavesItWhole(line: String) throws {
        #expect(try CodeApp(line).entry().status == .whole)
    }

    /// The box ends 40 pt past the right edge of the SE 1.
    @Test(arguments: [
        ("", "error"), ("other.topAnchor.constraint(equalTo: box.bottomAnchor).isActive = true", "error"),
        ("other.leftAnchor.constraint(equalTo: box.rightAnchor).isActive = true", "warning"),
    ])
    func anUnknownExcusesOnlyAFaultOnItsAxis(line: String, severity: String) throws {
        #expect(
            try CodeApp(Self.place + "\n" + line).open(on: .iPhoneSE1).check().faults == [
                "\(severity) offscreen box"
            ])
    }

    @Test func codeReachesNoFile() throws {
        let folder = try TemporaryFolder(["secret": Data("1234567".utf8)])
        let app = try CodeApp(
            """
            try? FileManager.default.removeItem(atPath: "\(folder.path)/secret")
            try? "x".write(toFile: "\(folder.path)/made", atomically: true, encoding: .utf8)
            box.frame.size.width = CGFloat(Int(try! String(contentsOfFile: "\(folder.path)/secret"))!)
            """)
        #expect(try app.frames()["box"]?[2] != 1_234_567)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["secret"])
    }

    /// Swaps, drops and repeats words of sound code. `PANTOGRAPH_MUTATIONS` sets the number of rounds, for a longer search.
    @Test func damagedCodeGivesAReport() throws {
        let sound = try String(
            contentsOf: SameFramesTests.folder.appending(path: "WrittenScreens.swift"), encoding: .utf8)
        let words = sound.matches(of: /\w+|\s+|./).map { String($0.output) }
        let extremes = ["1e308", "-1", "0", "nil", "self", ".nan", "9223372036854775807"]
        var (random, checked) = (SeededGenerator(seed: 1), 0)
        for _ in 0..<Self.rounds {
            var damaged = words
            for _ in 0..<random.integer(1...30) {
                let choices = [random.pick(words), random.pick(extremes), ""]
                damaged[random.integer(0...words.count - 1)] = random.pick(choices)
            }
            let report = try CodeApp(["A.swift": damaged.joined()]).open().check()
            #expect(report.coverage.entries.allSatisfy { ($0.status == .whole) == ($0.reason == nil) })
            checked += report.coverage.checkedCount
        }
        #expect(checked > Self.rounds)
    }
}
