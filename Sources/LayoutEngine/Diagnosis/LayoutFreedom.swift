import LayoutModel
import LinearConstraints

/// One number of a view's frame, or of a scroll view's content.
package struct ViewAttribute: Hashable, Sendable {
    package enum Part: String, CaseIterable, Sendable {
        case x, y, width, height
        case contentWidth = "content.width"
        case contentHeight = "content.height"

        package var isLength: Bool { self != .x && self != .y }
        package var axis: LayoutAxis { [.x, .width, .contentWidth].contains(self) ? .horizontal : .vertical }
    }

    package let view: Int
    package let part: Part
}

/// An attribute that the constraints leave open, and the values that it may take.
package struct LayoutFreedom: Sendable {
    package let attribute: ViewAttribute
    package let lowerBound: Double?
    package let upperBound: Double?

    /// The width of the range, if it has both bounds.
    package var span: Double? { upperBound.flatMap { high in lowerBound.map { high - $0 } } }
}

extension SolvedLayout {
    /// The open attributes, in sets that move together.
    package func freedoms() throws(LayoutError) -> [[LayoutFreedom]] {
        do {
            let ties = try wrappingTies()
            let tied = Set(ties.joined().map(\.attribute))
            let others = try grouped(solution.ambiguities()).map {
                $0.filter { !tied.contains($0.attribute) }
            }
            return ties + others.filter { !$0.isEmpty }
        } catch {
            throw LayoutError(error, solving: scene, on: device, limit: options.solver.timeLimit)
        }
    }

    /// A label that has wrapped asks for just the width that it got, which hides the tie that gave it that width.
    private func wrappingTies() throws(SolverError) -> [[LayoutFreedom]] {
        let labels = lowering.texts.filter { text in
            text.kind == .label && text.wraps && measuresText(Int(text.view), along: .horizontal)
                && text.measure(width: nil).size.width > exactFrames[Int(text.view)].width + 0.5
        }.map { Int($0.view) }
        guard !labels.isEmpty else { return [] }
        var unwrapped = lowering
        unwrapped.unwrap(labels)
        let widths = Set(labels.map { ViewAttribute(view: $0, part: .width) })
        return try grouped(LinearSolver().solve(unwrapped.system, options: options.solver).ambiguities())
            .map { $0.filter { $0.attribute.part.axis == .horizontal } }
            .filter { !widths.isDisjoint(with: $0.map(\.attribute)) }
    }

    private func grouped(_ ambiguities: [Ambiguity]) -> [[LayoutFreedom]] {
        var groups: [Int: [LayoutFreedom]] = [:]
        for open in ambiguities {
            guard let attribute = lowering.attribute(of: open.variable) else { continue }
            groups[open.group, default: []].append(
                LayoutFreedom(attribute: attribute, lowerBound: open.lowerBound, upperBound: open.upperBound))
        }
        return ambiguities.map(\.group).uniqued().compactMap { groups[$0] }
    }
}

extension Lowering {
    /// What a variable stands for, unless it is only a helper of the lowering's own.
    func attribute(of variable: Variable) -> ViewAttribute? {
        let (view, place) = Int(variable.index).quotientAndRemainder(dividingBy: 4)
        if view < presence.count {
            return ViewAttribute(view: view, part: ViewAttribute.Part.allCases[place])
        }
        let owner = owner(of: Int(variable.index))
        return ViewAttribute.Part(rawValue: owner.name).map { ViewAttribute(view: owner.view, part: $0) }
    }
}
