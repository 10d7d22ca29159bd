import AppProject
import SourceSyntax
import TextFiles

extension PackageManifest {
    /// Reads the `Package.swift` in a folder from its tokens, with any such as `Package@swift-6.0.swift`.
    init(in folder: String, notebook: Notebook) {
        let versioned = ((try? FolderSearch.names(in: folder)) ?? []).filter {
            $0.hasPrefix("Package@swift-")
        }
        var (paths, languages, systems): ([String?], [String], [Int]) = ([], [], [])
        for name in ["Package.swift"] + versioned {
            guard let bytes = SourceFile.bytes(at: folder + "/" + name, notebook: notebook) else {
                paths.append(nil)
                continue
            }
            let tokens = TokenList(all: Lexer.tokens(of: bytes, isSwift: true))
            func indices(of word: String) -> [Int] { tokens.all.indices.filter { tokens[$0].text == word } }
            func literal(after word: Int) -> String? {
                guard tokens.expression(from: word + 2).count == 1 else { return nil }
                return tokens[word + 2].literal.flatMap { $0.contains(Token.interpolation) ? nil : $0 }
            }
            // The path of a dependency is another package's.
            paths += indices(of: "path").filter {
                tokens[(tokens[$0].enclosing ?? 0) - 1].text != "package"
            }
            .map { tokens[$0 + 1].text == ":" ? literal(after: $0) : nil }
            // A resource may lie outside its target.
            let resources = (indices(of: "process") + indices(of: "copy")).map(literal)
            if resources.contains(where: { $0?.contains("..") != false }) { paths.append(nil) }
            languages += indices(of: "defaultLocalization").compactMap(literal)
            systems += indices(of: "iOS").filter { tokens[$0 + 1].text == "(" }.compactMap {
                Int(
                    (tokens[$0 + 2].literal ?? tokens[$0 + 3].text).trimmingPrefix("v").prefix(
                        while: \.isNumber))
            }
        }
        self.init(
            in: folder, paths: paths.compactMap { $0 }, isOpen: paths.contains(nil),
            language: languages.first,
            oldestSystem: systems.min())
    }
}
