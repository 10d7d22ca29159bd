import Foundation
import LayoutModel
import TextFiles

/// The scenes of a storyboard, a xib or a JSON scene file.
public struct LayoutDocument: Sendable {
    /// Why a file has nothing for us.
    package enum Skip: Hashable, Sendable {
        /// A file that lacks the marks of a scene, with what to tell whoever asks for it by name.
        case notAScene(String)
        /// JSON that may be meant as a scene, with the remedy: an empty file, a Git LFS pointer, or one mark beside a misspelt key.
        case worthANote(String)
        /// An Interface Builder document for the named platform, such as `watchOS`.
        case otherPlatform(String)
    }

    /// One scene for each layout root, in the file's order, as a running app would have it.
    public let scenes: [LayoutScene]
    /// The same scenes as Interface Builder's canvas showed them, if they were asked for. A scene file's
    /// are its own.
    package let canvasScenes: [LayoutScene]
    package let skipped: Skip?

    /// Reads a file, or standard input for `-`. Its content tells its format.
    ///
    /// - Throws: A `LayoutError` if the file is unreadable, broken, no scene or for another platform.
    public init(contentsOf path: String) throws(LayoutError) {
        try self.init(DocumentContent(contentsOf: path))
        if let skipped { throw skipped.error(file: path) }
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark. `file` is what scenes and errors will name.
    ///
    /// - Throws: A `LayoutError` if the text is broken, no scene or for another platform.
    public init(bytes: [UInt8], file: String) throws(LayoutError) {
        try self.init(Data(bytes), file: file)
        if let skipped { throw skipped.error(file: file) }
    }

    package init(_ data: Data, file: String, wantsCanvas: Bool = false) throws(LayoutError) {
        try self.init(DocumentContent(EditableText(data), file: file), wantsCanvas: wantsCanvas)
    }

    package init(
        _ content: DocumentContent, wantsCanvas: Bool = false, imageShapes: [String: ImageShape] = [:]
    ) throws(LayoutError) {
        let file = content.file
        do throws(LayoutError) {
            switch content.body {
            case .skipped(let reason):
                (scenes, canvasScenes, skipped) = ([], [], reason)
            case .sceneFile(let json):
                let scene = try SceneFileReader.scene(from: json, file: file)
                (scenes, canvasScenes, skipped) = ([scene], wantsCanvas ? [scene] : [], nil)
            case .interfaceBuilder(let document):
                let interface = try InterfaceFile(document, path: file, preferring: content.preferredSegues)
                scenes = try interface.using(imageShapes: imageShapes).scenes(onCanvas: false)
                canvasScenes = wantsCanvas ? try interface.scenes(onCanvas: true) : []
                skipped = nil
            }
        } catch {
            throw error.located(file: file)
        }
    }
}

extension LayoutDocument.Skip {
    /// The error for a skipped file that was asked for by name.
    package func error(file: String) -> LayoutError {
        switch self {
        case .notAScene(let cause), .worthANote(let cause): LayoutError(cause, file: file, line: 1)
        case .otherPlatform(let platform):
            LayoutError(
                "This document is for \(platform), and only iOS is simulated. Give an iOS storyboard or xib.",
                file: file, line: 1)
        }
    }
}
