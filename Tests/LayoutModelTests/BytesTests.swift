import LayoutModel
import TestSupport
import Testing

struct BytesTests {
    @Test func aTableAnswersAsADictionaryDoes() {
        var random = SeededGenerator(seed: 1)
        let parts = [
            "a", "b", "1", "2", "\0", "K", "\u{212A}", ";", "\u{37E}", "é", "e\u{301}", "a long stretch",
        ]
        var (table, dictionary) = (NameTable(), [String: Int32]())
        func name() -> String {
            (0..<random.integer(0...4)).map { _ in parts[random.integer(0...parts.count - 1)] }.joined()
        }
        for index in Int32(0)..<5000 {
            let (added, asked) = (name(), name())
            #expect(table[asked] == dictionary[asked])
            let value = random.chance(percent: 80) ? index : nil
            #expect(table.updateValue(value, forKey: added) == dictionary[added])
            dictionary[added] = value
        }
        func halve(_ index: Int32) -> Int32? { index % 2 == 0 ? index / 2 : nil }
        let halved = table.compactMapValues(halve)
        #expect(table.count == dictionary.count && halved.count == dictionary.compactMapValues(halve).count)
        #expect(dictionary.allSatisfy { halved[$0.key] == halve($0.value) })
    }

    @Test func noOtherScalarIsEqualToASCII() {
        let ascii = Set((0..<128).map { String(Unicode.Scalar(UInt8($0))) })
        let twins = (UInt32(128)..<0x20000).compactMap(Unicode.Scalar.init).filter {
            ascii.contains(String($0))
        }
        #expect(twins == ["\u{37E}", "\u{1FEF}", "\u{212A}"])
    }

    @Test func aListGivesItsStringsBack() {
        let strings = ["", "logo.top == root.top + 16", "é", ""]
        var list = StringList()
        for string in strings { list.append(string) }
        #expect(Array(list) == strings)
    }
}
