import LayoutModel
import LayoutVerification

/// The findings of one fault on several screens, folded into one.
package struct Fault: Sendable {
    /// The finding on the screen where it is worst.
    package private(set) var worst: Finding
    /// The ids of the screens that have it.
    package private(set) var devices: [String]

    /// Folds one scene's findings, and keeps the order in which the faults first appear.
    package static func folding(_ findings: [Finding]) -> [Fault] {
        var faults: [Fault] = []
        var indices: [Finding.Identity: Int] = [:]
        for finding in findings {
            guard let index = indices[finding.identity], faults[index].devices.last != finding.device else {
                indices[finding.identity] = faults.count
                faults.append(Fault(worst: finding, devices: [finding.device]))
                continue
            }
            faults[index].devices.append(finding.device)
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
