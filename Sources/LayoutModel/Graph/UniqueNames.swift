/// Gives out ids, with `#2`, `#3` and so on after a name that is in use.
struct UniqueNames {
    private let stated: [String]
    /// Most scenes never ask, since each of their views states an identifier of its own.
    private lazy var reserved = Set(stated)
    private var counts: [String: Int] = [:]

    /// No name displaces an identifier that a view states.
    init(reserving stated: [String]) { self.stated = stated }

    /// The id of the next view of a scene. The first view that states an identifier gets it.
    mutating func next(stated: String?, else name: String, taken: NameTable) -> String {
        if let stated, taken[stated] == nil { return stated }
        let base = stated ?? name
        while true {
            let count = counts[base, default: 0] + 1
            counts[base] = count
            let name = count == 1 ? base : "\(base)#\(count)"
            if taken[name] == nil, !reserved.contains(name) { return name }
        }
    }
}
