import Foundation
import Testing
import TextFiles

@Suite struct SourceTextTests {
    @Test(arguments: ["\n", "\r\n", "\r"])
    func everyEncodingGivesTheSameText(lineEnd: String) throws {
        let plain = ["{", "", "é 😀 中", "}"].joined(separator: lineEnd)
        let marked = "\u{FEFF}" + plain
        let little = marked.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        let big = marked.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
        for bytes in [Array(plain.utf8), Array(marked.utf8), little, big] {
            let text = try SourceText(Data(bytes))
            #expect(text.bytes == Array(plain.utf8) && text.editable.data == Data(bytes))
            expectError("double quotes", line: 3) { try JSONValue.parse(text) }
        }
    }

    @Test func namesWhatIsNotText() {
        expectError("Windows-1252", line: 2) { try SourceText(Data("{\r\ncaf".utf8) + [0xE9, 0x22]) }
        expectError("no byte-order mark", line: nil) { try SourceText(Data([0x7B, 0, 0x7D, 0])) }
        expectError("damaged UTF-16", line: nil) { try SourceText(Data([0xFF, 0xFE, 0x3D, 0xD8, 0x7B, 0])) }
        expectError("binary", line: nil) { try SourceText(Data([0x7B, 0x7B, 0, 1])) }
    }
}
