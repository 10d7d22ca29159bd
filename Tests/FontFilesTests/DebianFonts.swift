import Foundation

/// Real font files to measure with.
enum DebianFonts {
    /// Where Debian's fonts-dejavu-core puts its files.
    static let dejaVu = "/usr/share/fonts/truetype/dejavu"
    static var hasDejaVu: Bool { FileManager.default.fileExists(atPath: dejaVu + "/DejaVuSans.ttf") }

    static func font(_ name: String) throws -> Data {
        try Data(contentsOf: URL(fileURLWithPath: "\(dejaVu)/\(name).ttf"))
    }

    /// Packs fonts into a TrueType collection, whose table offsets count from the start of the file.
    static func collection(of fonts: [Data]) -> Data {
        func bytes(_ value: Int) -> [UInt8] { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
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
