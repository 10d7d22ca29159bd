import FontFiles
import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import LinearConstraints
import ScalingFactors
import TextFiles
import TextMetrics

/// What one run is to do: the options over the configuration, checked and turned into values.
struct RunSettings: Sendable {
    let purpose: Command
    private(set) var configuration: Configuration
    /// With the configuration's defaults filled in.
    private(set) var options: RunOptions
    private(set) var policy = ScalingPolicy.none
    private(set) var plan: PlanFile?
    private(set) var verification = VerificationOptions()
    private(set) var notes: [RunNote] = []
    /// Whether these are for the earlier revision of `--since`, whose findings only excuse others.
    private(set) var isEarlier = false
    /// For that revision: the segues that the work tree's scenes go by. Xcode picks another among several whenever it likes.
    var preferredSegues: Set<String> = []
    /// The line of the configuration that gave each option, if it did.
    private var lines: [Option: Int] = [:]

    /// The screens as they were named. `InputScene.screens` has what they stand for.
    var screens: [RunScreen] {
        options.screens?.uniqued() ?? [purpose == .solve || purpose == .export ? .baseline : .app]
    }

    var textSizes: [TextSizeCategory] {
        ([verification.layout.textSize] + (options.textSizes ?? [])).uniqued()
    }

    var isStrict: Bool { options.isStrict == true }
    /// Whether the distance from the zoomed design means anything, as it does in an app that scales.
    var showsDeviation: Bool { !policy.isNone || options.maxDeviation != nil }
    var keepsDesign: Bool { purpose == .plan && options.keepsDesign == true }

    init(_ project: LayoutProject, for purpose: Command) throws(LayoutError) {
        self.purpose = purpose
        configuration = project.configuration
        options = project.options
        try options.validate()
        try takeDefaults(for: [.plan])
        try takeDefaults(for: Option.allCases.filter { $0 != .plan })
        if purpose != .plan, let path = options.plan {
            try refuseScaling()
            plan = try PlanFile(contentsOf: path)
            policy = .factors(.unscaled)
        } else if purpose != .plan {
            policy = configuration.adjusting(try makePolicy())
        }
        verification = VerificationOptions(
            tolerance: options.tolerance ?? 1, layout: try makeLayoutOptions(), audits: options.audits)
        verification.maxDeviation = options.maxDeviation
        verification.failing = isStrict ? .warning : .error
        verification.failingOccasions = options.failingOccasions ?? []
        // To fail on a stress case is to ask for it.
        verification.isStressed =
            options.isStressed == true || !verification.failingOccasions.isDisjoint(with: Occasion.stress)
        try chooseLanguages()
        // These commands search through one set of layouts, so the other sizes are cases of it.
        if purpose.verifies, purpose != .check { verification.otherTextSizes = Array(textSizes.dropFirst()) }
    }

    /// The same run on an earlier revision: with its plan, its fonts and its assertions, and with nothing ignored.
    func earlier(in tree: EarlierTree) -> RunSettings {
        func moved(_ path: String) -> String { tree.earlier(FilePath(path).text) }
        var earlier = self
        (earlier.isEarlier, earlier.options.progress, earlier.options.scenes) = (true, nil, [])
        earlier.configuration = configuration.earlier(at: configuration.file.map(moved))
        if let path = options.plan {
            earlier.plan = try? PlanFile(contentsOf: moved(path))
            if earlier.plan == nil { earlier.policy = .none }
        }
        earlier.options.fontFolders = options.fontFolders?.map(moved).filter(FileAccess.isFolder)
        earlier.verification.layout.measurer =
            (try? earlier.makeLayoutOptions())?.measurer ?? verification.layout.measurer
        return earlier
    }

    private mutating func chooseLanguages() throws(LayoutError) {
        guard let named = options.languages?.map(Language.normalized).uniqued() else { return }
        let translations = named.filter { $0 != Language.base }
        verification.languages = translations
        if options.ignoresProject == true, !translations.isEmpty {
            throw error(
                "--no-project reads no translation, so --language means nothing. Leave one out.",
                in: .language)
        }
        guard !purpose.verifies else {
            if !translations.isEmpty { verification.failingOccasions.insert(.language) }
            return
        }
        guard named.count <= 1 else {
            throw error("This command lays out one language. Give one --language.", in: .language)
        }
        guard let language = translations.first else { return }
        verification.layout.language = language
        if Language.isRightToLeft(language) { verification.layout.isRightToLeft = true }
    }

