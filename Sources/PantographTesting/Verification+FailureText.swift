import Pantograph

extension Verification {
    /// The findings that fail a test, with each fault once and its other screens after it.
    func failureText(threshold: Severity) -> String? {
        let failing = findings.filter { $0.severity >= threshold }
        guard let name = screens.first?.layout.scene.name, !failing.isEmpty else { return nil }
        let faults = Dictionary(grouping: failing, by: \.identity)
        let lines = failing.map(\.identity).uniqued().compactMap { faults[$0] }.map { fault in
            let others = fault.map(\.device).uniqued().dropFirst()
            return "\(fault[0])" + (others.isEmpty ? "" : " Also on \(Array(others).listed(limit: 4)).")
        }
        let count = failing.map(\.device).uniqued().count
        let heading =
            "\(name.quoted) fails on \(count) of \(screens.count) \(screens.count == 1 ? "screen" : "screens")."
        return ([heading] + lines).joined(separator: "\n")
    }
}
