import Foundation
import Pantograph
import TestSupport

/// A temporary folder of files, and the library's runs on it.
struct Project {
    /// Two views at the ends of a row, 350 wide together, on a baseline of 390. They overlap by 30 on the SE 1.
    static let row = """
        {"format": 1, "name": "Row", "views": [{"id": "root"},
          {"id": "a", "parent": "root", "intrinsic": [200, 20]},
          {"id": "b", "parent": "root", "intrinsic": [150, 20]}],
         "constraints": ["a.top == root.top + 100", {"id": "level", "rule": "b.top == a.top"},
          "a.leading == root.leading", "b.trailing == root.trailing"]}
        """

    let folder: TemporaryFolder

    /// Every project has a configuration, so that none is looked for outside it.
    init(_ files: [String: String] = ["Row.json": row], configuration: String = "{}") throws {
        folder = try TemporaryFolder(files.mapValues { Data($0.utf8) })
        try folder.write(configuration, to: ".pantograph.json")
    }

    func path(_ name: String) -> String { folder.path + "/" + name }

    func remove(_ name: String) throws { try FileManager.default.removeItem(atPath: path(name)) }

    /// The project on the SE 1, unless `change` says otherwise.
    func open(_ paths: String..., change: (inout RunOptions) -> Void = { _ in }) throws -> LayoutProject {
        var options = RunOptions()
        options.screens = [.device(.iPhoneSE1)]
        // The folder is deleted once nothing holds it.
        options.progress = { [folder] _, _ in _ = folder }
        change(&options)
        return try LayoutProject(paths: paths.isEmpty ? [folder.path] : paths.map(path), options: options)
    }
}

extension RunReport {
    /// The files that could not be checked, and then the errors and warnings, as `kind views`.
    var faults: [String] {
        errors.map(\.message)
            + findings.filter { $0.severity != .note }.map {
                ([$0.kind.rawValue] + $0.views).joined(separator: " ")
            }
    }
}
