import Pantograph

/// Times a scene's derivatives by its middle constraint, and the gradient of its middle view.
struct SlopeMeasurement {
    let scene: LayoutScene

    /// The figures, in milliseconds. Each starts from the scene alone, and so includes a layout.
    func run() throws -> [(String, Double)] {
        let (constraints, view) = (scene.constraints, scene.views[scene.views.count / 2])
        if constraints.isEmpty { return [] }
        return [
            (
                "derivatives",
                try fastest { try scene.derivatives(by: constraints[constraints.count / 2]) }.milliseconds
            ),
            ("gradient", try fastest { try scene.gradient(of: view, inRoot: true) }.milliseconds),
        ]
    }
}
