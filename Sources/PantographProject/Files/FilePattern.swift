import Foundation
import TextFiles

/// A shell pattern for files, such as `Legacy/*.xib`, `**/Old.xib` or the name of a folder.
///
/// It matches a whole path, a folder in it, or the end of either. One that starts with `./` or `/` matches
/// only from the start. An accent matches however it is composed.
struct FilePattern: Sendable {
    let text: String
    private let forms: [String]

    init(_ text: String) {
        self.text = text
        var stem = text.precomposedStringWithCanonicalMapping[...]
        if stem.hasSuffix("/") { stem.removeLast() }
        var isAnchored = false
        while let prefix = ["./", "**/"].first(where: stem.hasPrefix) {
            stem.removeFirst(prefix.count)
            isAnchored = prefix == "./"
        }
        // `**/` stands for no folder too, and a bracket may just be a part of a name.
        let stems = [
            String(stem), stem.replacing("/**/", with: "/") + "", stem.replacing("[", with: "\\[") + "",
        ]
        let starts = isAnchored || stem.hasPrefix("/") ? [""] : ["", "*/"]
        forms = stems.uniqued().flatMap { stem in starts.flatMap { [$0 + stem, $0 + stem + "/*"] } }
    }

    func matches(_ path: FilePath, from folder: FilePath) -> Bool {
        let name = (text.hasPrefix("/") ? path.text : path.relative(to: folder))
            .precomposedStringWithCanonicalMapping
        return forms.contains { (form: String) in fnmatch(form, name, 0) == 0 }
    }
}
