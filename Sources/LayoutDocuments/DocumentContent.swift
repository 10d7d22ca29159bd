import DocumentSyntax
import LayoutModel

/// A file, parsed and told apart by its content.
enum DocumentContent {
    case sceneFile(JSONValue)
    case interfaceBuilder(MarkupElement)
    case skipped(LayoutDocument.Skip)

    init(bytes: [UInt8], file: String) throws(LayoutError) {
        guard bytes.count <= Limits.fileBytes else {
            throw LayoutError("The file is larger than the limit of \(Limits.fileBytes >> 20) MB. Split it.")
        }
        let isNamedJSON = file.lowercased().hasSuffix(".json")
        do throws(LayoutError) {
            try Self.refuseStandIns(bytes)
            let text = try TextDecoding.utf8(bytes)
            let first = text.first { $0 > 32 }
            guard first != nil else { throw LayoutError("The file is empty. Restore it, or remove it.") }
            let isNamedXML = [".xib", ".storyboard"].contains(where: file.lowercased().hasSuffix)
            if first == UInt8(ascii: "<") || (isNamedXML && first != UInt8(ascii: "{")) {
                self = try Self.classify(MarkupElement.parse(decoded: text))
            } else {
                let json = try JSONValue.parse(decoded: text)
                self = Self.isScene(json) || isNamedXML ? .sceneFile(json) : .skipped(.notAScene)
            }
        } catch {
            guard isNamedJSON, !Self.mayBeScene(bytes) else { throw error.located(file: file, line: 1) }
            self = .skipped(.notAScene)
        }
    }

    /// Files that often sit where a source document is expected.
    private static func refuseStandIns(_ bytes: [UInt8]) throws(LayoutError) {
        if bytes.starts(with: "NIBArchive".utf8) || bytes.starts(with: "bplist".utf8) {
            throw LayoutError("This is a compiled nib. Give the .xib or .storyboard that it was built from.")
        }
        if bytes.starts(with: "version https://git-lfs".utf8) {
            throw LayoutError("This is a Git LFS pointer. Run 'git lfs pull' to fetch the file itself.")
        }
    }

    private static func classify(_ root: MarkupElement) throws(LayoutError) -> DocumentContent {
        let type = root["type"] ?? ""
        guard root.name == "document" || root.name == "archive",
            type.hasPrefix("com.apple.InterfaceBuilder")
                || root["targetRuntime"] != nil
        else {
            let remedy =
                root.name == "plist"
                ? "If it is a compiled nib, give the file that it was built from."
                : "Give a storyboard, a xib or a JSON scene file."
            throw LayoutError(
                "This XML is no Interface Builder document: it opens with \(root.name.quoted). \(remedy)",
                line: root.line)
        }
        let words = Set(((root["targetRuntime"] ?? "") + "." + type).split(separator: "."))
        let platforms = [
            ("MacOSX", "macOS"), ("Cocoa", "macOS"), ("watchKit", "watchOS"), ("WatchKit", "watchOS"),
            ("AppleTV", "tvOS"), ("xrOS", "visionOS"), ("visionOS", "visionOS"),
        ]
        if let platform = platforms.first(where: { words.contains($0.0[...]) }) {
            return .skipped(.otherPlatform(platform.1))
        }
        guard root.name == "document" else {
            throw LayoutError(
                "This xib has the format of Xcode 4 and earlier. Open and save it in a later Xcode.",
                line: root.line)
        }
        return .interfaceBuilder(root)
    }

    private static func isScene(_ json: JSONValue) -> Bool {
        guard let keys = try? json.members("").map(\.key) else { return false }
        // Our own results and snapshots have a format too.
        guard !keys.contains("layouts"), !keys.contains("snapshot") else { return false }
        let hasFormat = json["format"].map { $0.isNumber || Int((try? $0.string("")) ?? "") != nil } ?? false
        guard let views = json["views"] else {
            let isMisspelt = keys.contains { ["view", "views", "veiws"].contains($0.lowercased()) }
            return hasFormat && (isMisspelt || keys.contains("constraints"))
        }
        return hasFormat
            || views.isArray
                && (keys.contains("constraints") || keys.allSatisfy(SceneFileReader.keys.contains))
    }

    /// Whether text that does not parse has the marks of a scene, or is too short to tell.
    private static func mayBeScene(_ bytes: [UInt8]) -> Bool {
        // Dropping all but printable ASCII reads any encoding well enough.
        let text = bytes.prefix(1 << 20).filter { $0 > 32 && $0 < 127 && $0 != 34 && $0 != 39 }
        if "{format:".utf8.starts(with: text) || "{views:".utf8.starts(with: text) { return true }
        let marks = ["views:[{", "{views:[", "constraints:["] + (1...9).map { "format:\($0)" }
        return text.indices.contains { start in
            "{cfv".utf8.contains(text[start]) && marks.contains { text[start...].starts(with: $0.utf8) }
        }
    }
}
