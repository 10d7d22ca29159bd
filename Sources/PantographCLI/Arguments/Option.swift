import Pantograph

/// Every option. The parser, the help and the completions all read this table.
enum Option: String, CaseIterable {
    case device, baseline, scale
    case kFor5 = "k-for-5"
    case kFor8 = "k-for-8"
    case maxFactor = "max-factor"
    case factor, plan, scene, tolerance
    case maxDeviation = "max-deviation"
    case rtl
    case textSize = "text-size"
    case fonts, solver
    case timeLimit = "time-limit"
    case noRounding = "no-rounding"
    case timings, format, html, output, swift, strict, notes, width, height, snapshots, accept, write, config
    case noConfig = "no-config"
    case language, stress
    case failOn = "fail-on"
    case noProject = "no-project"

    var flag: String { "--" + rawValue }

    /// The name of its value, or `nil` if it takes none, and what it does.
    var help: (value: String?, text: String) {
        switch self {
        case .device:
            ("D", "a screen: an id, WxH[@3], phones, pads, foldables, zoomed, all or canvas; repeatable")
        case .baseline: ("D", "the screen that the design was drawn for, in place of the file's")
        case .scale: ("POLICY", "none, classic or uniform (default none; for tune, uniform)")
        case .kFor5: ("K", "multiplies the factor on screens up to 320 wide")
        case .kFor8: ("K", "otherwise multiplies it on screens up to 375 x 667")
        case .maxFactor: ("K", "how far uniform may enlarge (default 1)")
        case .factor: ("K", "use exactly this factor on every screen")
        case .plan: ("FILE", "scale each scene as this plan says")
        case .maxDeviation: ("PT", "fail where an edge is further than this from the zoomed design")
        case .output: ("FILE", "save the plan, for --plan")
        case .swift: ("FILE", "write the plan as Swift, for the app")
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
        case .html: ("FILE", "also write a page with pictures; - is standard output")
        case .strict: (nil, "warnings fail too")
        case .notes: (nil, "list every note, not only the first ten")
        case .width: ("LOW...HIGH", "the widths to try (default 280...480)")
        case .height: ("H", "the height to keep (default the baseline's)")
        case .snapshots: ("DIR", "where record writes frames, and check compares with them")
        case .accept: (nil, "accept today's findings, so that only new ones fail")
        case .write: (nil, "make the edits in the files")
        case .config: ("FILE", "read this in place of the nearest .pantograph.json")
        case .noConfig: (nil, "read no configuration and no accepted findings")
        case .language: ("CODE", "only this translation, whose faults are errors; base for none; repeatable")
        case .stress: (nil, "also try long text, hidden views, cell sizes and larger text")
        case .failOn: ("WHEN", "make these findings errors: design, language or a stress case; repeatable")
        case .noProject: (nil, "read no Xcode project, translations or code")
        }
    }

    var commands: [Command] {
        let layouts: [Command] = [.solve, .check, .fix, .plan, .tune, .sweep, .record, .export]
        return switch self {
        case .device: layouts.filter { $0 != .sweep } + [.devices]
        case .format: layouts + [.explain, .devices]
        case .html, .timings: [.solve, .check, .fix, .plan]
        case .noRounding: [.solve, .check, .fix, .plan, .export]
        case .tolerance, .strict: [.solve, .check, .fix, .plan, .tune, .sweep]
        case .plan: layouts.filter { $0 != .tune }
        case .notes, .maxDeviation: [.check, .fix, .plan]
        case .stress, .failOn: [.check, .fix, .plan, .tune, .sweep]
        case .accept: [.check]
        case .write: [.fix]
        case .output, .swift: [.plan]
        case .width, .height: [.sweep]
        case .snapshots: [.check, .fix, .plan, .record]
        default: layouts
        }
    }

    /// The library's setting of the same name, which a configuration can give too.
    var setting: RunSetting? { RunSetting(rawValue: rawValue) }

    /// The words that it takes, if they are few.
    var choices: [String] { self == .format ? Format.allCases.map(\.rawValue) : setting?.choices ?? [] }

    var takesPath: Bool { [.fonts, .html, .snapshots, .config, .plan, .output, .swift].contains(self) }
}
