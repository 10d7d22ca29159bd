/// A binary heap that gives back the greatest key first.
struct MaxHeap {
    private var keys: [Int] = []

    mutating func removeAll() { keys.removeAll(keepingCapacity: true) }

    mutating func push(_ key: Int) {
        var child = keys.count
        keys.append(key)
        while child > 0 && keys[(child - 1) / 2] < key {
            keys[child] = keys[(child - 1) / 2]
            child = (child - 1) / 2
        }
        keys[child] = key
    }

    mutating func pop() -> Int? {
        guard let last = keys.popLast() else { return nil }
        guard let top = keys.first else { return last }
        var parent = 0
        while 2 * parent + 1 < keys.count {
            var child = 2 * parent + 1
            if child + 1 < keys.count && keys[child + 1] > keys[child] { child += 1 }
            if keys[child] < last { break }
            keys[parent] = keys[child]
            parent = child
        }
        keys[parent] = last
        return top
    }
}
