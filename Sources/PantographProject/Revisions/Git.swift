import Foundation
import LayoutModel
import TextFiles

/// The `git` command, in one folder. Arguments reach it as they are, with no shell between.
struct Git {
    /// What a call gave.
    struct Answer {
        let isSuccess: Bool
        let output: Data
        /// The first line of its standard error.
        let complaint: String

        /// The output, without the line break that ends it.
        var text: String { String(decoding: output.dropLast(), as: UTF8.self) }
        /// The output of a call with `-z`.
        var fields: [String] { output.split(separator: 0).map { String(decoding: $0, as: UTF8.self) } }
    }

    /// These keep a call from running a hook, and from writing anything beside the repository's own index.
    private static let settings = [
        "core.hooksPath=/dev/null", "core.fsmonitor=false", "core.splitIndex=false",
        "core.sparseCheckout=false",
        "submodule.recurse=false",
    ].flatMap { ["-c", $0] }

    let folder: String
    /// A folder of ours, for what a call reads and writes.
    let scratch: String

    /// - Parameters:
    ///   - input: Fields for `--stdin -z`.
    ///   - index: A file that takes the place of the repository's index.
    /// - Throws: A `LayoutError` if there is no `git`.
    func ask(_ arguments: String..., input: [String] = [], index: String? = nil) throws(LayoutError) -> Answer
    {
        try run(arguments, input: input, index: index)
    }

    /// The same for a call that ought not to fail.
    @discardableResult
    func require(_ arguments: String..., index: String? = nil) throws(LayoutError) -> Answer {
        let answer = try run(arguments, input: [], index: index)
        guard !answer.isSuccess else { return answer }
        throw LayoutError(
            .unreadable, "git could not read the revision. Fetch it again. It says " + answer.complaint,
            file: folder)
    }

    private func run(_ arguments: [String], input: [String], index: String?) throws(LayoutError) -> Answer {
        let streams = ["input", "output", "complaints"].map { scratch + "/" + $0 }
        for (path, content) in zip(streams, [input.map { $0 + "\0" }.joined(), "", ""]) {
            try FileAccess.write(content, to: path)
        }
        // A hook sets the first three for its own repository and folder.
        var environment = ProcessInfo.processInfo.environment
        (environment["GIT_DIR"], environment["GIT_WORK_TREE"], environment["GIT_INDEX_FILE"]) = (
            nil, nil, index
        )
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        (process.arguments, process.environment) = (
            ["git", "-C", folder] + Self.settings + arguments, environment
        )
        let handles =
            [FileHandle(forReadingAtPath: streams[0])]
            + streams.dropFirst().map(FileHandle.init(forWritingAtPath:))
        // Foundation keeps a process that has ended, with all that it has open.
        defer { for handle in handles { try? handle?.close() } }
        (process.standardInput, process.standardOutput, process.standardError) = (
            handles[0], handles[1], handles[2]
        )
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        let hasStarted = (try? process.run()) != nil
        if hasStarted { ended.wait() }
        guard hasStarted, ![126, 127].contains(process.terminationStatus) else {
            throw LayoutError(
                .usage, "--since needs the 'git' command, and there is none on the PATH. Install git.")
        }
        let complaints = String(decoding: try FileAccess.read(streams[2]), as: UTF8.self)
        return Answer(
            isSuccess: process.terminationStatus == 0, output: try FileAccess.read(streams[1]),
            complaint: String(complaints.prefix { !$0.isNewline }).oneLine(limit: 300))
    }

    /// The id of the commit that a name stands for, if the repository has it.
    func commit(named name: String) throws(LayoutError) -> String? {
        guard !name.utf8.contains(0) else { return nil }
        let object = try ask("rev-parse", "--verify", "--quiet", "--end-of-options", name)
        guard object.isSuccess, object.text.allSatisfy(\.isHexDigit) else { return nil }
        let commit = try ask("rev-parse", "--verify", "--quiet", object.text + "^{commit}")
        return commit.isSuccess ? commit.text : nil
    }

    func isShallow() throws(LayoutError) -> Bool {
        try ask("rev-parse", "--is-shallow-repository").text == "true"
    }
}
