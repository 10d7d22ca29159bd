import Foundation
import LayoutModel

/// Interface Builder's ways of writing values.
extension MarkupElement {
    var id: String? { self["id"] }
    /// The property of its parent that the element fills.
    var key: String? { self["key"] }

    func child(key: String) -> MarkupElement? { firstChild { $0.key == key } }

    /// The entries of a list such as `<subviews>`.
    func list(_ name: String) -> [MarkupElement] { child(named: name)?.children ?? [] }

    func error(_ message: String) -> LayoutError { LayoutError(message, line: line) }

    func number(_ attribute: String) throws(LayoutError) -> Double? {
        guard let text = self[attribute] else { return nil }
        return try number(text, in: attribute)
    }

    func number(_ text: String, in attribute: String) throws(LayoutError) -> Double {
        guard let value = Double(text.filter { $0 != " " }), value.isFinite else {
            let remedy =
                text.contains(",") ? "Write a decimal comma as a point." : "Use one, such as 8 or 0.5."
            throw error("\(attribute)=\(text.quoted) in \(mention) is not a finite number. \(remedy)")
        }
        return value
    }

    /// The `width` and `height` of a size or a rectangle.
    func size() throws(LayoutError) -> LayoutSize {
        try LayoutSize(width: max(0, number("width") ?? 0), height: max(0, number("height") ?? 0))
    }

    func rect() throws(LayoutError) -> LayoutRect {
        let size = try size()
        return try LayoutRect(
            x: number("x") ?? 0, y: number("y") ?? 0, width: size.width, height: size.height)
    }

    /// Any of the three spellings of insets.
    func insets() throws(LayoutError) -> LayoutInsets {
        func edge(_ names: String...) throws(LayoutError) -> Double {
            guard let name = names.first(where: { self[$0] != nil }) else { return 0 }
            return try number(name) ?? 0
        }
        return try LayoutInsets(
            top: edge("top", "minY"), left: edge("left", "leading", "minX"), bottom: edge("bottom", "maxY"),
            right: edge("right", "trailing", "maxX"))
    }

    /// A string property: an attribute, or a child if it is long or has unusual characters.
    func string(_ property: String) -> String? { self[property] ?? child(key: property)?.stringValue }

    /// The characters of a `<string>` or a `<mutableString>`.
    var stringValue: String? {
        guard name == "string" || name == "mutableString" else { return nil }
        return self["base64-UTF8"] == "YES" ? Self.decodeBase64(text) : text
    }

    /// The element for a message: its tag, and the id of the nearest object.
    var mention: String {
        let tag = "<\(name.oneLine(limit: 40))>"
        if let id { return "\(tag) \(id.quoted)" }
        return parent?.id.map { "\(tag) of \($0.quoted)" } ?? tag
    }

    /// The tag in words, such as "Stack View".
    var spacedName: String {
        name.prefix(1).uppercased() + name.dropFirst().map { $0.isUppercase ? " \($0)" : "\($0)" }.joined()
    }

    /// Interface Builder leaves the padding out and wraps the digits in line breaks.
    private static func decodeBase64(_ text: String) -> String {
        let digits = text.filter { !$0.isWhitespace && $0 != "=" }
        let padded = digits + String(repeating: "=", count: -digits.utf8.count & 3)
        return String(decoding: Data(base64Encoded: padded) ?? Data(), as: UTF8.self)
    }
}

extension MarkupElement {
    /// The user-defined runtime attribute with a key path.
    func runtimeAttribute(_ keyPath: String) -> MarkupElement? {
        list("userDefinedRuntimeAttributes").last { $0["keyPath"] == keyPath }
    }
}
