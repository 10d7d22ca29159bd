import LayoutModel

extension LayoutScene {
    /// A small scene with no text: nested views, stacks, inequalities, multipliers and several priorities.
    /// Many are ambiguous, and some have conflicts. `zoom` multiplies every length, the screen's too.
    package static func random(seed: Int, zoom: Double = 1) throws -> LayoutScene {
        var random = SeededGenerator(seed: seed)
        var screen = Device(
            width: 390 * zoom, height: 844 * zoom, safeArea: LayoutInsets(top: 47 * zoom, bottom: 34 * zoom))
        (screen.margin, screen.widthClass, screen.heightClass) = (16 * zoom, .compact, .regular)
        return try LayoutScene("Random \(seed)", designedFor: screen) { root in
            var views = [(view: root, parent: root, isStack: false)]
            for number in 1...random.integer(2...9) {
                let (parent, _, isArranged) = random.pick(views)
                let isStack = random.chance(percent: 20)
                let view =
                    isStack
                    ? parent.addStack(
                        "v\(number)", axis: random.pick(LayoutAxis.allCases),
                        spacing: random.points(0...12) * zoom,
                        distribution: random.pick(StackDistribution.allCases),
                        alignment: random.pick(StackAlignment.allCases)) : parent.addView("v\(number)")
                if !isStack, random.chance(percent: 50) {
                    view.intrinsicSize = AxisPair(
                        horizontal: random.points(10...200) * zoom, vertical: random.points(10...90) * zoom)
                    view.hugging.horizontal = random.pick([249, 250, 251])
                    view.resistance.horizontal = random.pick([749, 750, 751])
                }
                for _ in 0..<random.integer(isArranged ? 0...1 : 2...6) {
                    let other = random.chance(percent: 60) ? parent : random.pick(views).view
                    root.constrain { random.constraint(view, other, root: root, zoom: zoom) }
                }
                views.append((view, parent, isStack))
            }
        }
    }
}

extension SeededGenerator {
    fileprivate mutating func constraint(
        _ view: ViewHandle, _ other: ViewHandle, root: ViewHandle, zoom: Double
    )
        -> LayoutConstraint
    {
        let gap = points(-20...60) * zoom
        let guide = other.index == 0 ? pick([root.bounds, root.safeArea, root.margins]) : other.bounds
        let constraint: LayoutConstraint
        switch integer(0...4) {
        case 0:
            constraint = relate(
                pick([view.leading, view.trailing]), pick([guide.leading, guide.trailing]) + gap)
        case 1: constraint = relate(pick([view.top, view.bottom]), pick([guide.top, guide.bottom]) + gap)
        case 2: constraint = relate(view.centerX, guide.centerX * pick([1, 1, 0.5, 1.5]) + gap)
        case 3:
            constraint = relate(pick([view.width, view.height]), guide.width * pick([1, 0.5, 0.25]) + gap)
        default: constraint = pick([view.width, view.height]) == abs(gap) * 3
        }
        return constraint.priority(pick([1000, 1000, 999, 750, 500, 250]))
    }

    private mutating func relate<Kind>(_ first: LayoutAnchor<Kind>, _ second: LayoutAnchor<Kind>)
        -> LayoutConstraint
    {
        pick([first == second, first == second, first <= second, first >= second])
    }
}
