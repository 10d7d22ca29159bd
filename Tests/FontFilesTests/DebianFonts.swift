import Foundation

/// Real font files to measure with.
enum DebianFonts {
    /// Where Debian's fonts-dejavu-core puts its files.
    static let dejaVu = "/usr/share/fonts/truetype/dejavu"
    static var hasDejaVu: Bool { FileManager.default.fileExists(atPath: dejaVu + "/DejaVuSans.ttf") }

    static func font(_ name: String) throws -> Data {
        try Data(contentsOf: URL(fileURLWithPath: "\(dejaVu)/\(name).ttf"))
    }

    /// A font with one more table, given as 16-bit words.
    static func adding(_ tag: String, words: [Int], to data: Data) -> Data {
        var font = Array(data)
        let end = 12 + 16 * Int(font[5])
        var entries = stride(from: 12, to: end, by: 16).map { start in
            let offset = font[start + 8..<start + 12].reduce(0) { $0 << 8 | Int($1) }
            return font[start..<start + 8] + bytes(offset + 16) + font[start + 12..<start + 16]
        }
        entries.append((Array(tag.utf8) + bytes(0) + bytes(font.count + 16) + bytes(2 * words.count))[...])
        font[5] += 1
        font.replaceSubrange(12..<end, with: entries.sorted { $0.lexicographicallyPrecedes($1) }.joined())
        return Data(font + words.flatMap { bytes($0).suffix(2) })
    }

    private static func bytes(_ value: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) }
    }

    /// Packs fonts into a TrueType collection, whose table offsets count from the start of the file.
    static func collection(of fonts: [Data]) -> Data {
        var header = Array("ttcf".utf8) + bytes(0x10000) + bytes(fonts.count)
        var body: [UInt8] = []
        for var font in fonts.map(Array.init) {
            let start = 12 + 4 * fonts.count + body.count
            for table in 0..<Int(font[5]) {
                let field = 20 + 16 * table..<24 + 16 * table
                font.replaceSubrange(field, with: bytes(start + font[field].reduce(0) { $0 << 8 | Int($1) }))
            }
            header += bytes(start)
            body += font
        }
        return Data(header + body)
    }
}
