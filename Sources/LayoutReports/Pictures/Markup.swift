import LayoutModel

/// A piece of XML with its lengths kept apart from its words, so that pictures of one scene can share the
/// words. An interpolated string is escaped unless it is marked `raw`.
struct Markup: Hashable, Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    /// What lies around the numbers: one more than there are numbers.
    private(set) var words = [""]
    private(set) var numbers: [Double] = []

    init(stringLiteral literal: String) { words = [literal] }
    init(stringInterpolation: Markup) { self = stringInterpolation }
    init(literalCapacity: Int, interpolationCount: Int) { numbers.reserveCapacity(interpolationCount) }

    mutating func appendLiteral(_ literal: String) { words[numbers.count] += literal }
    mutating func appendInterpolation(raw text: String) { appendLiteral(text) }
    mutating func appendInterpolation(_ text: String) { appendLiteral(text.xmlEscaped) }

    mutating func appendInterpolation(_ number: Double) {
        numbers.append(number.isFinite ? number : 0)
        words.append("")
    }

    /// Writes the four attributes of a rectangle.
    mutating func appendInterpolation(_ box: LayoutRect) {
        self += #"x="\#(box.x)" y="\#(box.y)" width="\#(max(0, box.width))" height="\#(max(0, box.height))""#
    }

    mutating func appendInterpolation(_ other: Markup) { self += other }

    static func += (left: inout Markup, right: Markup) {
        left.appendLiteral(right.words[0])
        left.words += right.words.dropFirst()
        left.numbers += right.numbers
    }

    /// The same markup, showing only inside a rectangle.
    func clipped(to frame: LayoutRect) -> Markup {
        #"<svg \#(frame) viewBox="\#(frame.x) \#(frame.y) \#(frame.width) \#(frame.height)">\#(self)</svg>"#
    }

    var text: String {
        zip(numbers, words.dropFirst()).reduce(into: words[0]) { $0 += $1.0.pointsText + $1.1 }
    }
}

extension String {
    /// The text for an XML or HTML element or quoted attribute. Forbidden characters become U+FFFD.
    var xmlEscaped: String {
        var escaped = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += "&quot;"
            case "\t", "\n", "\r", "\u{2028}", "\u{2029}": escaped += "&#\(scalar.value);"
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}
