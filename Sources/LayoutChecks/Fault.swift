import LayoutModel

/// The findings of one fault on several screens, folded into one.
package struct Fault: Sendable {
    /// The finding on the screen where it is worst.
    package private(set) var worst: Finding
    /// One for each screen that has it.
    package private(set) var findings: [Finding]

    /// The ids of those screens.
    package var devices: [String] { findings.map(\.device) }

    /// The translations that have it, or else `base`.
    package var languages: [String] {
        let translations = findings.flatMap(\.languages).uniqued()
        return translations.isEmpty ? ["base"] : translations
    }

    /// What ranks it: its severity, and then its points, summed over its screens. A fault that has no size,
    /// such as a constraint to a missing view, counts for one.
    package var weight: (severity: Severity, points: Double) {
        (worst.severity, findings.reduce(0) { $0 + ($1.amount ?? 1) })
    }

    /// Folds one scene's findings, and keeps the order in which the faults first appear.
    package static func folding(_ findings: [Finding]) -> [Fault] {
        var faults: [Fault] = []
        var indices: [Finding.Identity: Int] = [:]
        for finding in findings {
            let identity = finding.cause ?? finding.identity
            guard let index = indices[identity], faults[index].findings.last?.device != finding.device else {
                indices[identity] = faults.count
                faults.append(Fault(worst: finding, findings: [finding]))
                continue
            }
            faults[index].findings.append(finding)
            if finding.isWorse(than: faults[index].worst) { faults[index].worst = finding }
        }
        return faults
    }

    /// Where it holds, given how many screens were checked. The figures in the message are the first screen's.
    package func place(among screenCount: Int) -> String {
        guard devices.count > 1 else { return "on \(worst.device)" }
        let others = devices.filter { $0 != worst.device }
        guard devices.count == screenCount else {
            return "on \(worst.device), also \(others.listed(limit: 4))"
        }
        return worst.severity == .note ? "on every screen" : "on \(worst.device) and every other screen"
    }
}

extension [Fault] {
    /// Errors and warnings by their weight. Notes, and faults of equal weight, keep their order.
    package func worstFirst() -> [Fault] {
        filter { $0.worst.severity != .note }.sorted { $0.weight > $1.weight }
            + filter { $0.worst.severity == .note }
    }
}
