extension Array where Element == String {
    /// The items as a phrase, such as "a, b and c", with those past `limit` only counted.
    package func listed(limit: Int = 6, separator: String = ", ") -> String {
        if count > limit { return prefix(limit).joined(separator: separator) + " and \(count - limit) more" }
        guard let last, count > 1 else { return first ?? "" }
        return dropLast().joined(separator: separator) + (separator == ", " ? " " : separator) + "and " + last
    }
}

extension Int {
    /// The number and a noun, with an s unless it is 1.
    package func counted(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
    /// The text with a capital first letter, and the rest as it is.
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
