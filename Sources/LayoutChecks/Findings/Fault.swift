import LayoutModel

/// The findings of one fault on several screens, folded into one.
package struct Fault: Sendable {
    /// The finding on the screen where it is worst.
    package let worst: Finding
    /// One for each screen that has it.
    package let findings: [Finding]
    /// What it is known by. For a conflict, that is its smallest set of constraints, which is nearest to the cause.
    package let key: FaultKey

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
