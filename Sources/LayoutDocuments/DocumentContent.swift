import Foundation
import LayoutModel
import TextFiles

/// A file, parsed and told apart by its content.
enum DocumentContent {
    case sceneFile(JSONValue)
    case interfaceBuilder(MarkupElement)
    case skipped(LayoutDocument.Skip)

    init(_ data: Data, file: String) throws(LayoutError) {
        guard data.count <= Limits.fileBytes else {
            throw LayoutError(
                .limit, "The file is larger than the limit of \(Limits.fileBytes >> 20) MB. Split it.")
        }
        do throws(LayoutError) {
            try Self.refuseStandIns(data)
            let text = try SourceText(data)
            let first = text.bytes.first { $0 > 32 }
            guard first != nil else {
                throw LayoutError("The file is empty. Restore it, remove it or ignore it.")
            }
            let isNamedXML = file.namesInterfaceFile
            if first == UInt8(ascii: "<") || (isNamedXML && first != UInt8(ascii: "{")) {
                self = try Self.classify(MarkupElement.parse(text))
            } else {
                let json = try JSONValue.parse(text)
                self =
                    Self.isScene(json) || isNamedXML
                    ? .sceneFile(json)
                    : .skipped(Self.slip(in: json).map { .perhapsAScene($0) } ?? .notAScene)
            }
        } catch {
            guard file.fileEnding == "json", !Self.mayBeScene(data) else {
                throw error.located(file: file, line: 1)
            }
            self = .skipped(Self.isPointer(data) ? .perhapsAScene(error.message) : .notAScene)
        }
    }

    private static func isPointer(_ data: Data) -> Bool { data.starts(with: "version https://git-lfs".utf8) }

    /// Files that often sit where a source document is expected.
    private static func refuseStandIns(_ bytes: Data) throws(LayoutError) {
        if bytes.starts(with: "NIBArchive".utf8) || bytes.starts(with: "bplist".utf8) {
            throw LayoutError("This is a compiled nib. Give the .xib or .storyboard that it was built from.")
        }
        if isPointer(bytes) {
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

    /// Why JSON that has the parts of a scene is not one, if it has any.
    private static func slip(in json: JSONValue) -> String? {
        guard let members = try? json.members("") else { return nil }
        func first(_ list: JSONValue?) -> JSONValue? { try? list?.array("").first }
        let strangers = members.filter { !SceneFileReader.keys.contains($0.key) }
        let hasViews = first(json["views"])?["id"] != nil
        for (key, value) in strangers {
            guard let meant = Spelling.nearest(to: key, among: SceneFileReader.keys), json[meant] == nil,
                hasViews || (meant == "views" && first(value)?["id"] != nil)
            else { continue }
            return "It looks like a scene, but has the key \(key.quoted). Did you mean \(meant.quoted)?"
        }
        if hasViews, let key = strangers.first?.key {
            return "It looks like a scene, but has the key \(key.quoted). Remove that, if it is one."
        }
        let rule = try? first(json["constraints"])?.string("")
        return rule?.contains("=") == true ? "It has a scene's constraints, but no \"views\". Add them." : nil
    }

    /// Whether text that does not parse has the marks of a scene, or is too short to tell.
    private static func mayBeScene(_ bytes: Data) -> Bool {
        // Dropping all but printable ASCII reads any encoding well enough.
        let text = Array(bytes.prefix(1 << 20)).filter { $0 > 32 && $0 < 127 && $0 != 34 && $0 != 39 }
        if "{format:".utf8.starts(with: text) || "{views:".utf8.starts(with: text) { return true }
        let marks = ["views:[{", "{views:[", "constraints:["] + (1...9).map { "format:\($0)" }
        return text.indices.contains { start in
            "{cfv".utf8.contains(text[start]) && marks.contains { text[start...].starts(with: $0.utf8) }
        }
    }
}
