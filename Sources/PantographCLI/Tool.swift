import LayoutReports
import Pantograph

/// What the process ends with.
enum ExitStatus: Int32 {
    case done = 0
    /// A check found an error, or no factor passes.
    case failed = 1
    /// Bad usage, or a file that could not be read, solved or written.
    case refused = 2

    init(failed: Bool, errors: [LayoutError]) { self = !errors.isEmpty ? .refused : failed ? .failed : .done }
}

/// The `pantograph` command.
enum Tool {
    static func run(_ words: [String]) -> ExitStatus {
        do {
            switch try Arguments.parse(words) {
            case .help(let command): try Console.print(Help.text(for: command))
            case .version: try Console.print("pantograph \(RunReport.version)\n")
            case .run(let arguments): return try run(arguments)
            }
            return .done
        } catch {
            Console.report([error])
            return .refused
        }
    }

    private static func run(_ arguments: Arguments) throws(LayoutError) -> ExitStatus {
        switch arguments.command {
        case .solve, .check: return try CheckCommand(Settings(arguments)).run()
        case .tune: return try SearchCommand(Settings(arguments)).tune()
        case .sweep: return try SearchCommand(Settings(arguments)).sweep()
        case .record: return try RecordCommand(Settings(arguments)).run()
        case .export: return try ExportCommand(Settings(arguments)).run()
        case .devices:
            let chosen = try Screen.parse(arguments.values(of: .device)).compactMap(\.device)
            let devices = chosen.isEmpty ? Device.all : chosen
            let isJSON = try arguments.format() == .json
            try Console.print(isJSON ? DeviceReport.json(devices) : DeviceReport.text(devices, Console.style))
        case .completions: try Console.print(Completions.script(for: arguments.paths))
        }
        return .done
    }
}
