import LayoutModel

/// A branch on something unknown, and the ways that it may go.
struct Decision {
    let path: String
    /// The first is the most ordinary.
    let ways: [Int]
    /// What a way assumes, as "'model.isPro' is true". Few are ever put into words.
    let assumption: (Int) -> String
    let place: Place
    /// Whether it is likely to change the layout, and so worth another run.
    let isPromising: Bool
}

/// The answers of one run. A path that is asked about again gets the same answer.
struct Decisions {
    /// By path: the way that this run takes in place of the first.
    let forced: [String: Int]
    private(set) var made: [Decision] = []
    /// By path: the value that each answer stands for, counted as the asker counts.
    private var answers: [String: Int] = [:]
    /// How often an answer has been asked for.
    private(set) var asked = 0

    init(forced: [String: Int]) { self.forced = forced }

    /// Gives one of a decision's ways.
    mutating func answer(_ path: String, to question: () -> Decision) -> Int {
        asked += 1
        if let known = answers[path] { return known }
        let decision = question()
        let answer = decision.ways[min(forced[path] ?? 0, decision.ways.count - 1)]
        answers[path] = answer
        made.append(decision)
        return answer
    }

    /// Notes that a branch rests on something unknown, with no answer to give.
    mutating func noteQuestion() { asked += 1 }
}

extension Machine {
    /// Picks one of several ways for something unknown. `words` says what a way assumes.
    func choose(
        _ path: String, among ways: [Int], isPromising: Bool = false, words: @escaping (Int) -> String
    ) -> Int {
        let (place, isOwn) = (site.place, isPromising || site.file === file)
        return decisions.answer(path) {
            Decision(path: path, ways: ways, assumption: words, place: place, isPromising: isOwn)
        }
    }

    /// Whether a condition holds. An unknown one goes the way that is preferred, unless it has been decided.
    func isTrue(_ value: Value, preferring preference: Bool? = nil) -> Bool {
        switch value {
        case .bool(let flag, let inputs):
            decide(by: inputs)
            return flag
        case .unknown(let unknown):
            let first = preference.map { $0 != unknown.isNegated } == true ? 1 : 0
            let answer = choose(unknown.path, among: [first, 1 - first]) {
                "\(unknown.path.quoted) is \($0 == 1)"
            }
            return (answer == 1) != unknown.isNegated
        case .symbol(let symbol):
            return isTrue(.unknown(Unknown("." + symbol.name.text)), preferring: preference)
        default: return false
        }
    }

    /// Whether a value is not nil. An unknown optional is there, in the most ordinary state, unless it is an error.
    func isPresent(_ value: Value) -> Bool {
        guard case .unknown(let unknown) = value else { return !value.isNull }
        guard unknown.shape.isOptional || unknown.shape.isAny else { return true }
        let isError =
            unknown.shape.type?.name.text.hasSuffix("Error") == true
            || unknown.path.lowercased().hasSuffix("error")
        return choose(unknown.path + "?", among: isError ? [0, 1] : [1, 0]) {
            "\(unknown.path.quoted) is \($0 == 1 ? "not " : "")nil"
        } == 1
    }
}
