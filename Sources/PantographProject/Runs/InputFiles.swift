import AppCode
import LayoutModel
import TextFiles

/// The files that a run's paths lead to: those in its folders, and those that a target lists there.
struct InputFiles {
    /// A file that may hold scenes.
    struct Document {
        let name: String
        let path: FilePath
        /// The folder among the run's paths that holds it, or `nil` if it was named itself.
        let folder: String?
    }

    private(set) var documents: [Document] = []
    /// The Swift and Objective-C files.
    private(set) var sources: [FilePath] = []
    private(set) var errors: [LayoutError] = []

    /// - Parameter outputs: Files that the run will write, and so are no inputs.
    init(_ paths: [String], apps: AppSources, outputs: [String]) {
        for path in paths {
            if path != "-", FileAccess.isFolder(path) {
                add(folder: path, apps: apps)
            } else {
                add(file: path, apps: apps)
            }
        }
        var seen = Set(outputs.map(FilePath.init)).subtracting(
            documents.filter { $0.folder == nil }.map(\.path))
        documents = documents.filter { seen.insert($0.path).inserted }
        sources = sources.uniqued()
    }

    private mutating func add(file: String, apps: AppSources) {
        if AppReader.sourceEndings.contains(file.fileEnding), FileAccess.exists(file) {
            sources.append(FilePath(file))
            documents += apps.xibs(ofClassesIn: FilePath(file)).map(FilePath.init).map {
                Document(name: $0.relative(to: .current), path: $0, folder: nil)
            }
        } else if ["strings", "stringsdict", "xcstrings"].contains(file.fileEnding) {
            let message =
                "This is a table of strings, and has no views. Give the app's folder, and its translations are checked too."
            errors.append(LayoutError(.usage, message, file: file))
        } else {
            documents.append(Document(name: file, path: FilePath(file), folder: nil))
        }
    }

    private mutating func add(folder: String, apps: AppSources) {
        let search = FolderSearch.files(
            under: folder, endings: AppReader.sourceEndings.union(["storyboard", "xib", "json"]),
            skipping: FolderSearch.isGenerated)
        errors += search.errors
        for file in search.files {
            if AppReader.sourceEndings.contains(file.fileEnding) {
                sources.append(FilePath(file))
            } else {
                documents.append(Document(name: file, path: FilePath(file), folder: folder))
            }
        }
        let (listed, root) = (apps.listedLayouts(under: folder), FilePath(folder))
        func spelled(_ path: String) -> String {
            folder + (folder.hasSuffix("/") ? "" : "/") + FilePath(path).relative(to: root)
        }
        documents += listed.present.map { Document(name: spelled($0), path: FilePath($0), folder: folder) }
        errors += listed.missing.map {
            LayoutError(
                .unreadable,
                "A target lists this file, and it is not there. Restore it, or remove it from the project.",
                file: spelled($0))
        }
    }
}
