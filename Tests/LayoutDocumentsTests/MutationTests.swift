import Foundation
import LayoutChecks
import LayoutDocuments
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import TestSupport
import Testing
import TextFiles

/// Damages sound input at random. `PANTOGRAPH_MUTATIONS` sets the number of rounds, for a longer search.
@Suite struct MutationTests {
    private static let rounds =
        ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 100
    private static let numbers = ["0", "1", "-1", "3", "999", "1e-6", "1e6", "1e9", "1e-300", "1e308"]
    private static let words = ["nan", "null", "YES", "NO", "root", "é", "`", "&", "\\", "(", "@", ""]

    @Test(arguments: ["Format1.json", "Inbox.storyboard"])
    func files(file: String) throws {
        try mutate(Array(FileAccess.read(Sample.fixtures + file))) { bytes in
            let document = try LayoutDocument(Data(bytes), file: file, wantsCanvas: !file.hasSuffix("json"))
            return document.scenes + document.canvasScenes
        }
    }

    @Test(arguments: ["a.width == root.safeArea.width * 0.5 - 8 @750", "`a`.top >= 2 * root.bottom / 3 + 16"])
    func rules(rule: String) throws {
        try mutate(Array(rule.utf8)) { bytes in
            let text = """
                {"format": 1, "views": [{"id": "root"}, {"id": "a", "parent": "root"}],
                 "constraints": [\(String(decoding: bytes, as: UTF8.self).jsonQuoted)]}
                """
            return try LayoutDocument(bytes: Array(text.utf8), file: "Rule.json").scenes
        }
    }

    @Test(arguments: ["H:|-[a(>=50@750,<=200)]-12-[b(a)]-|", "V:|-(>=gap)-[a(44)][b(==30@20)]-(8)-|"])
    func visualFormats(format: String) throws {
        try mutate(Array(format.utf8)) { bytes in
            let scene = try LayoutScene("Format") { root in
                _ = (root.addView("a"), root.addView("b"))
                root.constrain(format: String(decoding: bytes, as: UTF8.self), metrics: ["gap": 8])
            }
            return [scene]
        }
    }

    @Test func aCanvasOutOfRangeIsRefusedAtItsRoot() {
        expectError("out of range", line: 2) {
            try Sample.read(Sample.xib(Sample.root([], [], size: (375, 1e12))))
        }
    }

    /// Expects each damaged copy to be refused at a line, or to go all the way to findings.
    private func mutate(_ sound: [UInt8], read: ([UInt8]) throws -> [LayoutScene]) throws {
        var random = SeededGenerator(seed: 1)
        var (checked, refused) = (0, 0)
        for _ in 0..<Self.rounds {
            let bytes = damage(sound, using: &random)
            do {
                for scene in try read(bytes) {
                    try follow(scene, on: random.pick([.iPhoneSE1, .iPhone13ProMax.landscape]))
                    checked += 1
                }
            } catch let error as LayoutError {
                #expect(error.file != nil && error.line != nil, "\(error)")
                #expect(
                    !error.message.hasPrefix("Solving"), "\(error)\n\(String(decoding: bytes, as: UTF8.self))"
                )
                refused += 1
            }
        }
        #expect(checked > 0 && refused > 0)
    }

    private func damage(_ sound: [UInt8], using random: inout SeededGenerator) -> [UInt8] {
        func isWord(_ byte: UInt8) -> Bool { byte > 47 && byte < 58 || (byte | 32) > 96 && (byte | 32) < 123 }
        let tokens = sound.split { !isWord($0) }.map(\.indices)
        let numbers = tokens.filter { sound[$0.lowerBound] < 58 }
        var bytes = sound
        let places = (0..<random.integer(1...3)).map { _ in
            random.chance(percent: 50) ? random.pick(tokens) : random.pick(numbers)
        }
        for place in Set(places).sorted(by: { $0.lowerBound > $1.lowerBound }) {
            let number = Array(random.pick(Self.numbers).utf8)
            let others = [
                Array(sound[random.pick(tokens)]), Array(random.pick(Self.words).utf8),
                [UInt8(random.integer(1...255))],
            ]
            bytes.replaceSubrange(place, with: random.chance(percent: 50) ? number : random.pick(others))
        }
        return bytes
    }

    private func follow(_ scene: LayoutScene, on device: Device) throws {
        let text = scene.sceneFile()
        #expect((try? Sample.scene(text))?.sceneFile() == text)
        let screen = try scene.verify(.uniform(), on: [device]).screens[0]
        #expect(screen.layout.frames.allSatisfy { ($0.maxX + $0.maxY).isFinite }, "\(text)")
        #expect(!screen.findings.contains { $0.amount?.isNaN == true }, "\(text)")
        #expect(!screen.layout.svg().contains("=\"nan"), "\(text)")
    }
}
