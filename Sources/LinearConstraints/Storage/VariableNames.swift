/// The names of a system's variables, by which it also knows its own.
struct VariableNames: Sendable {
    /// The variables that the system was created with are named on demand.
    private var generatedCount = 0
    private var generatedName: (@Sendable (Int) -> String)?
    private var added: [(name: String, stamp: UInt32)] = []

    init() {}

    init(generating count: Int, by name: @escaping @Sendable (Int) -> String) {
        (generatedCount, generatedName) = (count, name)
    }

    var count: Int { generatedCount + added.count }

    subscript(index: Int) -> String {
        guard (0..<count).contains(index) else { return "?" }
        return index < generatedCount ? generatedName?(index) ?? "" : added[index - generatedCount].name
    }

    mutating func add(_ name: String) -> Variable {
        let variable = Variable(index: Int32(count), stamp: Variable.stamp(of: name))
        added.append((name, variable.stamp))
        return variable
    }

    @inline(__always)
    func contains(_ variable: Variable) -> Bool {
        let index = Int(variable.index)
        guard index >= 0, index < count else { return false }
        if variable.stamp == 0 { return true }
        return variable.stamp
            == (index < generatedCount
                ? Variable.stamp(of: self[index]) : added[index - generatedCount].stamp)
    }
}
