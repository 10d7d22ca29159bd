import Pantograph

extension [Fault] {
    /// The faults that fail a test, each once, where it is worst, with its other screens after it; `nil` for none.
    func failureText(where fails: (Finding) -> Bool, in scene: String, among screenCount: Int) -> String? {
        let failing = filter { fails($0.worst) }
        guard !failing.isEmpty else { return nil }
        func devices(of fault: Fault) -> [String] {
            fault.findings.filter(fails).map(\.device)
        }
        let lines = failing.flatMap { fault in
            let others = devices(of: fault).filter { $0 != fault.worst.device }
            return ["\(fault.worst)" + (others.isEmpty ? "" : " Also on \(others.listed(limit: 4)).")]
                + fault.worst.distantNotes.map { "  \($0.place.prefix)\($0.message)" }
        }
        let heading =
            "\(scene.quoted) fails on \(failing.flatMap(devices).uniqued().count) of \(screenCount.counted("screen"))."
        return ([heading] + lines).joined(separator: "\n")
    }
}

extension Verification {
    func failureText(from least: Severity) -> String? {
        faults.failureText(
            where: { $0.severity >= least }, in: screens[0].layout.scene.name, among: screens.count)
    }
}
