import Foundation
import TextFiles

/// A target's build settings, gathered in layers of which the later wins.
struct BuildSettings: Sendable {
    private static let longestValue = 4096
    /// The most `.xcconfig` files that one may lead to, with itself.
    private static let mostIncluded = 100
    private var values: [String: String]

    init(_ values: [String: String]) { self.values = values }

    /// Adds a layer.
    mutating func apply(_ layer: [String: PlistValue]) {
        for (name, value) in layer.sorted(by: { $0.key < $1.key }) { set(name, to: value.text) }
    }

    /// Adds the lines of an `.xcconfig` file, and of those that it includes, each once. One that is absent, as
    /// before `pod install`, adds nothing.
    mutating func apply(configurationAt path: String, notebook: Notebook) {
        var seen: Set<String> = []
        var pending: [(line: String, folder: String)] = []
        func include(_ file: String) {
            guard FileAccess.exists(file), seen.insert(file).inserted else { return }
            guard seen.count <= Self.mostIncluded else {
                return notebook.add(
                    "Its includes lead to more than \(Self.mostIncluded) files, the limit. Merge some of them.",
                    file: path, kind: .refusal)
            }
            guard let data = notebook.read(file, limit: 1 << 20, loss: "Its settings are unknown.") else {
                return
            }
            let lines = String(decoding: EditableText(data).bytes, as: UTF8.self).split(
                whereSeparator: \.isNewline)
            pending += lines.reversed().map { ($0.trimmingCharacters(in: .whitespaces), file.folder) }
        }
        include(path)
        while let (line, folder) = pending.popLast() {
            if line.hasPrefix("#include") {
                if let name = line.split(separator: "\"").dropFirst().first {
                    include(folder.joining(String(name)))
                }
                continue
            }
            let code = line.components(separatedBy: "//")[0]
            // A condition such as `[sdk=iphoneos*]` has an equals sign of its own.
            let condition = code.prefix { $0 != "=" }.contains("[") ? code.firstIndex(of: "]") : nil
            guard let sign = code[(condition ?? code.startIndex)...].firstIndex(of: "=") else { continue }
            set(
                code[..<sign].trimmingCharacters(in: .whitespaces),
                to: code[sign...].dropFirst().trimmingCharacters(in: CharacterSet(charactersIn: " \t;")))
        }
    }

    /// A setting with its variables filled in, unless it is empty or they form a cycle.
    subscript(name: String) -> String? {
        values[name].flatMap(expanding).flatMap { $0.isEmpty ? nil : $0 }
    }

    /// Fills in each `$(NAME)` and `${NAME}`, innermost first.
    func expanding(_ text: String) -> String? {
        var text = text
        for _ in 0..<64 where text.utf8.count <= Self.longestValue {
            let starts = ["$(", "${"].compactMap { text.range(of: $0, options: .backwards) }
            guard let start = starts.max(by: { $0.lowerBound < $1.lowerBound }),
                let end = text[start.upperBound...].firstIndex(where: { $0 == ")" || $0 == "}" })
            else { return text }
            let name = text[start.upperBound..<end].prefix { $0 != ":" }
            text.replaceSubrange(start.lowerBound...end, with: values[String(name)] ?? "")
        }
        return nil
    }

    /// Sets one value. Of the names with a condition, only those for iOS count.
    mutating func set(_ spelled: String, to value: String) {
        let name = String(spelled.prefix { $0 != "[" })
        guard name == spelled || spelled.contains("[sdk=iphoneos"), value.utf8.count <= Self.longestValue
        else { return }
        var value = value
        if value.utf8.contains(UInt8(ascii: "$")) {
            for earlier in ["$(inherited)", "${inherited}", "$(\(name))"] {
                value = value.replacingOccurrences(of: earlier, with: values[name] ?? "")
            }
        }
        if value.utf8.count <= Self.longestValue { values[name] = value }
    }
}
