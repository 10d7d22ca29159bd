import LayoutModel
import LinearConstraints
import TextMetrics

/// An option that the command line and the configuration both spell as text.
package enum RunSetting: String, CaseIterable, Sendable {
    case device, baseline, scale
    case kFor5 = "k-for-5"
    case kFor8 = "k-for-8"
    case maxFactor = "max-factor"
    case factor, plan, tolerance
    case maxDeviation = "max-deviation"
    case rtl
    case textSize = "text-size"
    case fonts, solver
    case timeLimit = "time-limit"
    case strict, width, height, snapshots, language, stress
    case failOn = "fail-on"
    case noProject = "no-project"

    /// The settings that change the factor, which mean nothing where nothing scales.
    static let factors: [RunSetting] = [.kFor5, .kFor8, .maxFactor, .factor]

    var flag: String { "--" + rawValue }
    var isSwitch: Bool { [.rtl, .strict, .stress, .noProject].contains(self) }
    package var isRepeatable: Bool { [.device, .fonts, .language, .failOn].contains(self) }
    var isPath: Bool { self == .fonts || self == .snapshots || self == .plan }

    /// For a number: where it is kept, and the values that it may take.
    var number: (place: WritableKeyPath<RunOptions, Double?>, range: ClosedRange<Double>)? {
        switch self {
        case .kFor5: (\.kFor5, 0.01...100)
        case .kFor8: (\.kFor8, 0.01...100)
        case .maxFactor: (\.maxFactor, 0.01...100)
        case .factor: (\.factor, 0.01...100)
        case .tolerance: (\.tolerance, 0...1e9)
        case .maxDeviation: (\.maxDeviation, 0...1e9)
        case .timeLimit: (\.timeLimit, 1e-9...1e9)
        case .height: (\.height, 1...1e9)
        case .device, .baseline, .scale, .rtl, .textSize, .fonts, .solver, .strict, .width, .snapshots, .plan,
            .language, .stress, .failOn, .noProject:
            nil
        }
    }

    /// The words that it takes, if they are few.
    package var choices: [String] {
        switch self {
        case .device: Device.groups.map(\.name) + ["canvas"] + Device.all.map(\.id)
        case .baseline: Device.all.map(\.id)
        case .scale: RunOptions.Scale.all.map(\.name)
        case .textSize: TextSizeCategory.allCases.map(\.rawValue)
        case .solver: SolverStrategy.allCases.map(\.rawValue)
        case .failOn: Occasion.all.map(\.rawValue)
        default: []
        }
    }
}

extension RunOptions {
    func has(_ setting: RunSetting) -> Bool {
        switch setting {
        case .device: screens != nil
        case .baseline: baseline != nil
        case .scale: scale != nil
        case .rtl: isRightToLeft != nil
        case .textSize: textSize != nil
        case .fonts: fontFolders != nil
        case .solver: solver != nil
        case .strict: isStrict != nil
        case .width: widths != nil
        case .snapshots: snapshots != nil
        case .plan: plan != nil
        case .language: languages != nil
        case .stress: isStressed != nil
        case .failOn: failingOccasions != nil
        case .noProject: ignoresProject != nil
        case .kFor5, .kFor8, .maxFactor, .factor, .tolerance, .maxDeviation, .timeLimit, .height:
            setting.number.flatMap { self[keyPath: $0.place] } != nil
        }
    }

    /// Sets an option from its text. One that is repeatable gains a value.
    package mutating func set(_ setting: RunSetting, to text: String) throws(LayoutError) {
        func refusal() -> LayoutError {
            LayoutError(
                "\(setting.flag) cannot be \(text.quoted) here. "
                    + Spelling.advice(for: text, among: setting.choices))
        }
        func known<Value>(_ value: Value?) throws(LayoutError) -> Value {
            guard let value else { throw refusal() }
            return value
        }
        do throws(LayoutError) {
            switch setting {
            case .device: screens = try (screens ?? []) + RunScreen.named(text)
            case .baseline: baseline = try Device(named: text)
            case .scale: scale = try known(Scale.all.first { $0.name == text.lowercased() })
            case .rtl: isRightToLeft = true
            case .textSize: textSize = try known(TextSizeCategory(name: text))
            case .fonts: fontFolders = (fontFolders ?? []) + [text]
            case .solver: solver = try known(SolverStrategy(rawValue: text.lowercased()))
            case .strict: isStrict = true
            case .width: widths = try Self.widths(text)
            case .snapshots: snapshots = text
            case .plan: plan = text
            case .language: languages = (languages ?? []) + [text]
            case .stress: isStressed = true
            case .noProject: ignoresProject = true
            case .failOn:
                let occasion = try known(Occasion.all.first { $0.rawValue == text.lowercased() })
                failingOccasions = (failingOccasions ?? []).union([occasion])
            case .kFor5, .kFor8, .maxFactor, .factor, .tolerance, .maxDeviation, .timeLimit, .height:
                try setNumber(setting, to: text)
            }
        } catch {
            throw LayoutError(.usage, error.message)
        }
    }

    /// Holds values that a program set to the same ranges as those that are typed.
    func validate() throws(LayoutError) {
        var copy = self
        for setting in RunSetting.allCases {
            if let value = setting.number.flatMap({ self[keyPath: $0.place] }) {
                try copy.set(setting, to: value.exactText)
            }
        }
        if let widths {
            try copy.set(.width, to: "\(widths.lowerBound.exactText)...\(widths.upperBound.exactText)")
        }
        if screens?.isEmpty == true {
            throw LayoutError(.usage, "There is no screen to check. Give at least one.")
        }
    }

    private mutating func setNumber(_ setting: RunSetting, to text: String) throws(LayoutError) {
        guard let (place, range) = setting.number else { return }
        guard let number = Double(text), range.contains(number) else {
            let comma = text.contains(",") ? " A decimal takes a point, not a comma." : ""
            throw LayoutError(
                "\(setting.flag) takes a number from \(range.lowerBound.exactText) to \(range.upperBound.exactText), "
                    + "not \(text.quoted).\(comma)")
        }
        self[keyPath: place] = number
    }

    private static func widths(_ text: String) throws(LayoutError) -> ClosedRange<Double> {
        let ends = text.split(separator: "...", omittingEmptySubsequences: false).map {
            Double($0.filter { $0 != " " })
        }
        guard ends.count == 2, let low = ends[0], let high = ends[1], low > 0, low <= high, high <= 1e9 else {
            throw LayoutError(
                "\(text.quoted) is no range of widths. Write it as 280...480, the lower one first.")
        }
        return low...high
    }
}
