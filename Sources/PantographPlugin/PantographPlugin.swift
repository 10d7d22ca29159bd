import Foundation
import PackagePlugin

/// `swift package pantograph COMMAND`: runs the tool, on the package's own folder unless a path is given.
@main
struct PantographPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) async throws {
        let (tool, remarks) = (Process(), Pipe())
        tool.executableURL = try context.tool(named: "PantographCLI").url
        tool.arguments = arguments
        tool.environment = ProcessInfo.processInfo.environment.merging(["PANTOGRAPH_DEFAULT_PATH": "."]) {
            $1
        }
        // SwiftPM prints both of a plugin's streams on standard output, where notes would spoil JSON or a diff.
        tool.standardError = remarks
        try tool.run()
        let text = String(decoding: try remarks.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
        tool.waitUntilExit()
        for line in text.split(separator: "\n") { Diagnostics.progress(String(line)) }
        if tool.terminationStatus != 0 {
            Diagnostics.error("pantograph ended with status \(tool.terminationStatus).")
        }
    }
}
