import Foundation
import Pantograph
import Testing

extension Project {
    /// Runs git in the project's folder, with these words, which the shell splits.
    func git(_ words: String) throws {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        let settings =
            "-c user.name=Test -c user.email=test@example.com -c commit.gpgSign=false -c protocol.file.allow=always"
        process.arguments = ["-c", "git -C \"$0\" \(settings) \(words) >/dev/null 2>&1", folder.path]
        try process.run()
        process.waitUntilExit()
        try #require(process.terminationStatus == 0, "git \(words)")
    }

    /// Commits all its files, on the branch `main` if it is no repository yet.
    @discardableResult
    func commit() throws -> Project {
        if !FileManager.default.fileExists(atPath: path(".git/objects")) {
            try? remove(".git")
            try git("init -b main")
        }
        try git("add -A")
        try git("commit -m change")
        return self
    }

    func edit(_ name: String, _ old: String, to new: String) throws {
        let text = try folder.read(name)
        try #require(text.contains(old))
        try folder.write(text.replacing(old, with: new), to: name)
    }

    /// What has changed since `main`, on the SE 1 and the baseline.
    func changes(since revision: String = "main", change: (inout RunOptions) -> Void = { _ in }) throws
        -> RunReport
    {
        try open {
            ($0.since, $0.screens) = (revision, [.device(.iPhoneSE1), .device(.iPhone13)])
            change(&$0)
        }.check()
    }
}

extension RunReport {
    /// Each scene that differs, as `change name`.
    var outcomes: [String] { scenes.map { "\($0.change?.kind.rawValue ?? "") \($0.name)" }.sorted() }
}
