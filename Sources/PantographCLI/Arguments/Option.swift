import Pantograph

/// Every option. The parser, the help, the completions and the configuration all read this table.
enum Option: String, CaseIterable {
    case device, baseline, scale
    case kFor5 = "k-for-5"
    case kFor8 = "k-for-8"
    case maxFactor = "max-factor"
    case factor, scene, tolerance, rtl
    case textSize = "text-size"
    case fonts, solver
    case timeLimit = "time-limit"
    case noRounding = "no-rounding"
    case timings, format, html, strict, notes, width, height, snapshots, accept, config
    case noConfig = "no-config"

    var flag: String { "--" + rawValue }

    /// The name of its value, or `nil` if it takes none, and what it does.
    var help: (value: String?, text: String) {
        switch self {
        case .device: ("D", "a screen: an id, WxH[@3], phones, pads, all or canvas; repeatable")
        case .baseline: ("D", "the screen that the design was drawn for, in place of the file's")
        case .scale: ("POLICY", "none, classic or uniform (default none; for tune, uniform)")
        case .kFor5: ("K", "multiplies the factor on screens up to 320 wide")
        case .kFor8: ("K", "otherwise multiplies it on screens up to 375 x 667")
        case .maxFactor: ("K", "how far uniform may enlarge (default 1)")
        case .factor: ("K", "use exactly this factor on every screen")
        case .scene: ("NAME", "only this scene, by id or name; repeatable")
        case .tolerance: ("PT", "the drift allowed (default 1)")
        case .rtl: (nil, "lay out right to left")
        case .textSize: ("CATEGORY", "Dynamic Type: xs to xxxl, or ax1 to ax5 (default l)")
        case .fonts: ("DIR", "measure an app's own fonts with the files there; repeatable")
        case .solver: ("STRATEGY", "reduced or direct (default reduced)")
        case .timeLimit: ("SECONDS", "give up on a layout after this long (default 600)")
        case .noRounding: (nil, "print exact frames, off the pixel grid")
        case .timings: (nil, "add the time that each layout took")
        case .format: ("FORMAT", "what to print")
        case .html: ("FILE", "also write a page with pictures")
        case .strict: (nil, "warnings fail too")
        case .notes: (nil, "list every note, not only the first ten")
        case .width: ("LOW...HIGH", "the widths to try (default 280...480)")
        case .height: ("H", "the height to keep (default the baseline's)")
        case .snapshots: ("DIR", "where record writes frames, and check compares with them")
        case .accept: (nil, "accept today's findings, so that only new ones fail")
        case .config: ("FILE", "read this in place of the nearest .pantograph.json")
        case .noConfig: (nil, "read no configuration and no accepted findings")
        }
    }

    var commands: [Command] {
        let layouts: [Command] = [.solve, .check, .tune, .sweep, .record, .export]
        return switch self {
        case .device: layouts.filter { $0 != .sweep } + [.devices]
        case .format: layouts + [.devices]
        case .html, .timings: [.solve, .check]
        case .noRounding: [.solve, .check, .export]
        case .tolerance, .strict: [.solve, .check, .tune, .sweep]
        case .notes, .accept: [.check]
        case .width, .height: [.sweep]
        case .snapshots: [.check, .record]
        default: layouts
        }
    }

    /// The words that it takes, if they are few.
    var choices: [String] {
        switch self {
        case .device: ["phones", "pads", "all", "canvas"] + Device.all.map(\.id)
        case .baseline: Device.all.map(\.id)
        case .scale: ["none", "classic", "uniform"]
        case .textSize: TextSizeCategory.allCases.map(\.rawValue)
        case .solver: SolverStrategy.allCases.map(\.rawValue)
        case .format: Format.allCases.map(\.rawValue)
        default: []
        }
    }

    var takesPath: Bool { [.fonts, .html, .snapshots, .config].contains(self) }

    /// The options that change the factor, which mean nothing where nothing scales.
    static let factors: [Option] = [.kFor5, .kFor8, .maxFactor, .factor]

    /// The options that a configuration may give defaults for.
    static let configurable: [Option] =
        [.device, .baseline, .scale] + factors
        + [.tolerance, .rtl, .textSize, .fonts, .solver, .timeLimit, .strict, .width, .height, .snapshots]
}
