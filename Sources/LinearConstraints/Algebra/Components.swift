/// The independent parts of a matrix, in order of their first variable.
struct Components {
    /// The component of each variable, or -1 for a variable that is in no row.
    let numbers: [Int32]
    let variables: Grouping
    let rows: Grouping

    var count: Int { rows.count }

    init(of matrix: SparseRows, variables variableCount: Int) {
        var parents = [Int32](repeating: -1, count: variableCount)
        for variable in matrix.variables { parents[Int(variable)] = variable }
        func root(of variable: Int) -> Int {
            var variable = variable
            while parents[variable] != variable {
                parents[variable] = parents[Int(parents[variable])]
                variable = Int(parents[variable])
            }
            return variable
        }
        for row in 0..<matrix.count {
            var first = -1
            for term in matrix.terms(of: row) {
                let other = root(of: matrix.variable(term))
                if first >= 0 { parents[max(first, other)] = Int32(min(first, other)) }
                first = first < 0 ? other : min(first, other)
            }
        }
        // A parent precedes its children, so it has its number by the time they need it.
        var count = 0
        for variable in 0..<variableCount where parents[variable] >= 0 {
            let isRoot = parents[variable] == variable
            parents[variable] = isRoot ? Int32(count) : parents[Int(parents[variable])]
            if isRoot { count += 1 }
        }
        let numbers = parents
        self.numbers = numbers
        variables = Grouping(groups: count) { add in
            for variable in 0..<variableCount where numbers[variable] >= 0 {
                add(variable, Int(numbers[variable]))
            }
        }
        rows = Grouping(groups: count) { add in
            for row in 0..<matrix.count where !matrix.terms(of: row).isEmpty {
                add(row, Int(numbers[matrix.variable(Int(matrix.starts[row]))]))
            }
        }
    }
}
