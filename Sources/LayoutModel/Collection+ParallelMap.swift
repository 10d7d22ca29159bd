import Dispatch
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
    /// `map` on all cores. The results keep the order of the elements.
    package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
        guard count > 1 else { return map(transform) }
        let results = Mutex([Output?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { offset in
            let output = transform(self[startIndex + offset])
            results.withLock { $0[offset] = output }
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}
