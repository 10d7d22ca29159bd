import FontFiles
import Pantograph

/// What a run is to do: the command line over the configuration, checked and turned into values.
struct Settings: Sendable {
    let arguments: Arguments
    let configuration: Configuration
    let format: Format
    let screens: [Screen]
    let baseline: Device?
    let policy: ScalingPolicy
    let verification: VerificationOptions

    var layout: LayoutOptions { verification.layout }
    var isStrict: Bool { arguments.has(.strict) }

    init(_ typed: Arguments) throws(LayoutError) {
        configuration = try Configuration(for: typed)
        var arguments = typed
        arguments.given += configuration.defaults.filter { Self.applies($0, to: typed) }
        self.arguments = arguments
        format = try arguments.format()
        let named = try Screen.parse(arguments.values(of: .device))
        let showsOne = arguments.command == .solve || arguments.command == .export
        screens = !named.isEmpty ? named : showsOne ? [.baseline] : Device.phones.map(Screen.device)
        if let value = arguments[.baseline] {
            do { baseline = try Device(named: value.text) } catch { throw value.error(error.message) }
        } else {
            baseline = nil
        }
        policy = configuration.adjusting(try Self.policy(arguments))
        verification = VerificationOptions(
            tolerance: try arguments[.tolerance]?.number(in: 0...1e9) ?? 1, layout: try Self.layout(arguments)
        )
    }

    /// Whether a configured default holds. What is typed wins, and `solve` and `export` keep to the baseline.
    private static func applies(_ value: OptionValue, to typed: Arguments) -> Bool {
        guard !typed.has(value.option), value.option.commands.contains(typed.command) else { return false }
        if value.option == .device { return typed.command != .solve && typed.command != .export }
        if value.option == .scale { return typed.command != .tune || value.text != "none" }
        guard Option.factors.contains(value.option) else { return true }
        let scale = typed[.scale]?.text.lowercased()
        return typed.command != .tune && scale != "none" && (value.option != .maxFactor || scale != "classic")
    }

    private static func policy(_ arguments: Arguments) throws(LayoutError) -> ScalingPolicy {
        let isTuning = arguments.command == .tune
        let name = try arguments[.scale]?.word(among: Option.scale.choices) ?? (isTuning ? "uniform" : "none")
        func factor(_ option: Option) throws(LayoutError) -> Double? {
            try arguments[option]?.number(in: 0.01...100)
        }
        if name == "none" {
            if isTuning {
                throw LayoutError("There is no factor to tune under --scale none. Use classic or uniform.")
            }
            guard let value = Option.factors.lazy.compactMap({ arguments[$0] }).first else { return .none }
            throw value.error(
                "\(value.option.flag) means nothing under --scale none. Add --scale classic or uniform.")
        }
        if name == "classic", let value = arguments[.maxFactor] {
            throw value.error("classic never enlarges, so --max-factor means nothing. Use --scale uniform.")
        }
        let (kFor5, kFor8) = (try factor(.kFor5), try factor(.kFor8))
        let policy: ScalingPolicy =
            name == "classic"
            ? .classic(kFor5: kFor5, kFor8: kFor8)
            : .uniform(maxFactor: try factor(.maxFactor) ?? 1, kFor5: kFor5, kFor8: kFor8)
        return try factor(.factor).map(policy.fixed(at:)) ?? policy
    }

    private static func layout(_ arguments: Arguments) throws(LayoutError) -> LayoutOptions {
        var options = LayoutOptions(isRightToLeft: arguments.has(.rtl))
        if let value = arguments[.textSize] {
            guard let category = TextSizeCategory(name: value.text) else {
                throw value.error(
                    "\(value.text.quoted) is no text size. Use one of \(Option.textSize.choices.joined(separator: ", "))."
                )
            }
            options.textSize = category
        }
        let strategy = try arguments[.solver]?.word(among: Option.solver.choices)
        options.solver = SolverOptions(
            strategy: strategy.flatMap(SolverStrategy.init) ?? .reduced,
            timeLimit: try arguments[.timeLimit]?.number(in: 1e-9...1e9) ?? 600)
        if let value = arguments[.fonts] {
            do {
                let measurer = try FontFileMeasurer(directories: arguments.values(of: .fonts).map(\.text))
                for file in measurer.unreadableFiles {
                    Console.note("This font is damaged, and was left out.", file: file)
                }
                options.measurer = measurer
            } catch {
                throw value.error("\(error)")
            }
        }
        return options
    }
}
