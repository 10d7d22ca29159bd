import Foundation
import Testing
import TextFiles

struct UnifiedDiffTests {
    private func diff(_ old: String, _ new: String, path: String = "f") -> String {
        UnifiedDiff.text(from: EditableText(Data(old.utf8)), to: EditableText(Data(new.utf8)), path: path)
    }

    @Test func distantChangesGetAHunkEach() {
        let old = (1...12).map { "\($0)\n" }.joined()
        let new = "0\n" + old.replacing("11\n", with: "")
        #expect(
            diff(old, new)
                == "--- a/f\n+++ b/f\n@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n@@ -8,5 +9,4 @@\n 8\n 9\n 10\n-11\n 12\n"
        )
    }

    @Test func carriageReturnsStayAndAMissingLineFeedIsMarked() {
        let mark = "\n\\ No newline at end of file\n"
        #expect(diff("a\r\nb", "a\r\nc") == "--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n a\r\n-b\(mark)+c\(mark)")
    }

    @Test func aByteOrderMarkIsPartOfTheFirstLine() {
        #expect(diff("\u{FEFF}a\n", "\u{FEFF}b\n").hasSuffix("@@\n-\u{FEFF}a\n+\u{FEFF}b\n"))
    }

    @Test(arguments: [("My App/ä", "a/My App/ä\t"), ("a\n+b", #""a/a\012+b""#)])
    func aNameCannotBreakItsLine(path: String, written: String) {
        #expect(diff("a\n", "b\n", path: path).hasPrefix("--- \(written)\n+++ "))
    }
}
