import Foundation
import LayoutModel
import LayoutReports
import TextFiles

/// Makes a copy of a work tree with a change undone.
///
/// A checkout of the revision would lack what git ignores, such as generated code and projects, and so differ in ways that
/// are no part of the change. The repository is only read.
struct RevisionCopy {
    private let root: String
    private let copy: String
    private let scratch: String
    private var changed: Set<String> = []
    private(set) var notes: [RunNote] = []

    var tree: EarlierTree { EarlierTree(root: root, copy: copy, changed: changed) }

    init(of revision: Revision, in scratch: String) throws(LayoutError) {
        (root, self.scratch) = (revision.root.text, scratch)
        copy = scratch + "/tree/" + revision.root.name
        let tracked = try Git(folder: root, scratch: scratch).ask("ls-files", "-z", "--recurse-submodules")
            .fields
        do { try copyWorkTree(tracking: tracked) } catch {
            throw FileAccess.failure(error, reading: false, copy, noun: "copy of the revision")
        }
        try undoChanges(in: root, since: revision.commit)
        changed = changed.filter { !FileManager.default.contentsEqual(atPath: $0, andPath: tree.earlier($0)) }
    }

    /// Hidden folders, build output and dependencies can be large, so one of which git tracks nothing is only linked to.
    private func copyWorkTree(tracking tracked: [String]) throws {
        let (files, paths) = (FileManager.default, tree)
        let trackedFolders = Set(
            Set(tracked.map(\.folder)).flatMap { sequence(first: $0) { $0.isEmpty ? nil : $0.folder } })
        var pending = [root]
        while let folder = pending.popLast() {
            try files.createDirectory(atPath: paths.earlier(folder), withIntermediateDirectories: true)
            for name in (try? FolderSearch.names(in: folder)) ?? [] {
                let path = folder + "/" + name
                if FileKind.isLink(path) {
                    try files.createSymbolicLink(
                        atPath: paths.earlier(path),
                        withDestinationPath: paths.earlier(files.destinationOfSymbolicLink(atPath: path)))
                } else if FileAccess.isRegular(path), files.isReadableFile(atPath: path) {
                    try files.copyItem(atPath: path, toPath: paths.earlier(path))
                } else if name == ".git" {
                    try files.createDirectory(atPath: paths.earlier(path), withIntermediateDirectories: true)
                } else if FileAccess.isFolder(path), !path.holds(scratch) {
                    let isAppFile = ["xcodeproj", "xcassets"].contains(name.fileEnding)
                    if name.hasPrefix(".") || FolderSearch.isGenerated(name) && !isAppFile,
                        !trackedFolders.contains(String(path.dropFirst(root.count + 1)))
                    {
                        try files.createSymbolicLink(atPath: paths.earlier(path), withDestinationPath: path)
                    } else {
                        pending.append(path)
                    }
                }
            }
        }
    }

    /// Puts the files of a repository, and of its submodules, back as a commit has them.
    private mutating func undoChanges(in folder: String, since commit: String) throws(LayoutError) {
        let git = Git(folder: folder, scratch: scratch)
        // Unlike `git diff`, this never writes the index. It also lists the files that were only touched.
        let rows = try git.ask(
            "diff-index", "--raw", "-z", "--no-renames", "--ignore-submodules=none", commit, "--"
        )
        .required(in: git).fields
        var (earlier, submodules): ([String], [(path: String, commit: String)]) = ([], [])
        var stale = try git.ask("ls-files", "-z", "--others", "--exclude-standard").required(in: git).fields
            .filter {
                !$0.hasSuffix("/")
            }
        for row in stride(from: 1, to: rows.count, by: 2) {
            // The two modes, the two ids and a letter.
            let (parts, name) = (rows[row - 1].split(separator: " "), rows[row])
            if parts.starts(with: [":160000", "160000"]) {
                submodules.append((folder + "/" + name, String(parts[2])))
            } else {
                stale.append(name)
                if ![":000000", ":160000"].contains(parts[0]) { earlier.append(name) }
            }
        }
        for name in stale { try discard(folder + "/" + name) }
        let index = scratch + "/index"
        try git.ask("read-tree", commit, index: index).required(in: git)
        let written = try git.ask(
            "checkout-index", "--force", "--prefix=\(tree.earlier(folder))/", "-z", "--stdin", input: earlier,
            index: index)
        if !written.isSuccess {
            notes.append(
                RunNote(
                    "A file that git cannot give counts as new. It says "
                        + written.complaint.oneLine(limit: 300)))
        }
        for (path, commit) in submodules where FileAccess.exists(path + "/.git") {
            guard try Git(folder: path, scratch: scratch).commit(named: commit) != nil else {
                throw LayoutError(
                    .usage,
                    "This submodule lacks its earlier commit \(commit.prefix(12)). Run 'git fetch' in it, with '--unshallow' if it is shallow.",
                    file: FilePath(path).relative(to: .current))
            }
            try undoChanges(in: path, since: commit)
        }
    }

    /// Takes a file out of the copy, with the folders that it leaves empty, and any link on the way to it, which would lead
    /// into the work tree.
    private mutating func discard(_ path: String) throws(LayoutError) {
        changed.insert(path)
        let steps = sequence(first: tree.earlier(path), next: \.folder).prefix { [copy] in $0 != copy }
        if let link = steps.last(where: FileKind.isLink) { return try FileAccess.remove(link) }
        for (height, step) in steps.enumerated() where FileAccess.exists(step) {
            guard height == 0 || (try? FolderSearch.names(in: step)) == [] else { return }
            try FileAccess.remove(step)
        }
    }
}
