import LayoutModel

/// A lone multi-line label in a row, which keeps an equal share of the row's width if its text needs it.
struct TextShare: Sendable {
    let label: Int32
    /// The arranged views, whose widths add up to what is shared.
    let members: [Int32]
    let unwrappedWidth: Double
    let slot: Int32
}

/// The rows of a column that fills proportionally. Their multipliers change when text wraps.
struct Proportions: Sendable {
    let members: [Int32]
    let spacing: Double
    /// For each member, the place among the rows' terms of its multiplier, unless that is 0.
    let terms: [Int?]
}

extension Lowering {
    mutating func lowerDistribution(of stack: Stack, naturalSizes: inout [AxisPair<Double?>]) {
        let axis = stack.axis
        let members = stack.visible
        switch stack.settings.distribution {
        case .fill:
            if axis == .horizontal, members.count > 1 { shareWidthAmongText(in: stack) }
        case .fillEqually: equalizeLengths(in: stack)
        case .fillProportionally:
            if naturalSizes.isEmpty { naturalSizes = measureNaturalSizes() }
            lowerProportions(of: stack, lengths: members.map { naturalSizes[Int($0)][axis] })
        case .equalSpacing, .equalCentering:
            shrink(stack, along: axis, at: 49)
            guard members.count > 2 else { return }
            let step = addHelper(.position, of: stack.view, named: "step")
            let centers = stack.settings.distribution == .equalCentering
            for index in members.indices.dropFirst() {
                var constraint = spacing(from: members[index - 1], to: members[index], in: stack)
                constraint.constant = 0
                if centers {
                    constraint.first.attribute = .center(axis)
                    constraint.second?.attribute = .center(axis)
                    constraint.priority = Double(max(100, 150 - index))
                }
                addTerm(step, -1)
                lower(
                    constraint, stack.origin(.stackDistribution, members[index], axis),
                    isMirrored: axis == .horizontal)
            }
        }
    }

    private mutating func equalizeLengths(in stack: Stack) {
        for member in stack.visible.dropFirst() {
            addTerm(Self.length(stack.visible[0], stack.axis), -1)
            fix(Self.length(member, stack.axis), to: 0, stack.origin(.stackDistribution, member, stack.axis))
        }
    }

    private func totalSpacing(in stack: Stack) -> Double {
        stack.visible.dropLast().reduce(0) { $0 + gap(after: $1) }
    }

    /// Each view takes its natural length's part of the stack with its margins, spacing counted in the whole,
    /// earlier views first.
    private mutating func lowerProportions(of stack: Stack, lengths: [Double?]) {
        guard stack.visible.count > 1 else { return }
        if zip(stack.visible, lengths).contains(where: { $1 == nil && !children[Int($0)].isEmpty }) {
            let message =
                "it fills proportionally, but holds a view of unknown natural size; it was treated as fill"
            return notes.append(SceneNote(view: stack.view, message))
        }
        guard lengths.contains(where: { $0 != nil }) else { return equalizeLengths(in: stack) }
        let whole = lengths.reduce(totalSpacing(in: stack)) { $0 + ($1 ?? 0) }
        guard whole > 1e-9 else { return }
        var terms: [Int?] = []
        for (index, member) in stack.visible.enumerated() {
            let constraint = ConstraintRecord(
                AnchorRecord(member, .length(stack.axis)), .equal,
                AnchorRecord(stack.view, .length(stack.axis)),
                multiplier: (lengths[index] ?? 0) / whole, priority: Double(max(800, 999 - index)))
            let before = termCount
            lower(constraint, stack.origin(.stackDistribution, member, stack.axis))
            terms.append(termCount == before + 2 ? before + 1 : nil)
        }
        if stack.axis == .vertical, texts.contains(where: \.wraps) {
            proportions.append(
                Proportions(members: stack.visible, spacing: totalSpacing(in: stack), terms: terms))
        }
    }

    /// Shares out each proportional column by the heights that its text has now.
    mutating func updateProportions() {
        guard !proportions.isEmpty else { return }
        let sizes = measureNaturalSizes(isWrapped: true)
        for column in proportions {
            let heights = column.members.map { sizes[Int($0)].vertical ?? 0 }
            let whole = heights.reduce(column.spacing, +)
            for case (let term?, let height) in zip(column.terms, heights) where whole > 1e-9 {
                rows.coefficients[term] = -height / whole
            }
        }
    }

    /// Each view's intrinsic size, or else its fixed size, or else the size of what it stacks.
    private func measureNaturalSizes(isWrapped: Bool = false) -> [AxisPair<Double?>] {
        var sizes = [AxisPair<Double?>](
            repeating: AxisPair(horizontal: nil, vertical: nil), count: presence.count)
        for constraint in scene.constraintRecords
        where constraint.second == nil && constraint.relation == .equal {
            sizes[Int(constraint.first.view)][constraint.first.attribute.axis] = constraint.constant
        }
        for view in sizes.indices.reversed() {
            for axis in LayoutAxis.allCases {
                if let length = intrinsicLength(of: view, along: axis) { sizes[view][axis] = length }
                if isWrapped, axis == .vertical, measuresText(view, along: axis) {
                    sizes[view][axis] = parameters.values[Int(textSlots[Int(textIndex[view])]) + 1]
                }
                guard sizes[view][axis] == nil, scene.records[view].kind == .stack else { continue }
                let members = children[view].filter(takesRoom)
                let lengths = members.map { sizes[Int($0)][axis] ?? 0 }
                let gaps = members.dropLast().reduce(0) { $0 + gap(after: $1) }
                sizes[view][axis] =
                    scene[details: view].stack.axis == axis ? lengths.reduce(gaps, +) : lengths.max()
            }
        }
        return sizes
    }

    /// Multi-line labels could trade width for height for ever, so UIKit pulls each to an equal share, a
    /// little harder than it resists compression.
    private mutating func shareWidthAmongText(in stack: Stack) {
        let labels = stack.visible.filter {
            scene.records[Int($0)].kind == .label && scene[details: Int($0)].lines != 1
        }
        let count = Double(stack.visible.count)
        let spacing = totalSpacing(in: stack)
        for label in labels {
            let priority = min(scene.records[Int(label)].resistance.horizontal + 10, 999)
            let origin = stack.origin(.stackDistribution, label, .horizontal)
            if labels.count > 1 {
                let share = ConstraintRecord(
                    AnchorRecord(label, .width), .equal, stack.canvas(.width), multiplier: 1 / count,
                    constant: -spacing / count, priority: priority)
                lower(share, origin)
            } else if let width = intrinsicLength(of: Int(label), along: .horizontal) {
                let slot = parameters.allocate(1)
                shares.append(
                    TextShare(label: label, members: stack.visible, unwrappedWidth: width, slot: slot))
                addTerm(Self.length(label, .horizontal), 1)
                addParameter(slot, -1)
                endRow(.greaterThanOrEqual, 0, at: priority, origin)
            }
        }
    }
}
