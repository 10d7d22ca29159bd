import Pantograph

extension [Finding] {
    /// The findings that fail a test, with each fault once and its other screens after it; `nil` for none.
    func failureText(of scene: String, among screenCount: Int) -> String? {
        guard !isEmpty else { return nil }
        let faults = Dictionary(grouping: self, by: \.identity)
        let lines = map(\.identity).uniqued().compactMap { faults[$0] }.map { fault in
            let others = fault.map(\.device).uniqued().dropFirst()
            return "\(fault[0])" + (others.isEmpty ? "" : " Also on \([String](others).listed(limit: 4)).")
        }
        let heading =
            "\(scene.quoted) fails on \(map(\.device).uniqued().count) of \(screenCount.counted("screen"))."
        return ([heading] + lines).joined(separator: "\n")
    }
}
