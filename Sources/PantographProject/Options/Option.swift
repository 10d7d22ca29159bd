import LayoutModel
import LinearConstraints
import TextMetrics

/// Every option. The parser, the configuration, the help, the completions and the manual's reference all read this table.
package enum Option: String, CaseIterable, Sendable {
    case device, ios, baseline, scene, rtl
    case textSize = "text-size"
    case language, stress
    case failOn = "fail-on"
    case strict, scale
    case kFor5 = "k-for-5"
    case kFor8 = "k-for-8"
    case maxFactor = "max-factor"
    case factor, plan, tolerance
    case maxDeviation = "max-deviation"
    case sameDesign = "same-design"
    case width, height, since, snapshots, accept, write, output, swift, format, html, summary, notes
    case noRounding = "no-rounding"
    case timings, fonts, solver
    case timeLimit = "time-limit"
    case noProject = "no-project"
    case config
    case noConfig = "no-config"

    /// The options that change the factor, which mean nothing where nothing scales.
    static let factors: [Option] = [.kFor5, .kFor8, .maxFactor, .factor]

    package var flag: String { "--" + rawValue }

    package var definition: Definition {
        let all = Command.layingOut
        let scaling = all.except(.plan)
        func factor(_ help: String, _ place: WritableKeyPath<RunOptions, Double?>, needsUniform: Bool = false)
            -> Definition
        {
            Definition("K", help, for: scaling, .number(place, in: 0.01...100), notConfiguredFor: [.tune]) {
                $0.plan != nil || $0.scale == .unscaled || (needsUniform && $0.scale == .classic)
            }
        }
        return switch self {
        case .device:
            Definition(
                "D",
                "app (the default), an id, WxH[@3], phones, pads, foldables, zoomed, all or canvas; :landscape or :zoomed may follow a device or a group",
                for: all.except(.sweep) + [.devices],
                .list(
                    \.screens, among: Device.groups.map(\.name) + ["app", "canvas"] + Device.all.map(\.id),
                    RunScreen.named),
                notConfiguredFor: [.solve, .export, .devices])
        case .ios:
            Definition(
                "VERSION",
                "the system whose bars and controls are used (default the newest for an app, else the device's first)",
                for: all, .version(\.system))
        case .baseline:
            Definition(
                "D", "the screen that the design was drawn for, in place of the file's", for: all,
                .value(\.baseline, among: Device.all.map(\.id), Device.init(named:)))
        case .scene:
            Definition(
                "NAME", "only this scene, by id or name", for: all,
                .flagOnly(repeats: true) { $0.scenes.append($1) })
        case .rtl: Definition(nil, "lay out right to left", for: all, .onOrOff(\.isRightToLeft))
        case .textSize:
            Definition(
                "CATEGORY", "Dynamic Type: xs to xxxl, or ax1 to ax5 (default l)", for: all,
                .list(\.textSizes, among: TextSizeCategory.allCases.map(\.rawValue)) {
                    TextSizeCategory(name: $0).map { [$0] }
                })
        case .language:
            Definition(
                "CODE", "only this translation, whose warnings are then errors; base for none", for: all,
                .list(\.languages) { [$0] },
                notConfiguredFor: [.solve, .record, .export]
            ) { $0.ignoresProject == true }
        case .stress:
            Definition(
                nil, "also try long text, hidden views, cell sizes and accessibility text sizes",
                for: Command.verifying,
                .onOrOff(\.isStressed))
        case .failOn:
            Definition(
                "WHEN", "make these warnings errors: screen, design, language or a stress case",
                for: Command.verifying,
                .list(\.failingOccasions, among: Occasion.all.map(\.rawValue)) { word in
                    Occasion.all.first { $0.rawValue == word.lowercased() }.map { [$0] }
                })
        case .strict:
            Definition(nil, "warnings fail too", for: [.solve] + Command.verifying, .onOrOff(\.isStrict))
        case .scale:
            Definition(
                "POLICY", "none, classic or uniform (default none; for tune, uniform)", for: scaling,
                .value(\.scale, among: RunOptions.Scale.all.map(\.name)) { word in
                    RunOptions.Scale.all.first { $0.name == word.lowercased() }
                }
            ) { $0.plan != nil }
        case .kFor5: factor("multiplies the factor on screens up to 320 wide", \.kFor5)
        case .kFor8: factor("otherwise multiplies it on screens up to 375 x 667", \.kFor8)
        case .maxFactor: factor("how far uniform may enlarge (default 1)", \.maxFactor, needsUniform: true)
        case .factor: factor("use exactly this factor on every screen", \.factor)
        case .plan:
            Definition(
                "FILE", "scale each scene as this plan says", for: scaling.except(.tune),
                .value(\.plan) { $0 }
            ) { $0.scale != nil }
        case .tolerance:
            Definition(
                "PT", "the drift allowed (default 1)", for: [.check, .fix, .tune],
                .number(\.tolerance, in: 0...1e9))
        case .maxDeviation:
            Definition(
                "PT", "fail where an edge is further than this from the zoomed design",
                for: [.check, .fix, .plan],
                .number(\.maxDeviation, in: 0...1e9))
        case .width:
            Definition("LOW...HIGH", "the widths to try (default 280...480)", for: [.sweep], .range(\.widths))
        case .height:
            Definition(
                "LOW...HIGH", "the heights to try, or one to keep (default the baseline's)", for: [.sweep],
                .range(\.heights))
        case .since:
            Definition(
                "REF", "compare with this git revision, and fail only on what the change broke",
                for: [.check],
                .flagOnly { $0.since = $1 })
        case .snapshots:
            Definition(
                "DIR",
                "where record writes frames (default Snapshots); check compares with them only if it is given",
                for: [.check, .fix, .record], .value(\.snapshots) { $0 }
            ) { $0.since != nil }
        case .accept: Definition(nil, "accept today's findings, so that only new ones fail", for: [.check])
        case .write: Definition(nil, "make the edits in the files", for: [.fix])
        case .sameDesign:
            Definition(
                nil, "keep each design the same on every iPhone, and not only cure what fails", for: [.plan],
                .onOrOff(\.keepsDesign))
        case .output: Definition("FILE", "save the plan, for --plan", for: [.plan])
        case .swift: Definition("FILE", "write the plan as Swift, for the app", for: [.plan])
        case .format:
            Definition(
                "FORMAT", "what to print", for: all + [.explain, .devices],
                .flagOnly(among: Format.allCases.map(\.rawValue)))
        case .html:
            Definition(
                "FILE", "also write a page with pictures; - is standard output",
                for: [.solve, .check, .fix, .plan, .sweep],
                .flagOnly { options, _ in options.drawsPictures = true })
        case .summary: Definition("FILE", "also write what --format markdown prints", for: [.check])
        case .notes: Definition(nil, "also list what was estimated, and what was not checked", for: [.check])
        case .noRounding:
            Definition(
                nil, "print exact frames, off the pixel grid", for: [.solve],
                .flagOnly { options, _ in options.roundsFrames = false })
        case .timings:
            Definition(
                nil, "add the time that each layout took", for: [.solve, .check],
                .flagOnly { options, _ in options.isTimed = true })
        case .fonts:
            Definition(
                "DIR", "measure an app's own fonts with the files there", for: all,
                .list(\.fontFolders) { [$0] })
        case .solver:
            Definition(
                "STRATEGY", "reduced or direct, which give the same frames (default reduced)", for: all,
                .value(\.solver, among: SolverStrategy.allCases.map(\.rawValue)) {
                    SolverStrategy(rawValue: $0.lowercased())
                })
        case .timeLimit:
            Definition(
                "SECONDS", "give up on a layout after this long (default 600)", for: all,
                .number(\.timeLimit, in: 1e-9...1e9))
        case .noProject:
            Definition(
                nil, "read no Xcode project, translations or code", for: all, .onOrOff(\.ignoresProject))
        case .config:
            Definition(
                "FILE", "read this in place of the nearest .pantograph.json", for: all,
                .flagOnly { $0.configuration = .file($1) })
        case .noConfig:
            Definition(
                nil, "read no configuration and no accepted findings", for: all,
                .flagOnly { options, _ in options.configuration = .ignored })
        }
    }
}

extension [Command] {
    fileprivate func except(_ command: Command) -> [Command] { filter { $0 != command } }
}
