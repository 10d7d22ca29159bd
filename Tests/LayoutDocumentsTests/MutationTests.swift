import DocumentSyntax
import Foundation
import LayoutDocuments
import LayoutEngine
import LayoutModel
import Testing

/// Damages sound files at random. `PANTOGRAPH_MUTATIONS` sets the number of rounds, for a longer search.
@Suite struct MutationTests {
    private struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return state ^ (state >> 32)
        }
    }

    private static let rounds =
        ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 150
    private static let words = [
        "0", "-1", "1e9", "1e-300", "1e308", "nan", "null", "YES", "NO", "root", "é", "`", "&", "\\", "",
    ]

    @Test(arguments: ["Format1.json", "Inbox.storyboard"])
    func aDamagedFileIsRefusedAtALineOrWritesBackAndSolves(file: String) throws {
        let sound = try FileAccess.read(Sample.fixtures + file)
        func isWord(_ byte: UInt8) -> Bool { byte > 47 && byte < 58 || (byte | 32) > 96 && (byte | 32) < 123 }
        let tokens = sound.split { !isWord($0) }.map(\.indices)
        let numbers = tokens.filter { sound[$0.lowerBound] < 58 }
        var random = Generator(state: 1)
        var (read, refused) = (0, 0)
        for _ in 0..<Self.rounds {
            var bytes = sound
            let places = (0..<Int.random(in: 1...3, using: &random)).compactMap { _ in
                (Bool.random(using: &random) ? tokens : numbers).randomElement(using: &random)
            }
            for place in Set(places).sorted(by: { $0.lowerBound > $1.lowerBound }) {
                let other = tokens.randomElement(using: &random).map { Array(sound[$0]) } ?? []
                let word = Array((Self.words.randomElement(using: &random) ?? "").utf8)
                bytes.replaceSubrange(
                    place,
                    with: [other, word, word, [.random(in: 1...255, using: &random)]].randomElement(
                        using: &random) ?? [])
            }
            let document: LayoutDocument
            do { document = try LayoutDocument(bytes: bytes, file: file, wantsCanvas: true) } catch {
                #expect(error.file == file && error.line != nil, "\(error)")
                refused += 1
                continue
            }
            read += 1
            for scene in document.scenes + (file.hasSuffix("json") ? [] : document.canvasScenes) {
                let text = scene.sceneFile()
                #expect(try Sample.scene(text).identifiers == scene.identifiers)
                let frames = (try? scene.solved().exactFrames) ?? []
                #expect(frames.allSatisfy { ($0.maxX + $0.maxY).isFinite }, "\(text)")
            }
        }
        #expect(read > 0 && refused > 0)
    }
}
