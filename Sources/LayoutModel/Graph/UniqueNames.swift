/// Gives out ids, with `#2`, `#3` and so on after a name that is in use.
struct UniqueNames {
    /// Identifiers that views state and have yet to take.
    private var reserved: Set<String>
    private var taken: Set<String> = []
    private var counts: [String: Int] = [:]

    init(reserving stated: [String]) { reserved = Set(stated) }

    /// The first view that states an identifier gets it.
    mutating func next(stated: String?, else name: String) -> String {
        if let stated, reserved.remove(stated) != nil {
            taken.insert(stated)
            return stated
        }
        let base = stated ?? name
        while true {
            let count = counts[base, default: 0] + 1
            counts[base] = count
            let name = count == 1 ? base : "\(base)#\(count)"
            if !reserved.contains(name), taken.insert(name).inserted { return name }
        }
    }
}
