import TextFiles
import TextMetrics

/// The fonts in some folders, indexed by name.
struct FontCatalog: Sendable {
    private var byPostScriptName: [FoldedName: FontFace] = [:]
    private var byFullName: [FoldedName: FontFace] = [:]
    private var byFamily: [FoldedName: [FontFace]] = [:]
    private(set) var unreadableFiles: [String] = []

    /// `load` gives the faces in a file, or none if it cannot be read.
    init(folders: [String], files: [String] = [], load: (String) -> [FontFace]) throws {
        for folder in folders {
            let paths = try Self.fontFiles(in: folder)
            var unreadable: [String] = []
            for path in paths {
                let faces = load(path)
                if faces.isEmpty { unreadable.append(path) }
                for face in faces { add(face) }
            }
            guard unreadable.count < paths.count else {
                throw FontFileError.noFonts(folder: folder, unreadable: unreadable)
            }
            unreadableFiles += unreadable
        }
        for path in files {
            let faces = load(path)
            if faces.isEmpty { unreadableFiles.append(path) }
            for face in faces { add(face) }
        }
    }

    func face(for font: TextFont) -> FontFace? {
        guard let name = font.customName.map(FoldedName.init) else { return nil }
        let exact = byPostScriptName[name] ?? byFullName[name]
        // A regular face often has its family's name, which must not hide the bold and the italic.
        if let exact, font.weight == .regular, !font.isItalic { return exact }
        func distance(_ names: FontFace.Names) -> (Int, Int, Int) {
            // The shortest style is the plainest: "Bold" before "Condensed Bold".
            (
                names.isItalic == font.isItalic ? 0 : 1, abs(names.weight.rank - font.weight.rank),
                names.style.count
            )
        }
        return byFamily[name]?.min { distance($0.names) < distance($1.names) } ?? exact
    }

    private mutating func add(_ face: FontFace) {
        let names = face.names
        let postScript = FoldedName(names.postScript)
        if byPostScriptName[postScript] == nil { byPostScriptName[postScript] = face }
        for full in [names.full, names.family + names.style, names.derived].map(FoldedName.init)
        where byFullName[full] == nil {
            byFullName[full] = face
        }
        byFamily[FoldedName(names.family), default: []].append(face)
    }

    static func fontFiles(in folder: String) throws -> [String] {
        guard FileAccess.isFolder(folder) else { throw FontFileError.notAFolder(folder) }
        return FolderSearch.files(under: folder, endings: ["ttf", "otf", "ttc"]) { _ in false }.files.filter(
            FileAccess.exists)
    }
}
