import LayoutChecks

/// A rectangle of screen sizes, at every one of which a fault holds. Lengths are in points.
public struct FaultRange: Sendable {
    /// The fault where it is worst.
    public let finding: Finding
    /// The least width that has the fault.
    public let from: Double
    /// The greatest width that has the fault.
    public let to: Double
    /// The least height that has the fault.
    public let heightFrom: Double
    /// The greatest height that has the fault.
    public let heightTo: Double
    /// The width at which it is worst.
    public var worstWidth: Double { finding.environment.device.size.width }
    /// The height at which it is worst.
    public var worstHeight: Double { finding.environment.device.size.height }

    func holds(_ other: FaultRange) -> Bool {
        from <= other.from && other.to <= to && heightFrom <= other.heightFrom && other.heightTo <= heightTo
    }
}

extension [FaultRange] {
    package var worst: FaultRange? { self.min { $0.finding.outranks($1.finding) } }

    /// The ranges of each fault in each language, in the order in which they first appear.
    package var byFault: [[FaultRange]] {
        let groups = Dictionary(grouping: indices) { [self[$0].finding.key: self[$0].finding.languages] }
        return groups.values.sorted { $0[0] < $1[0] }.map { $0.map { self[$0] } }
    }
}
