import Synchronization

/// Stands in for the Objective-C runtime's associated objects where there is none.
enum AssociatedObjects {
    /// A value, or a reference that does not keep its object alive.
    enum Value {
        case held(Any)
        case assigned(Reference)
    }

    struct Reference {
        weak var object: AnyObject?
    }

    /// The lock guards the table. As with the runtime, the values' own safety is the caller's affair.
    private struct Entry: @unchecked Sendable {
        weak var owner: AnyObject?
        var values: [UInt: Value] = [:]
    }

    private struct Table {
        var entries: [ObjectIdentifier: Entry] = [:]
        /// The number of entries at which those of freed owners are next thrown out.
        var capacity = 256
    }

    private static let table = Mutex(Table())

    static func value(of owner: AnyObject, for key: UnsafeRawPointer) -> Any? {
        switch entry(of: owner).values[UInt(bitPattern: key)] {
        case .held(let value): value
        case .assigned(let reference): reference.object
        case nil: nil
        }
    }

    static func set(_ value: Value?, of owner: AnyObject, for key: UnsafeRawPointer) {
        let (id, address) = (ObjectIdentifier(owner), UInt(bitPattern: key))
        let fresh = Entry(owner: owner, values: value.map { [address: $0] } ?? [:])
        // What is replaced is freed outside the lock, since its deinitializer may come back here.
        _ = table.withLock { table -> [Entry] in
            var replaced = table.entries[id].map { [$0] } ?? []
            if replaced.first?.owner == nil {
                table.entries[id] = fresh
            } else {
                table.entries[id]?.values[address] = fresh.values[address]
            }
            if table.entries.count > table.capacity {
                replaced += table.entries.values
                table.entries = table.entries.filter { $0.value.owner != nil }
                table.capacity = max(256, 2 * table.entries.count)
            }
            return replaced
        }
    }

    /// Frees the values of a view, a controller, a guide or a constraint as that is freed.
    static func release(for owner: ObjectIdentifier) {
        _ = table.withLock { $0.entries.removeValue(forKey: owner) }
    }

    /// A freed object's address can be given to a new one.
    private static func entry(of owner: AnyObject) -> Entry {
        let id = ObjectIdentifier(owner)
        guard let entry = table.withLock({ $0.entries[id] }), entry.owner === owner else { return Entry() }
        return entry
    }
}
