import TestSupport
import Testing
import TextFiles

@Suite struct FilePathTests {
    @Test(arguments: [
        ("a/b/c", "a", "b/c"), ("a", "a/b/c", "../.."), ("a/b", "a/bc", "../b"), ("a/./b/../c", "a/c", "."),
        ("link/x", "a", "b/x"),
    ])
    func theWayFromAFolder(path: String, start: String, way: String) throws {
        let folder = try TemporaryFolder(files: ["a/b/x"])
        try folder.link("link", to: "a/b")
        #expect(FilePath(folder.path + "/" + path).relative(to: FilePath(folder.path + "/" + start)) == way)
    }

    @Test func theRootHoldsEverything() {
        let (root, path) = (FilePath("/"), FilePath("/no such/file"))
        #expect(path.enclosing.map(\.text) == ["/no such/file", "/no such", "/"] && root.parent == root)
        #expect(root.holds(path) && !path.holds(root) && path.relative(to: root) == "no such/file")
    }
}
