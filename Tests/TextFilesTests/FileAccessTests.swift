import Foundation
import LayoutModel
import TestSupport
import Testing

@testable import TextFiles

@Suite struct FileAccessTests {
    @Test func writesThroughNewFoldersAndLeavesNothingElse() throws {
        let folder = try TemporaryFolder()
        let path = folder.path + "/a b/é/😀.json"
        try FileAccess.write("first, and longer", to: path)
        try FileAccess.write("second", to: path)
        #expect(try FileAccess.read(path) == Data("second".utf8))
        let entries = try folder.entries()
        #expect(entries == ["a b", "a b/é", "a b/é/😀.json"])
    }

    @Test func aReaderOfTheEarlierFileSeesItWhole() throws {
        let folder = try TemporaryFolder()
        let path = folder.path + "/report"
        try FileAccess.write("earlier", to: path)
        try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: path)
        let reader = try #require(FileHandle(forReadingAtPath: path))
        try FileAccess.write("new", to: path)
        #expect(try reader.readToEnd() == Data("earlier".utf8))
        #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o640)
    }

    @Test func aReadOnlyFileIsRefused() throws {
        let folder = try TemporaryFolder(files: ["locked"])
        let path = folder.path + "/locked"
        try FileManager.default.setAttributes([.posixPermissions: 0o444], ofItemAtPath: path)
        expectError("chmod u+w", line: nil) { try FileAccess.write("new", to: path) }
        #expect(try folder.read("locked") == "{}")
    }

    @Test(arguments: ["", "x", "longer than before"])
    func hardLinksStayOneFile(text: String) throws {
        let folder = try TemporaryFolder(files: ["a"])
        try #require(link(folder.path + "/a", folder.path + "/b") == 0)
        try FileAccess.write(text, to: folder.path + "/a")
        #expect(try [folder.read("a"), folder.read("b")] == [text, text])
    }

    @Test(.enabled(if: getuid() == 0, "Only root can give a file away."))
    func theOwnerAndTheGroupStay() throws {
        let folder = try TemporaryFolder(files: ["theirs"])
        let path = folder.path + "/theirs"
        try #require(chown(path, 1234, 5678) == 0)
        try FileAccess.write("new", to: path)
        var status = stat()
        #expect(stat(path, &status) == 0 && (status.st_uid, status.st_gid) == (1234, 5678))
        #expect(try folder.read("theirs") == "new" && folder.entries() == ["theirs"])
    }

    @Test func aFailedWriteLeavesNoTemporaryFile() throws {
        let folder = try TemporaryFolder(files: ["file"])
        let base = folder.path
        // The temporary file is written, and only its renaming fails.
        expectError("too long", line: nil) {
            try FileAccess.write("x", to: base + "/" + String(repeating: "n", count: 300))
        }
        expectError("not a folder", line: nil) { try FileAccess.write("x", to: base + "/file/inner") }
        expectError("is a folder", line: nil) { try FileAccess.write("x", to: base) }
        let entries = try folder.entries()
        #expect(entries == ["file"])
    }

    @Test func followsLinksEvenToNothing() throws {
        let folder = try TemporaryFolder()
        let base = folder.path
        try folder.link("link", to: "real/file")
        try folder.link("loop", to: "loop")
        try FileAccess.write("text", to: base + "/link")
        #expect(try FileAccess.read(base + "/real/file") == Data("text".utf8))
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: base + "/link") == "real/file")
        expectError("loop", line: nil) { try FileAccess.write("x", to: base + "/loop") }
    }

    @Test(.enabled(if: FileAccess.exists("/dev/full")))
    func aFullDeviceIsAnError() {
        expectError("no room", line: nil) { try FileAccess.write("x", to: "/dev/full") }
    }

    @Test func refusesWhatIsTooLargeOrEndless() throws {
        let folder = try TemporaryFolder(files: ["sparse"])
        let base = folder.path
        try FileHandle(forWritingTo: URL(fileURLWithPath: base + "/sparse")).truncate(atOffset: 1 << 31)
        expectError("limit of 1024 MB", line: nil) { try FileAccess.read(base + "/sparse") }
        expectError("limit of 1 MB", line: nil) { try FileAccess.read("/dev/urandom", limit: 1 << 20) }
        expectError("no such file", line: nil) { try FileAccess.read(base + "/missing") }
        expectError("is a folder", line: nil) { try FileAccess.read(base) }
    }
}
