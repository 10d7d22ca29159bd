import Synchronization

/// A value that is made on first use. Threads that ask meanwhile wait for it.
final class Once<Value: Sendable>: Sendable {
    private let stored = Mutex<Value?>(nil)

    var made: Value? { stored.withLock { $0 } }

    /// The value. `make` must not ask for this same one.
    func value(_ make: () -> Value) -> Value {
        stored.withLock { stored in
            if let stored { return stored }
            let value = make()
            stored = .some(value)
            return value
        }
    }
}

/// A value for each key, made on first use. Different keys do not wait for one another.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let entries = Mutex<[Key: Once<Value>]>([:])

    package init() {}

    /// The values so far, in no order.
    package var values: [Value] { entries.withLock { Array($0.values) }.compactMap(\.made) }

    /// A key's value. `make` must not ask for the same key.
    package func value(for key: Key, _ make: () -> Value) -> Value {
        let entry = entries.withLock { entries in
            if let entry = entries[key] { return entry }
            let entry = Once<Value>()
            entries[key] = entry
            return entry
        }
        return entry.value(make)
    }
}
