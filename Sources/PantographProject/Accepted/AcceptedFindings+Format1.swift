import LayoutChecks
import LayoutModel

/// What an entry of format 1 stands for. It kept only its screens, and keeps those until it is accepted again.
extension AcceptedFindings.Entry {
    /// It holds in any direction, text size and language.
    func holdsAtAnyAmount(in environment: LayoutEnvironment) -> Bool {
        devices.contains(environment.device.id)
    }

    /// Format 1 was written when another constraint of a conflict broke. Where conflicts share constraints, that gave
    /// other sets, so half of the constraints have to do.
    func isFormat1Conflict(_ finding: Finding) -> Bool {
        guard key.kind == .conflict, finding.kind == .conflict, finding.when == .screen,
            holdsAtAnyAmount(in: finding.environment)
        else { return false }
        let shared = Set(key.detail).intersection(finding.constraints).count
        return 2 * shared >= max(key.detail.count, finding.constraints.count, 1)
            && !Set(key.views).isDisjoint(with: finding.views)
    }

    /// Only a run in the project's usual direction and text size has seen all that the entry was for.
    mutating func dropFormat1(checkedIn environment: LayoutEnvironment, under configuration: Configuration) {
        if environment == configuration.usualEnvironment(on: environment.device) {
            devices.remove(environment.device.id)
        }
    }
}
