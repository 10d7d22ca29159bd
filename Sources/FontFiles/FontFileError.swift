/// Why a ``FontFileMeasurer`` could not be created.
public enum FontFileError: Error, Hashable, Sendable, CustomStringConvertible {
    /// The package was built without the trait `HarfBuzz`.
    case harfBuzzUnavailable
    /// Nothing is at the path, or it is not a folder.
    case notAFolder(String)
    /// The folder holds no usable font. `unreadable` lists the font files that could not be read.
    case noFonts(folder: String, unreadable: [String])

    /// What is wrong and how to put it right.
    public var description: String {
        switch self {
        case .harfBuzzUnavailable:
            "this build cannot read font files; install HarfBuzz (libharfbuzz-dev) and build with "
                + "`swift build --traits HarfBuzz`, or add `traits: [\"HarfBuzz\"]` to the package dependency"
        case .notAFolder(let path):
            "\(path) is not a folder; name the folder that holds the app's .ttf, .otf or .ttc files"
        case .noFonts(let folder, let unreadable) where unreadable.isEmpty:
            "\(folder) holds no font; name a folder with .ttf, .otf or .ttc files in it or below it"
        case .noFonts(let folder, let unreadable):
            "\(folder) holds no readable font; replace \(unreadable.joined(separator: ", ")) "
                + "with intact files, or fetch them if they are Git LFS pointers"
        }
    }
}