    /// The screens of one scene, each with its system.
    func screens(of scene: LayoutScene, in app: LayoutFacts) -> [RunScreen] {
        screens.flatMap { $0 == .app ? defaultScreens(of: scene, in: app).map(RunScreen.device) : [$0] }
            .uniqued().map { screen in
                guard screen != .canvas else { return screen }
                let device = screen.device ?? scene.baseline
                return .device(device.running(options.system ?? device.system ?? app.system(on: device)))
            }.uniqued()
    }

    /// A plan ships to phones with Display Zoom on, whether or not a project says so. One that keeps the design
    /// scales every phone, and so is checked on all.
    private func defaultScreens(of scene: LayoutScene, in app: LayoutFacts) -> [Device] {
        let own = app.screens(for: scene.id)
        guard purpose == .plan, keepsDesign || !app.knowsScreens,
            own.contains(where: { !$0.isPad && !$0.isTurned })
        else { return own }
        return own + Device.phones + Device.zoomedPhones
    }

    /// How one scene is scaled. One that the plan does not list is not.
    func policy(for input: InputScene) -> ScalingPolicy {
        guard let plan else { return policy }
        let own = plan[input]?.plan ?? ScalingPlan()
        return .plan(
            own, reaching: input.reach(keepingDesign: own.design != nil, finding: plan.plan(ofClass:)))
    }

    /// An error in an option, at its line if the configuration gave it.
    func error(_ message: String, in option: Option) -> LayoutError {
        LayoutError(
            .usage, message, file: lines[option] == nil ? nil : configuration.file, line: lines[option])
    }

    /// Fills in the configuration's values for some options. What is set already wins.
    private mutating func takeDefaults(for wanted: [Option]) throws(LayoutError) {
        let given = options
        for entry in configuration.defaults where wanted.contains(entry.option) && !given.has(entry.option) {
            let definition = entry.option.definition
            // An app that does not scale may still ask what factors it would need.
            let isMoot = purpose == .tune && entry.option == .scale && entry.text == "none"
            guard definition.configured.contains(purpose), !definition.yields(given), !isMoot else {
                continue
            }
            lines[entry.option] = entry.line
            do { try options.set(entry.option, to: entry.text) } catch {
                throw self.error(error.message, in: entry.option)
            }
        }
    }

    private func refuseScaling() throws(LayoutError) {
        let isScaled = options.scale ?? .unscaled != .unscaled
        guard
            let other = isScaled
                ? .scale : purpose == .tune ? .plan : Option.factors.first(where: options.has)
        else { return }
        throw LayoutError(
            .usage, "A plan has factors of its own, so \(other.flag) does not apply here. Leave it out.")
    }

    private func makePolicy() throws(LayoutError) -> ScalingPolicy {
        let scale = options.scale ?? (purpose == .tune ? .uniform : .unscaled)
        if scale == .unscaled {
            if purpose == .tune {
                throw LayoutError(
                    .usage, "There is no factor to tune under --scale none. Use classic or uniform.")
            }
            guard let option = Option.factors.first(where: options.has) else { return .none }
            throw error(
                "\(option.flag) means nothing under --scale none. Add --scale classic or uniform.",
                in: option)
        }
        if scale == .classic, options.maxFactor != nil {
            throw error(
                "classic never enlarges, so --max-factor means nothing. Use --scale uniform.", in: .maxFactor)
        }
        let policy: ScalingPolicy =
            scale == .classic
            ? .classic(kFor5: options.kFor5, kFor8: options.kFor8)
            : .uniform(maxFactor: options.maxFactor ?? 1, kFor5: options.kFor5, kFor8: options.kFor8)
        return options.factor.map(policy.fixed(at:)) ?? policy
    }

    private mutating func makeLayoutOptions() throws(LayoutError) -> LayoutOptions {
        var layout = LayoutOptions(
            isRightToLeft: options.isRightToLeft == true, textSize: options.textSizes?.first ?? .l,
            solver: SolverOptions(strategy: options.solver ?? .reduced, timeLimit: options.timeLimit ?? 600))
        // One command may serve several apps, of which only some have fonts of their own.
        let empty = options.fontFolders?.filter(FontFileMeasurer.hasNoFonts) ?? []
        notes += empty.map {
            RunNote(
                "This folder holds no font, so --fonts changes nothing. Name one with .ttf, .otf or .ttc files.",
                file: $0)
        }
        options.fontFolders?.removeAll(where: empty.contains)
        guard let folders = options.fontFolders, !folders.isEmpty else { return layout }
        do {
            let measurer = try FontFileMeasurer(directories: folders)
            notes += measurer.unreadableFiles.map {
                RunNote("This font is damaged, and was left out.", file: $0)
            }
            layout.measurer = measurer
            return layout
        } catch {
            throw self.error("\(error)", in: .fonts)
        }
    }
}
