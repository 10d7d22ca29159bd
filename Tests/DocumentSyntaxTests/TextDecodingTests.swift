import DocumentSyntax
import Testing

@Suite struct TextDecodingTests {
    @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
    func everyEncodingGivesTheSameText(lineEnd: String, mark: String) throws {
        let saved = mark + ["{", "", "é 😀 中", "}"].joined(separator: lineEnd)
        let little = saved.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        let big = saved.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
        for bytes in [Array(saved.utf8), little, big] {
            #expect(try TextDecoding.utf8(bytes) == Array("{\n\né 😀 中\n}".utf8))
        }
    }

    @Test func namesWhatIsNotText() {
        expectError("Windows-1252", line: 2) { try TextDecoding.utf8(Array("{\r\ncaf".utf8) + [0xE9, 0x22]) }
        expectError("cut short", line: 2) { try TextDecoding.utf8([0xFF, 0xFE, 0x7B, 0, 10, 0, 0x7D]) }
        expectError("damaged", line: 1) { try TextDecoding.utf8([0xFF, 0xFE, 0x3D, 0xD8, 0x7B, 0]) }
        expectError("binary", line: nil) { try TextDecoding.utf8([0x7B, 0x7B, 0, 1]) }
    }
}
