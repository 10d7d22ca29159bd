import LayoutModel

/// Finds the entries in a console's text, and sorts them into one list for each conflict.
///
/// The header, the brackets and the recovery line may each be missing, so it looks for entries, and asks of the
/// text between two of them only whether it ends a list.
struct LogScanner {
    /// The most entries in one list.
    static let listLimit = 500
    /// The most bytes in one entry.
    private static let entryLimit = 2000
    /// Each break in a wrapped entry may stand for a space or for nothing. Up to this many are tried both ways.
    private static let breakLimit = 5

    private(set) var lists: [EntryList] = []
    /// The lines of the entries that could not be read.
    private(set) var unreadLines: [Int] = []

    private let bytes: [UInt8]
    private var line = 1
    /// Whether the last list can take more entries.
    private var isOpen = false
    private var usesCommas = false

    init(_ text: String) throws(LayoutError) {
        bytes = PastedText.repaired(text)
        let starts = bytes.indices.filter(startsEntry)
        var (counted, gapStart) = (0, 0)
        for (start, next) in zip(starts, starts.dropFirst() + [bytes.count]) {
            line += bytes[counted..<start].count { $0 == "\n" }
            counted = start
            let (entry, end) = read(bytes[start + 1..<next].prefix(Self.entryLimit))
            place(entry, after: Gap(bytes[gapStart..<start]))
            gapStart = end
            guard let list = lists.last, list.entries.count > Self.listLimit else { continue }
            throw LayoutError(
                .limit,
                "This list has more than \(Self.listLimit) constraints. Paste only what UIKit logged.",
                line: list.line)
        }
    }

    /// Whether `<SomeConstraint:` starts here.
    private func startsEntry(at index: Int) -> Bool {
        guard bytes[index] == "<" else { return false }
        let name = bytes[(index + 1)...].prefix(100).prefix { $0 != ":" && $0 != "<" && $0 != ">" }
        return name.endIndex < bytes.count && bytes[name.endIndex] == ":"
            && name.filter { $0 > 32 }.reversed().starts(with: "Constraint".utf8.reversed())
    }

    /// The entry at the start of some text, and the place after it.
    private func read(_ text: ArraySlice<UInt8>) -> (entry: LogEntry?, end: Int) {
        let ends = text.indices.lazy.filter { text[$0] == ">" && text[($0 + 1)...].first != "=" }.prefix(4)
        let found = ends.firstResult { end in
            Self.unwrapped(text[..<end]).firstResult { EntryParser.entry($0[...].trimmed) }.map {
                ($0, end + 1)
            }
        }
        if let found { return found }
        // What is left of a damaged entry ends with its line at the latest.
        let lineEnd = text.firstIndex { $0 == "\n" } ?? text.endIndex
        return (nil, min(lineEnd, ends.first.map { $0 + 1 } ?? lineEnd))
    }

    /// The texts that an entry may have been before its lines were wrapped.
    private static func unwrapped(_ text: ArraySlice<UInt8>) -> some Sequence<String> {
        let lines = text.split { $0 == "\n" }.map { String(decoding: $0, as: UTF8.self)[...].trimmed }
        let breaks = max(0, lines.count - 1)
        // Bit n of a choice joins lines n and n + 1 with no space.
        let choices = breaks <= breakLimit ? Array(0..<1 << breaks) : [0, -1]
        return choices.lazy.map { choice in
            lines.enumerated().map { $1 + (choice >> $0 & 1 == 0 ? " " : "") }.joined()
        }
    }

    private mutating func place(_ entry: LogEntry?, after gap: Gap) {
        if entry == nil { unreadLines.append(line) }
        let known = lists.last?.entries.first { $0.id == entry?.id }
        let isRepeat = entry.flatMap { known?.repeats($0) } == true
        let endsList = gap.closesList || (usesCommas && !gap.startsWithComma)
        // A translated recovery line still repeats an entry of the list that has just ended.
        let isBroken = gap.announcesRecovery || (isOpen && endsList && isRepeat && !gap.opensList)
        // An address is one constraint's, so another constraint there belongs to another log.
        let isReused = known?.id[...].isAddress == true && !isRepeat
        if !isOpen || gap.hasHeader || (!isBroken && (endsList || gap.opensList || isReused)) {
            lists.append(EntryList(line: line))
            usesCommas = false
        } else if gap.startsWithComma {
            usesCommas = true
        }
        isOpen = !isBroken
        let last = lists.count - 1
        lists[last].unreadCount += gap.emptiedCount
        guard var entry else { return lists[last].unreadCount += isBroken ? 0 : 1 }
        if isBroken, isReused, let known, !gap.hasHeader { entry = known }
        let place = lists[last].add(entry)
        if isBroken { lists[last].broken = place }
    }
}

/// The text between two entries.
private struct Gap {
    let hasHeader: Bool
    let announcesRecovery: Bool
    let startsWithComma: Bool
    let closesList: Bool
    let opensList: Bool
    /// How many entries a web page took for tags, and left as `"",`.
    let emptiedCount: Int

    init(_ text: ArraySlice<UInt8>) {
        // Spaces, and the marks that quote a line in mail and Markdown.
        let marks = text.filter { $0 > 32 && $0 != ">" && $0 != "`" }
        let header = marks.firstRange(of: "simultaneouslysatisfy".utf8)
        hasHeader = header != nil
        announcesRecovery =
            marks.suffix(200).firstRange(of: "bybreakingconstraint".utf8).map {
                $0.lowerBound >= header?.lowerBound ?? 0 && marks.count - $0.upperBound < 100
                    && marks.last { $0 != "\"" } != "("
            } ?? false
        let bare = marks.filter { $0 != "\"" }
        startsWithComma = bare.first == ","
        closesList = bare.first { $0 != "," } == ")"
        opensList = bare.last { $0 != "," } == "("
        emptiedCount = marks.suffix(200).ranges(of: "\"\",".utf8).count
    }
}

/// Lets a byte be compared with a character.
private func == (byte: UInt8?, character: Unicode.Scalar) -> Bool { byte == UInt8(ascii: character) }
private func != (byte: UInt8?, character: Unicode.Scalar) -> Bool { byte != UInt8(ascii: character) }
