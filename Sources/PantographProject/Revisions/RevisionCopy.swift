import Foundation
import LayoutModel
import LayoutReports
import TextFiles

/// Makes a copy of a work tree with a change undone: git writes the files that differ, and the work tree gives the rest.
///
/// A checkout of the revision would lack what git ignores, such as generated code and projects, and so differ in ways that
/// are no part of the change. The repository is only read.
struct RevisionCopy: Sendable {
    private let root: String
    private let copy: String
    private let scratch: String
    /// The files that git says may differ.
    private var listed: Set<String> = []

    private var trackedFolders: Set<String> = []
    private(set) var notes: [RunNote] = []

    private(set) var tree: EarlierTree

    /// Writes the files that differ. `complete()` adds the others.
    init(of revision: Revision, in scratch: String) throws(LayoutError) {
        (root, self.scratch) = (revision.root.text, scratch)
        copy = scratch + "/tree/" + revision.root.name
        tree = EarlierTree(root: root, copy: copy, changed: [])
        try checkOut(revision.commit, in: root)
        let changed = listed.filter { [tree] in
            !FileManager.default.contentsEqual(atPath: $0, andPath: tree.earlier($0))
        }
        tree = EarlierTree(root: root, copy: copy, changed: changed)
    }

    /// Adds the files that the change left alone.
    func complete() throws(LayoutError) {
        var pending = [root]
        do {
            while let folder = pending.popLast() {
                try FileAccess.uninterrupted { pending += try copyFiles(in: folder) }
            }
        } catch {
            throw FileAccess.failure(error, reading: false, copy, noun: "copy of the revision")
        }
    }

    /// Hidden folders, build output and dependencies can be large, so one of which git tracks nothing is only linked to.
    /// - Returns: The other folders inside.
    private func copyFiles(in folder: String) throws -> [String] {
        let (files, target) = (FileManager.default, tree.earlier(folder))
        let names = ((try? FolderSearch.names(in: folder)) ?? []).filter {
            !listed.contains(folder + "/" + $0)
        }
        // Where the revision has a file or a link, nothing is written through it.
        guard !names.isEmpty, !FileKind.isLink(target), !FileAccess.isRegular(target) else { return [] }
        try files.createDirectory(atPath: target, withIntermediateDirectories: true)
        var folders: [String] = []
        for name in names {
            let (path, twin) = (folder + "/" + name, target + "/" + name)
            let (kind, isFree) = (FileKind(path), !FileAccess.exists(twin))
            if FileKind.isLink(path) {
                let destination = tree.earlier(try files.destinationOfSymbolicLink(atPath: path))
                if isFree { try files.createSymbolicLink(atPath: twin, withDestinationPath: destination) }
            } else if kind != .folder {
                if kind.size != nil, isFree, files.isReadableFile(atPath: path) {
                    try files.copyItem(atPath: path, toPath: twin)
                }
            } else if name == ".git" {
                try files.createDirectory(atPath: twin, withIntermediateDirectories: true)
            } else if isFree, isForeign(path) {
                try files.createSymbolicLink(atPath: twin, withDestinationPath: path)
            } else if path != scratch {
                folders.append(path)
            }
        }
        return folders
    }

    private func isForeign(_ folder: String) -> Bool {
        let isGenerated =
            FolderSearch.isGenerated(folder.fileName)
            && !["xcodeproj", "xcassets"].contains(folder.fileEnding)
        return (isGenerated || folder.fileName.hasPrefix(".")) && !trackedFolders.contains(folder)
    }

    /// Writes the files of a repository, and of its submodules, that a commit has otherwise.
    private mutating func checkOut(_ commit: String, in folder: String) throws(LayoutError) {
        let git = Git(folder: folder, scratch: scratch)
        for path in Set(try git.require("ls-files", "-z").fields.map(\.folder)) {
            trackedFolders.formUnion(
                sequence(first: folder + "/" + path) { $0.folder == folder ? nil : $0.folder })
        }
        // Unlike `git diff`, this never writes the index. It also lists the files that were only touched.
        let rows = try git.require(
            "diff-index", "--raw", "-z", "--no-renames", "--ignore-submodules=none", commit, "--"
        ).fields
        var (earlier, submodules): ([String], [(path: String, commit: String)]) = ([], [])
        var names = try git.require("ls-files", "-z", "--others", "--exclude-standard").fields
        for row in stride(from: 1, to: rows.count, by: 2) {
            // The two modes, the two ids and a letter.
            let (parts, name) = (rows[row - 1].split(separator: " "), rows[row])
            if parts.starts(with: [":160000", "160000"]) {
                submodules.append((folder + "/" + name, String(parts[2])))
                continue
            }
            names.append(name)
            if ![":000000", ":160000"].contains(parts[0]) { earlier.append(name) }
            // A submodule that is new is new in each of its files.
            if parts[1] == "160000" {
                names += try git.ask("-C", name, "ls-files", "-z").fields.map { name + "/" + $0 }
            }
        }
        listed.formUnion(names.map { folder + "/" + $0 })
        let index = scratch + "/index"
        try git.require("read-tree", commit, index: index)
        let written = try git.ask(
            "checkout-index", "--prefix=\(tree.earlier(folder))/", "-z", "--stdin", input: earlier,
            index: index)
        if !written.isSuccess {
            notes.append(RunNote("A file that git cannot give counts as new. It says " + written.complaint))
        }
        for (path, commit) in submodules where FileAccess.exists(path + "/.git") {
            guard try Git(folder: path, scratch: scratch).commit(named: commit) != nil else {
                throw LayoutError(
                    .usage,
                    "This submodule lacks its earlier commit \(commit.prefix(12)). Run 'git fetch' in it, with '--unshallow' if it is shallow.",
                    file: FilePath(path).relative(to: .current))
            }
            try checkOut(commit, in: path)
        }
    }
}
