import FontFiles
import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling
import LinearConstraints

/// What one run is to do: the options over the configuration, checked and turned into values.
struct RunSettings: Sendable {
    enum Purpose {
        case solve, check, fix, plan, tune, sweep, record, export

        /// Whether the run judges layouts, so that an ignored file has no part in it.
        var verifies: Bool { [.check, .fix, .plan, .tune, .sweep].contains(self) }
    }

    let purpose: Purpose
    let configuration: Configuration
    /// With the configuration's defaults filled in.
    private(set) var options: RunOptions
    private(set) var policy = ScalingPolicy.none
    private(set) var plan: PlanFile?
    private(set) var verification = VerificationOptions()
    private(set) var notes: [RunNote] = []
    /// The line of the configuration that gave each setting, if it did.
    private var lines: [RunSetting: Int] = [:]

    var screens: [RunScreen] {
        let showsOne = purpose == .solve || purpose == .export
        return options.screens?.uniqued() ?? (showsOne ? [.baseline] : Device.phones.map(RunScreen.device))
    }

    var isStrict: Bool { options.isStrict == true }
    /// The least severity that fails the run.
    var failing: Severity { isStrict ? .warning : .error }

    init(_ project: LayoutProject, for purpose: Purpose) throws(LayoutError) {
        self.purpose = purpose
        configuration = project.configuration
        options = project.options
        try options.validate()
        for entry in configuration.defaults where applies(entry, under: project.options) {
            lines[entry.setting] = entry.line
            do { try options.set(entry.setting, to: entry.text) } catch {
                throw self.error(error.message, in: entry.setting)
            }
        }
        if purpose == .plan {
            if options.plan != nil || options.scale ?? .unscaled != .unscaled
                || RunSetting.factors.contains(where: options.has)
            {
                notes.append(
                    RunNote(
                        "A plan starts from the unscaled designs, so the options that scale were passed over."
                    ))
            }
        } else if let path = options.plan {
            try refuseScaling()
            plan = try PlanFile(contentsOf: path)
            policy = .factors(.unscaled)
        } else {
            policy = configuration.adjusting(try makePolicy())
        }
        verification = VerificationOptions(
            tolerance: options.tolerance ?? 1, layout: try makeLayoutOptions(), audits: options.audits)
        verification.maxDeviation = options.maxDeviation
        verification.failingOccasions = options.failingOccasions ?? []
        // To fail on a stress case is to ask for it.
        verification.isStressed =
            options.isStressed == true || !verification.failingOccasions.isDisjoint(with: Occasion.stress)
        try chooseLanguages()
    }

    /// How one scene is checked: with its app's own fonts, if it has any.
    func verification(for input: InputScene) -> VerificationOptions {
        var verification = verification
        if let measurer = input.measurer { verification.layout.measurer = measurer }
        return verification
    }

    /// The checker of one scene, or of its twin on the canvas, which knows nothing of the app.
    func checker(for input: InputScene, on screen: RunScreen = .baseline, checks: Checks) throws(LayoutError)
        -> SceneChecker
    {
        try screen == .canvas
            ? SceneChecker(input.target(screen).scene, options: verification, checks: checks)
            : SceneChecker(input.scene, options: verification(for: input), checks: checks, facts: input.facts)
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

    /// How one scene is scaled.
    func policy(for input: InputScene) -> ScalingPolicy { plan.map { .plan($0[input]) } ?? policy }

    /// An error in a setting, at its line if the configuration gave it.
    func error(_ message: String, in setting: RunSetting) -> LayoutError {
        LayoutError(
            .usage, message, file: lines[setting] == nil ? nil : configuration.file, line: lines[setting])
    }

    /// Whether a configured default holds. What is given wins, and `solve` and `export` keep to the baseline.
    private func applies(_ entry: Configuration.Default, under given: RunOptions) -> Bool {
        guard !given.has(entry.setting) else { return false }
        let isScaling = entry.setting == .scale || RunSetting.factors.contains(entry.setting)
        // A plan takes the place of a policy. One that is given wins over one that is configured.
        let hasPlan =
            configuration.defaults.contains { $0.setting == .plan } && given.scale == nil && purpose != .tune
        if isScaling, purpose == .plan || given.plan != nil || hasPlan { return false }
        switch entry.setting {
        case .plan: return hasPlan && purpose != .plan
        case .maxDeviation: return [.check, .fix, .plan].contains(purpose)
        case .device: return ![.solve, .export, .sweep].contains(purpose)
        case .scale: return purpose != .tune || entry.text != "none"
        case .kFor5, .kFor8, .factor: return purpose != .tune && given.scale != .unscaled
        case .maxFactor: return purpose != .tune && given.scale != .unscaled && given.scale != .classic
        case .width, .height: return purpose == .sweep
        case .snapshots: return [.check, .fix, .record].contains(purpose)
        case .tolerance, .strict: return purpose != .record && purpose != .export
        case .language, .stress, .failOn:
            return purpose.verifies && (entry.setting != .language || given.ignoresProject != true)
        case .baseline, .rtl, .textSize, .fonts, .solver, .timeLimit, .noProject: return true
        }
    }

    private func refuseScaling() throws(LayoutError) {
        let isScaled = options.scale ?? .unscaled != .unscaled
        guard
            let other = isScaled
                ? .scale : purpose == .tune ? .plan : RunSetting.factors.first(where: options.has)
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
            guard let setting = RunSetting.factors.first(where: options.has) else { return .none }
            throw error(
                "\(setting.flag) means nothing under --scale none. Add --scale classic or uniform.",
                in: setting)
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
            isRightToLeft: options.isRightToLeft == true, textSize: options.textSize ?? .l,
            solver: SolverOptions(strategy: options.solver ?? .reduced, timeLimit: options.timeLimit ?? 600))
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
