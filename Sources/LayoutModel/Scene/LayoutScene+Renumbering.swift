extension LayoutScene {
    /// Gives each view another index wherever one is named, once `records` and `identifiers` are in their new order. What
    /// names a view that has no new index goes.
    package mutating func renumberViews(to newIndex: (Int32) -> Int32?) {
        func moved<Value>(_ value: Value, _ path: WritableKeyPath<Value, Int32>) -> Value? {
            guard let index = newIndex(value[keyPath: path]) else { return nil }
            var value = value
            value[keyPath: path] = index
            return value
        }
        indexByIdentifier = indexByIdentifier.compactMapValues(newIndex)
        notes = notes.compactMap { moved($0, \.view) }
        danglingConstraints = danglingConstraints.compactMap { moved($0, \.owner) }
        variants = variants.compactMap { moved($0, \.view) }
        for index in variants.indices {
            variants[index].record.parent = records[Int(variants[index].view)].parent
        }
        constraintRecords = constraintRecords.compactMap { $0.renumbered(to: newIndex) }
    }
}
