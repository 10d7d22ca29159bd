import LayoutChecks
import LayoutModel

/// What an entry of format 1 or 2 stands for. Then, a fault of the design or of a translation was only ever a warning, and
/// the default screens were `phones`. Neither change may bring back what a team has accepted.
extension AcceptedFindings.Entry {
    /// Nil if it does not hold in an environment, and else its amount there, if it has one.
    func amount(in environment: LayoutEnvironment, onDefaultScreens: Bool) -> Double?? {
        if let amount = amounts[environment.key] { return .some(amount) }
        if holdsAtAnyAmount(in: environment) { return .some(nil) }
        let device = environment.device
        guard isInherited, onDefaultScreens, !Device.phones.contains(where: { $0.id == device.id }) else {
            return nil
        }
        // A screen of the app that was no default then is taken to be like the phones that have the fault.
        let phones = Device.phones.map(environment.on)
        let known = phones.compactMap { holdsAtAnyAmount(in: $0) ? .some(nil) : amounts[$0.key] }
        guard !known.isEmpty else { return nil }
        return .some(
            device.isPad || device.isTurned || known.contains(nil) ? nil : known.compactMap { $0 }.max())
    }

    /// Its key among a screen's conflicts. Those formats have a long set where a shorter one now explains why the same
    /// constraint breaks. A conflict's first view is that constraint's.
    func key(among conflicts: [FaultKey]) -> FaultKey {
        guard isInherited, key.kind == .conflict, !conflicts.contains(where: key.isSameFault) else {
            return key
        }
        return conflicts.first {
            $0.when == key.when && $0.views.first == key.views.first && $0.detail.count < key.detail.count
                && $0.detail.contains(where: key.detail.contains)
        } ?? key
    }
}

extension AcceptedFindings.Record {
    /// Whether a finding is worse than this only by today's rules of severity.
    func excusesSeverity(of finding: Finding) -> Bool {
        guard isInherited else { return false }
        let asError = Self(
            key: key, environmentKey: environmentKey, severity: .error, amount: amount, isInherited: true)
        // A warning that shows on a screen alone may also have become an error by growing.
        let limit: Comparison<Self>.Change = key.when == .screen && finding.when == .screen ? .grown : .worse
        return Comparison(before: [asError], after: [finding]).findings(from: limit).isEmpty
    }
}
