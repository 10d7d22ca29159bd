/// Identifies a constraint in the ``LinearSystem`` it was added to, and in later copies of that system.
/// Ordered as the constraints were added.
public struct ConstraintID: Hashable, Comparable, Sendable {
    package let index: Int32
    /// Tells it from the constraint at the same place in another system. Zero is not checked.
    let stamp: UInt32

    package init(index: Int32) { self.init(index: index, stamp: 0) }

    package init(index: Int32, stamp: UInt32) { (self.index, self.stamp) = (index, stamp) }

    /// Whether two identifiers of one system are the same.
    public static func == (left: ConstraintID, right: ConstraintID) -> Bool { left.index == right.index }

    /// Whether `left` was added before `right`.
    public static func < (left: ConstraintID, right: ConstraintID) -> Bool { left.index < right.index }

    /// Hashes the constraint's place in its system.
    public func hash(into hasher: inout Hasher) { hasher.combine(index) }
}
