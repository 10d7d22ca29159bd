import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map`, on every core.
    func concurrentMap<Value: Sendable>(_ transform: @Sendable (Element) -> Value) -> [Value] {
        let results = Mutex([Value?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let value = transform(self[index])
            results.withLock { $0[index] = .some(value) }
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}
