/// Reads `anchor relation sum [@priority]`, where a sum holds numbers and at most one anchor.
struct RuleParser {
    typealias Lookup = (UTF8Bytes) throws(LayoutError) -> Int32

    /// `multiplier * anchor + constant`.
    private struct Side {
        var anchor: AnchorRecord?
        var multiplier = 1.0
        var constant = 0.0
    }

    private static let attributes = NameTable(LayoutAttribute.spellings.map(\.name))
    private static let meanings = LayoutAttribute.spellings.map { ($0.attribute, $0.guide) }
    private static let guides: KeyValuePairs<String, LayoutGuide> = [
        "safeArea": .safeArea, "margins": .margins, "content": .content, "frame": .frame,
        "safeAreaLayoutGuide": .safeArea, "layoutMarginsGuide": .margins, "contentLayoutGuide": .content,
        "frameLayoutGuide": .frame,
    ]

    private let bytes: UTF8Bytes
    private let written: UTF8Bytes
    private var index = 0

    /// `bytes` has its signs in ASCII. Messages quote the rule as it was written.
    init(_ bytes: UTF8Bytes, writtenAs written: UTF8Bytes) { (self.bytes, self.written) = (bytes, written) }

    mutating func readRule(view: Lookup) throws(LayoutError) -> ConstraintRecord {
        var left = try readSide(view: view)
        var relation = try readRelation()
        var right = try readSide(view: view)
        let priority = take("@") ? try readPriority() : 1000
        skipSpace()
        guard index == bytes.count else { throw unexpected("'+', '-', '*', '/', '@' or the end") }
        if left.anchor == nil || left.multiplier != 1 || left.constant != 0 {
            swap(&left, &right)
            relation = relation.flipped
        }
        guard let first = left.anchor, left.multiplier == 1, left.constant == 0 else {
            throw failure("needs a lone attribute on one side. Write it as in 'a.width == b.width * 2 + 8'")
        }
        guard right.multiplier.isFinite, right.constant.isFinite else { throw notFinite }
        return ConstraintRecord(
            first, relation, right.anchor, multiplier: right.multiplier, constant: right.constant + 0,
            priority: priority)
    }

    private mutating func readRelation() throws(LayoutError) -> LayoutRelation {
        if take("=") {
            if byte == UInt8(ascii: "=") { index += 1 }
            return .equal
        }
        let isLess = take("<")
        guard isLess || take(">") else { throw unexpected("'==', '<=' or '>='") }
        guard take("=") else { throw failure("has a strict inequality. Use '\(isLess ? "<" : ">")='") }
        return isLess ? .lessThanOrEqual : .greaterThanOrEqual
    }

    private mutating func readPriority() throws(LayoutError) -> Double {
        skipSpace()
        guard Rule.isNameByte(byte), !Rule.isDigit(byte) else { return try readSign() * readNumber() }
        let names: [String: LayoutPriority] = ["required": .required, "high": .high, "low": .low]
        let name = readWord().string
        guard let priority = names[name] else {
            throw failure("has the priority \(name.quoted). Use 1 to 1000, 'required', 'high' or 'low'")
        }
        return priority.value
    }

    private mutating func readSide(view: Lookup) throws(LayoutError) -> Side {
        var side = Side()
        repeat {
            let (anchor, factor) = try readTerm(view: view)
            if let anchor {
                guard side.anchor == nil else {
                    throw failure("adds two attributes. Use one on each side, with a layout guide between")
                }
                (side.anchor, side.multiplier) = (anchor, factor)
            } else {
                side.constant += factor
            }
            skipSpace()
        } while byte == UInt8(ascii: "+") || byte == UInt8(ascii: "-")
        return side
    }

    private mutating func readTerm(view: Lookup) throws(LayoutError) -> (AnchorRecord?, Double) {
        var anchor: AnchorRecord?
        var factor = 1.0
        repeat {
            factor *= readSign()
            if Rule.isDigit(byte) || byte == UInt8(ascii: ".") {
                factor *= try readNumber()
            } else if anchor == nil {
                anchor = try readAnchor(view: view)
            } else {
                _ = try readAnchor(view: view)
                throw failure("multiplies two attributes. Multiply by a number")
            }
            while take("/") || take(":") {
                let divisor = try readSign() * readNumber()
                guard divisor != 0 else { throw failure("divides by zero. Use another divisor") }
                factor /= divisor
            }
        } while take("*")
        return (anchor, factor)
    }

    private mutating func readSign() -> Double {
        var sign = 1.0
        while true {
            if take("-") { sign = -sign } else if !take("+") { return sign }
        }
    }

    private mutating func readNumber() throws(LayoutError) -> Double {
        let start = index
        while Rule.isDigit(byte) || byte == UInt8(ascii: ".") { index += 1 }
        if index > start, byte | 32 == UInt8(ascii: "e") {
            index += peek(1) == UInt8(ascii: "-") || peek(1) == UInt8(ascii: "+") ? 2 : 1
            while Rule.isDigit(byte) { index += 1 }
        }
        if byte == UInt8(ascii: ","), Rule.isDigit(peek(1)) {
            throw failure("has a comma in a number. Write a decimal comma as a point, and group no digits")
        }
        guard let value = Double(bytes.part(start..<index).string) else {
            index = start
            if Self.isNotFinite(readWord().string) { throw notFinite }
            index = start
            throw unexpected("a number")
        }
        guard value.isFinite else { throw notFinite }
        guard !Rule.isNameByte(byte) else {
            throw failure(
                "has letters after a number. Give no unit, multiply with '*', and put an id that starts "
                    + "with a digit in backticks")
        }
        return value
    }

