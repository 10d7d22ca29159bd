import LayoutModel
import LayoutReports
import TextFiles

/// The commit that `--since` compares a work tree with.
struct Revision {
    /// As the user gave it.
    let name: String
    let commit: String
    /// The top of the work tree.
    let root: FilePath
    private(set) var notes: [RunNote] = []

    /// Where the revision and `HEAD` have parted, it is the commit at which they did, so that others' later work is not
    /// taken for a part of the change.
    ///
    /// - Throws: A `LayoutError` if the paths are not in one work tree, or its repository lacks the revision.
    init(named name: String, of paths: [String], scratch: String) throws(LayoutError) {
        self.name = name
        let top = try Self.workTree(of: paths, scratch: scratch)
        root = top
        let git = Git(folder: top.text, scratch: scratch)
        guard let named = try git.commit(named: name) else { throw try Self.unknown(name, to: git) }
        let (head, base) = (try git.commit(named: "HEAD"), try git.ask("merge-base", "HEAD", named))
        commit = base.isSuccess && base.text != head ? base.text : named
        if base.isSuccess, base.text == head, named != head {
            notes.append(
                RunNote(
                    "\(name.quoted) is ahead of HEAD, so its newer commits count as undone. If that is not meant, merge it first."
                ))
        } else if !base.isSuccess, try git.isShallow() {
            notes.append(
                RunNote(
                    "This clone is shallow, so where the branch left \(name.quoted) is unknown, and its newest commit is "
                        + "compared. If it has moved on since, run 'git fetch --unshallow'."))
        }
    }

    private static func workTree(of paths: [String], scratch: String) throws(LayoutError) -> FilePath {
        guard !paths.contains("-") else {
            throw LayoutError(
                .usage, "Standard input has no earlier revision. Give --since a file or a folder.")
        }
        let places = paths.map(FilePath.init)
        let folder = places[0].enclosing.first { FileAccess.isFolder($0.text) } ?? .current
        let answer = try Git(folder: folder.text, scratch: scratch).ask("rev-parse", "--show-toplevel")
        guard answer.isSuccess else {
            throw LayoutError(
                .usage,
                "This is in no git repository that can be read. Run --since in a clone, or leave it out. git says "
                    + answer.complaint, file: paths[0])
        }
        let root = FilePath(answer.text)
        if let stray = places.firstIndex(where: { !root.holds($0) }) {
            throw LayoutError(
                .usage,
                "This is outside the git repository of \(paths[0].quoted). Check each repository by itself.",
                file: paths[stray])
        }
        return root
    }

    private static func unknown(_ name: String, to git: Git) throws(LayoutError) -> LayoutError {
        let remedy =
            if try git.commit(named: "origin/" + name) != nil {
                "Did you mean \(("origin/" + name).quoted)?"
            } else if try git.isShallow() {
                "This clone is shallow. Run 'git fetch --unshallow' and fetch that branch, or give actions/checkout 'fetch-depth: 0'."
            } else {
                "Check its spelling, or get it with 'git fetch'."
            }
        return LayoutError(.usage, "The repository has no revision \(name.quoted). " + remedy)
    }
}
