import LayoutModel
import TextFiles

/// Tells a scene file from other JSON, by the keys of its outermost object.
///
/// A scene has three marks: a number under `"format"`, a list under `"views"` and a list under `"constraints"`. A file
/// is a scene if it has two of them, or one of them and no key that scenes lack. The keys are read in spite of any
/// fault in the syntax, so a damaged scene is still a scene, and its damage is an error.
struct SceneMarks {
    private var marks: Set<String> = []
    /// The first key that scenes lack.
    private var strangeKey: String?

    var isScene: Bool { marks.count >= (strangeKey == nil ? 1 : 2) }

    /// For a file with a mark, the key that it may have misspelt, in words.
    var misspelling: String? {
        guard !marks.isEmpty, let strangeKey,
            let meant = Spelling.nearest(to: strangeKey, among: SceneFileReader.keys)
        else { return nil }
        return "It has the key \(strangeKey.quoted). Did you mean \(meant.quoted)?"
    }

    init(in text: EditableText) {
        var cursor = TextCursor(salvaging: text)
        // The brackets that are open, those where a conflict began, and the last word or string.
        var (open, atConflict): ([Unicode.Scalar], [Unicode.Scalar]) = ([], [])
        var (word, hasKey) = (0..<0, false)
        while !cursor.isAtEnd, marks.count < 2, open.first != "[", open.count <= Limits.nesting {
            let (start, sign) = (cursor.index, Unicode.Scalar(cursor.byte))
            switch sign {
            case "\"":
                cursor.skipString(endsWithLine: true)
                word = start..<cursor.index
                continue
            case "a"..."z", "A"..."Z":
                while cursor.byte.isLetter { cursor.index += 1 }
                word = start..<cursor.index
                continue
            // A comment, or a marker of a merge. Both sides of a conflict start inside the same brackets.
            case "/" where cursor.sees("//"), "<", "=", "|", ">":
                if sign == "<" { atConflict = open } else if cursor.sees("=======") { open = atConflict }
                cursor.skipLine()
                continue
            // Before the first key, any bracket but the outermost is a stray one.
            case "{", "[": if open.isEmpty || hasKey { open.append(sign) }
            // A list's bracket outranks a brace, so that a fault inside a list stays inside it.
            case "}": if open.last == "{" { open.removeLast() }
            case "]": if let list = open.lastIndex(of: "[") { open.removeSubrange(list...) }
            case ":" where open.count <= 1:
                cursor.index += 1
                cursor.skipSpace()
                add(Self.key(spelled: cursor.bytes[word]), before: cursor.byte)
                (word, hasKey) = (0..<0, true)
                continue
            default: break
            }
            cursor.index += 1
        }
    }

    private static func key(spelled bytes: ArraySlice<UInt8>) -> String {
        let unescaped = bytes.contains(UInt8(ascii: "\\")) ? try? JSONValue.parse(bytes).string("") : nil
        return unescaped ?? String(decoding: bytes.filter { $0 != UInt8(ascii: "\"") }, as: UTF8.self)
    }

    private mutating func add(_ key: String, before value: UInt8) {
        switch key {
        case "format" where value.isDigit, "views" where value == UInt8(ascii: "["),
            "constraints" where value == UInt8(ascii: "["):
            marks.insert(key)
        default: if !SceneFileReader.keys.contains(key) { strangeKey = strangeKey ?? key }
        }
    }
}
