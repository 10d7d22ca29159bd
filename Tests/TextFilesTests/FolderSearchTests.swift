import TestSupport
import Testing
import TextFiles

@Suite struct FolderSearchTests {
    private func found(in path: String, as argument: String? = nil) -> [String] {
        FolderSearch.documents(under: argument ?? path).files.map { String($0.dropFirst(path.count + 1)) }
    }

    @Test func findsDocumentsInByteOrder() throws {
        let wanted = ["B.xib", "a b/é.json", "a.storyboard", "a/Base.lproj/Main.storyboard", "z.XIB"]
        let folder = try TemporaryFolder(files: wanted.reversed() + ["notes.txt", "json"])
        let path = folder.path
        #expect(found(in: path) == wanted)
        #expect(found(in: path, as: path + "/") == wanted)
    }

    @Test func skipsHiddenFilesBuildOutputAndDependencies() throws {
        let skipped = [
            ".git", ".build", "build", "DerivedData", "Pods", "Carthage", "node_modules", "My.app",
            "Assets.xcassets", "Main.storyboardc",
        ]
        let folder = try TemporaryFolder(
            files: skipped.map { "x/\($0)/a.json" } + ["._a.xib", "Builder/a.xib"])
        let path = folder.path
        #expect(found(in: path) == ["Builder/a.xib"])
        #expect(found(in: path + "/x/Pods") == ["a.json"])
    }

    @Test func survivesLinkLoopsAndListsEachFileOnceByItsOwnName() throws {
        let outside = try TemporaryFolder(files: ["c.xib"])
        let folder = try TemporaryFolder(files: ["m/b.xib"])
        try folder.link("m/up", to: "..")
        try folder.link("a", to: "m")
        try folder.link("alias.xib", to: "m/b.xib")
        try folder.link("self", to: "self")
        try folder.link("shared", to: outside.path)
        try folder.link("gone.xib", to: "nowhere")
        let path = folder.path
        #expect(found(in: path) == ["gone.xib", "m/b.xib", "shared/c.xib"])
        _ = outside.path
    }
}
