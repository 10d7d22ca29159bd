import Foundation
import LayoutModel
import TextFiles

/// A file, parsed and told apart by its content. The scenes, the app's facts and the fixes all start from it.
package struct DocumentContent: Sendable {
    enum Body {
        case sceneFile(JSONValue)
        case interfaceBuilder(MarkupElement)
        case skipped(LayoutDocument.Skip)
    }

    package let file: String
    package let text: EditableText
    let body: Body
    /// The ids of segues to go by, where several lead to one controller.
    package var preferredSegues: Set<String> = []

    /// The outermost element of a storyboard or a xib for iOS.
    package var markup: MarkupElement? { if case .interfaceBuilder(let root) = body { root } else { nil } }

    /// Reads a file, or standard input for `-`. One that is named as XML and is past that limit is refused unread.
    package init(contentsOf path: String) throws(LayoutError) {
        let limit = path.namesInterfaceFile ? Limits.markupBytes : Limits.fileBytes
        try self.init(EditableText(bytes: FileAccess.readBytes(path, limit: limit)), file: path)
    }

    /// A `.json` file that is no scene is skipped, whatever is wrong with it.
    package init(_ text: EditableText, file: String) throws(LayoutError) {
        (self.file, self.text) = (file, text)
        let first = text.bytes.first { $0 > 32 }
        let isMarkup = first == UInt8(ascii: "<") && !text.bytes.starts(with: "<<<<<<<".utf8)
        let marks = isMarkup || file.namesInterfaceFile ? nil : SceneMarks(in: text)
        do throws(LayoutError) {
            try Self.refuseStandIns(text.bytes)
            if let marks, !marks.isScene {
                let cause =
                    "This file is no scene. Give a storyboard, a xib, or a JSON object with \"format\": 1 and a list of \"views\"."
                body = .skipped(marks.misspelling.map { .worthANote("\(cause) \($0)") } ?? .notAScene(cause))
            } else if marks != nil || first == UInt8(ascii: "{") {
                body = .sceneFile(try JSONValue.parse(SourceText(text)))
            } else {
                body = try Self.classify(MarkupElement.parse(SourceText(text)))
            }
        } catch {
            guard file.fileEnding == "json", marks?.isScene != true else {
                throw error.located(file: file, line: 1)
            }
            body = .skipped(
                Self.isPointer(text.bytes) || first == nil
                    ? .worthANote(error.message) : .notAScene(error.message))
        }
    }

    private static func isPointer(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "version https://git-lfs".utf8)
    }

    /// Files that often sit where a source document is expected.
    private static func refuseStandIns(_ bytes: [UInt8]) throws(LayoutError) {
        guard bytes.count <= Limits.fileBytes else {
            throw LayoutError(
                .limit, "The file is larger than the limit of \(Limits.fileBytes >> 20) MB. Split it.")
        }
        guard bytes.contains(where: { $0 > 32 }) else {
            throw LayoutError("The file is empty. Restore it, remove it or ignore it.")
        }
        if bytes.starts(with: "NIBArchive".utf8) || bytes.starts(with: "bplist".utf8) {
            throw LayoutError("This is a compiled nib. Give the .xib or .storyboard that it was built from.")
        }
        if isPointer(bytes) {
            throw LayoutError("This is a Git LFS pointer. Run 'git lfs pull' to fetch the file itself.")
        }
    }

    private static func classify(_ root: MarkupElement) throws(LayoutError) -> Body {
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
}
