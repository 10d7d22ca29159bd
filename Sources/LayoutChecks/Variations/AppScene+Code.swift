import LayoutModel

extension AppScene {
    /// A small version of what a line of code may do to the layout. A finding that it changes rests on that line.
    package struct Probe: Sendable {
        package let variation: Variation
        package let fact: CodeFact
        /// What the line does, as in `changes the constant of …`.
        package let deed: String
    }

    /// A probe for each constraint that code changes, each arranged view that it hides, and each text from data.
    package var probes: [Probe] {
        guard !facts.code.isEmpty else { return [] }
        var probes: [Probe] = []
        func add(_ fact: CodeFact?, _ deed: @autoclosure () -> String, _ changes: SceneEdit...) {
            guard let fact else { return }
            probes += changes.map { Probe(variation: Variation(.screen, [$0]), fact: fact, deed: deed()) }
        }
        for (index, constraint) in scene.constraintRecords.enumerated() {
            add(
                code([.setsConstant], onConstraint: index),
                "sets the constant of \(scene.equation(constraint))",
                .addToConstant(constraint: index, 8), .addToConstant(constraint: index, -8))
            add(
                code([.setsActive, .setsPriority], onConstraint: index),
                "switches \(scene.equation(constraint))",
                .remove(constraint: index))
        }
        for view in scene.records.indices {
            if isArranged(view) {
                add(
                    code([.hides, .removes], on: view), "hides or removes \(scene.mention(view))",
                    .hide(view: view))
            }
            if scene[details: view].text != nil {
                add(
                    code([.setsData], on: view), "sets the text of \(scene.mention(view))",
                    .text(view: view, "1"))
            }
        }
        return probes
    }
}
