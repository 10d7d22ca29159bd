extension LinearSystem {
    /// The first priority stage as a linear program in CPLEX LP format, which `glpsol --lp` reads.
    ///
    /// Every constraint is a row. An optional one has error columns, and the objective is the sum of those at
    /// the highest priority. A system that cannot be solved for malformed input gives only a comment.
    public func lpText() -> String { lpText(solution: nil) }

    /// The last priority stage as a linear program in CPLEX LP format, which `glpsol --lp` reads.
    ///
    /// The summed error of each earlier priority is bounded by its value in `solution`, and the constraints
    /// that were broken form the strongest optional level. The program's optimum is the solution's error at
    /// the lowest priority.
    public func lpText(holding solution: Solution) -> String { lpText(solution: solution) }

    private func lpText(solution: Solution?) -> String {
        do {
            var system = self
            system.dropBlankRows()
            var problem = try CheckedSystem(system)
            if let solution {
                guard solution.values.count == kinds.count, solution.ledger.issued == ledger.issued
                else { return "\\ Not written: the solution is of another system.\n" }
                for conflict in solution.conflicts {
                    guard let row = system.row(of: ConstraintID(index: conflict.broken.index)) else {
                        continue
                    }
                    problem.levels[row] = CheckedSystem.brokenLevel
                }
            }
            let columns = kinds.indices.map { LPWriter.columnName($0, names[$0]) }
            return LPWriter(problem: problem, names: columns, ledger: system.ledger).text(
                holding: solution?.values)
        } catch {
            let words = error.message.split(whereSeparator: \.isNewline).joined(separator: " ")
            return "\\ Not written: \(words).\n"
        }
    }
}

private struct LPWriter {
    let problem: CheckedSystem
    let names: [String]
    let ledger: ConstraintLedger

    /// A name that the format allows. The number keeps it unique, and apart from keywords and error columns.
    static func columnName(_ index: Int, _ name: String) -> String {
        let allowed = name.prefix(60).map {
            $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "_"
        }
        return "v\(index)_\(String(allowed))"
    }

    func text(holding values: [Double]?) -> String {
        var errorColumns = [[String]](repeating: [], count: problem.levelCount)
        var errors = [Double](repeating: 0, count: problem.levelCount)
        var body = ""
        for row in 0..<problem.matrix.count {
            var terms = problem.matrix.terms(of: row).map { index in
                let coefficient = problem.matrix.coefficients[index]
                return
                    "\(coefficient < 0 ? "-" : "+") \(abs(coefficient)) \(names[problem.matrix.variable(index)])"
            }
            let number = ledger.id(ofRow: row).index
            let weight = problem.weights[row] == 1 ? "" : "\(problem.weights[row]) "
            let level = Int(problem.levels[row])
            let relation = problem.relations[row]
            if level != CheckedSystem.requiredLevel {
                if relation != .greaterThanOrEqual {
                    terms.append("- over\(number)")
                    errorColumns[level].append("+ \(weight)over\(number)")
                }
                if relation != .lessThanOrEqual {
                    terms.append("+ under\(number)")
                    errorColumns[level].append("+ \(weight)under\(number)")
                }
                if let values {
                    errors[level] += problem.weights[row] * problem.error(ofRow: row, at: values)
                }
            }
            let sign = relation == .equal ? "=" : relation == .lessThanOrEqual ? "<=" : ">="
            body += " c\(number): \(sum(terms)) \(sign) \(problem.constants[row])\n"
        }

        let stages = errorColumns.indices.filter { !errorColumns[$0].isEmpty }
        let objective = values == nil ? stages.first : stages.last
        var text = """
            \\ Row cN is constraint N. If it is optional, overN and underN are its error.
            \\ Priorities are strict: each stage minimises the summed error at one priority, and a row
            \\ stageN then bounds that sum by its optimum for all later stages.

            """
        for (number, level) in stages.enumerated() {
            let subject = level == 0 ? "broken constraints" : "priority \(problem.priorities[level - 1])"
            let role = level == objective ? "the objective below" : values == nil ? "not in force" : "held"
            text += "\\ Stage \(number + 1), \(subject): \(role).\n"
            if values != nil && level != objective {
                body += " stage\(number + 1): \(sum(errorColumns[level])) <= \(errors[level])\n"
            }
        }
        text += "Minimize\n error: \(sum(objective.map { errorColumns[$0] } ?? []))\nSubject To\n"
        text += body.isEmpty ? " empty: \(sum([])) = 0\n" : body
        text += "Bounds\n"
        for (name, kind) in zip(names, problem.kinds) {
            text += " \(name) \(kind == .length ? ">= 0" : "free")\n"
        }
        return text + "End\n"
    }

    /// The format has no empty sum, and some readers limit the length of a line.
    private func sum(_ terms: [String]) -> String {
        if terms.isEmpty { return "0 nothing" }
        return stride(from: 0, to: terms.count, by: 4)
            .map { terms[$0..<min($0 + 4, terms.count)].joined(separator: " ") }
            .joined(separator: "\n   ")
    }
}
