import Foundation
import Pantograph
import TestSupport
import Testing

/// An app of Swift files in a temporary folder.
struct CodeApp {
    let folder: TemporaryFolder

    init(_ files: [String: String]) throws {
        folder = try TemporaryFolder(
            files.merging([".git/HEAD": "", ".pantograph.json": "{}"]) { $1 }.mapValues { Data($0.utf8) })
    }

    /// An app whose one controller, `Home`, has a blue view `box` and a label `title`, and nothing places either.
    /// - Parameter body: The rest of its `viewDidLoad`, which starts on line 3.
    init(_ body: String, members: String = "", others: [String: String] = [:]) throws {
        let source = """
            class Home: UIViewController { let box = UIView(), title = UILabel()
            override func viewDidLoad() { box.backgroundColor = .blue; [box, title].forEach(view.addSubview)
            \(body)
            }
            \(members)
            }
            """
        try self.init(others.merging(["Home.swift": source]) { $1 })
    }

    func open(
        _ file: String = "", on device: Device = .iPhone13, change: (inout RunOptions) -> Void = { _ in }
    ) throws -> LayoutProject {
        var options = RunOptions()
        options.screens = [.device(device)]
        // The folder is deleted once nothing holds it.
        options.progress = { [folder] _, _ in _ = folder }
        change(&options)
        return try LayoutProject(paths: [folder.path + "/" + file], options: options)
    }

    /// The frames of a scene's views by id, each as x, y, width and height.
    func frames(of scene: String = "Home", on device: Device = .iPhone13) throws -> [String: [Double]] {
        let views = try #require(
            try open(on: device).solve().scenes.first { $0.id == scene }?.screens.first?.views)
        return Dictionary(
            uniqueKeysWithValues: views.map {
                ($0.id, [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height])
            })
    }

    func entry(_ name: String = "Home") throws -> Coverage.Entry {
        try #require(try open().solve().coverage.entries.first { $0.name == name })
    }
}

extension RunReport {
    /// The errors and the warnings, as `severity kind views`.
    var faults: [String] {
        findings.filter { $0.severity != .note }.map {
            "\($0.severity) \($0.kind.rawValue) \($0.views.joined(separator: "+"))"
        }
    }
}
