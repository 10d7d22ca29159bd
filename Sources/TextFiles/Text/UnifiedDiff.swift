import Foundation

/// The difference between two texts, in the form that `git apply` and `patch -p1` read.
package enum UnifiedDiff {
    private static var context: Int { 3 }

    package static func text(from old: EditableText, to new: EditableText, path: String) -> String {
        let rows = rows(from: lines(of: old), to: lines(of: new))
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].sign != " " {
            let around = max(0, index - context)..<min(rows.count, index + context + 1)
            let joined = hunks.last.map { $0.upperBound >= around.lowerBound } == true ? hunks.popLast() : nil
            hunks.append((joined ?? around).lowerBound..<around.upperBound)
        }
        var text = "--- \(name("a/" + path))\n+++ \(name("b/" + path))\n"
        for hunk in hunks {
            func span(without sign: String) -> String {
                "\(rows[..<hunk.lowerBound].count { $0.sign != sign } + 1),\(rows[hunk].count { $0.sign != sign })"
            }
            text += "@@ -\(span(without: "+")) +\(span(without: "-")) @@\n"
            for (sign, line) in rows[hunk] {
                text += sign + String(decoding: line, as: UTF8.self)
                if line.last != 10 { text += "\n\\ No newline at end of file\n" }
            }
        }
        return text
    }

    /// Each with its line feed, and the first with the byte-order mark that a patch must match.
    private static func lines(of text: EditableText) -> [ArraySlice<UInt8>] {
        let bytes = text.isUTF8 ? Array(text.data) : text.bytes
        return bytes.split(separator: 10, omittingEmptySubsequences: false)
            .map { bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)] }.filter { !$0.isEmpty }
    }

    private static func rows(from old: [ArraySlice<UInt8>], to new: [ArraySlice<UInt8>]) -> [(
        sign: String, line: ArraySlice<UInt8>
    )] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var rows: [(String, ArraySlice<UInt8>)] = []
        var (left, right) = (0, 0)
        while left < old.count || right < new.count {
            let sign = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
            rows.append((sign, sign == "+" ? new[right] : old[left]))
            if sign != "+" { left += 1 }
            if sign != "-" { right += 1 }
        }
        return rows
    }

    /// A path as git writes it: ended by a tab if it has a space, and quoted if it could break the line.
    private static func name(_ path: String) -> String {
        func isPlain(_ byte: UInt8) -> Bool { byte >= 32 && byte != 127 && !"\"\\".utf8.contains(byte) }
        guard !path.utf8.allSatisfy(isPlain) else { return path.contains(" ") ? path + "\t" : path }
        let escaped = path.utf8.flatMap { isPlain($0) ? [$0] : Array(String(format: "\\%03o", $0).utf8) }
        return "\"\(String(decoding: escaped, as: UTF8.self))\""
    }
}