    private mutating func readAnchor(view: Lookup) throws(LayoutError) -> AnchorRecord {
        let isQuoted = byte == UInt8(ascii: "`")
        guard isQuoted || Rule.isNameByte(byte) else { throw unexpected("a view's id or a number") }
        let id = isQuoted ? try readQuotedID() : readWord()
        guard take(".") else {
            if Self.isNotFinite(unquoted(id)) { throw notFinite }
            throw failure(
                "has no attribute after \(unquoted(id).quoted). Write one as in 'logo.top', and put an id that is "
                    + "not a plain identifier in backticks")
        }
        var (words, name): ([String], UTF8Bytes) = ([], readWord())
        while take(".") {
            words.append(name.string)
            name = readWord()
        }
        let (index, guide) =
            try words.isEmpty && !isQuoted ? (view(id), .bounds) : lookUp(id, words, view: view)
        guard let spelling = Self.attributes[utf8: name] else {
            throw unknown("attribute", name.string, of: id, among: LayoutAttribute.spellings.map(\.name))
        }
        let (attribute, implied) = Self.meanings[Int(spelling)]
        guard implied == .bounds || guide == .bounds else {
            throw failure(
                "asks a guide for \(name.string.quoted), but it has no margins. Use '\(attribute.rawValue)'")
        }
        return AnchorRecord(index, attribute, guide: implied == .bounds ? guide : implied)
    }

    /// The view and the guide that an id and some more words name. In code, an id is a path of properties, such as
    /// `header.titleLabel`.
    private func lookUp(_ id: UTF8Bytes, _ words: [String], view: Lookup) throws(LayoutError) -> (
        Int32, LayoutGuide
    ) {
        let known = Self.guides.first { $0.key == words.last }
        let path = ([unquoted(id)] + words.dropLast(known == nil ? 0 : 1)).joined(separator: ".")
        do { return (try path.withBytes(view), known?.value ?? .bounds) } catch {
            guard known == nil, words.count == 1, (try? unquoted(id).withBytes(view)) != nil else {
                throw error
            }
            throw unknown("guide", words[0], of: id, among: Self.guides.prefix(4).map(\.key))
        }
    }

    /// An id with its backticks.
    private mutating func readQuotedID() throws(LayoutError) -> UTF8Bytes {
        let start = index
        while true {
            index += 1
            guard index < bytes.count else { throw failure("opens a backtick and never closes it. Add one") }
            if byte == UInt8(ascii: "`") {
                index += 1
                guard byte == UInt8(ascii: "`") else { return bytes.part(start..<index) }
            }
        }
    }

    private func unquoted(_ id: UTF8Bytes) -> String {
        guard id.first == UInt8(ascii: "`") else { return id.string }
        var (plain, next): ([UInt8], Int) = ([], 1)
        while next < id.count - 1 {
            plain.append(id[next])
            next += id[next] == UInt8(ascii: "`") ? 2 : 1
        }
        return String(decoding: plain, as: UTF8.self)
    }

    private mutating func readWord() -> UTF8Bytes {
        skipSpace()
        let start = index
        var end = start
        while end < bytes.count, Rule.isNameByte(bytes[end]) { end += 1 }
        index = end
        return bytes.part(start..<end)
    }

    private var text: String { written.string }
    private var byte: UInt8 { peek(0) }

    private func peek(_ offset: Int) -> UInt8 { index + offset < bytes.count ? bytes[index + offset] : 0 }

    @inline(__always) private mutating func skipSpace() {
        while byte <= 32, byte == 32 || byte == 9 || byte == 10 || byte == 13 { index += 1 }
    }

    @inline(__always) private mutating func take(_ character: Unicode.Scalar) -> Bool {
        skipSpace()
        guard UInt32(byte) == character.value else { return false }
        index += 1
        return true
    }

    private static func isNotFinite(_ word: String) -> Bool {
        ["nan", "inf", "infinity", "∞"].contains(word.lowercased())
    }

    private var notFinite: LayoutError { failure("has a number that is not finite. Use one that is") }

    private func failure(_ predicate: String) -> LayoutError {
        LayoutError("The rule \(text.quoted) \(predicate).")
    }

    private func unknown(_ noun: String, _ name: String, of id: UTF8Bytes, among names: [String])
        -> LayoutError
    {
        LayoutError(
            "The rule \(text.quoted) gives \(unquoted(id).quoted) the unknown \(noun) \(name.quoted). "
                + Spelling.advice(for: name, among: names))
    }

    private func unexpected(_ wanted: String) -> LayoutError {
        let rest = String(decoding: bytes[min(index, bytes.count)...], as: UTF8.self)
        return failure(
            "needs \(wanted) at \(rest.isEmpty ? "its end" : rest.quoted). A rule reads like "
                + "'a.top == b.bottom * 0.5 + 8 @750'")
    }
}
