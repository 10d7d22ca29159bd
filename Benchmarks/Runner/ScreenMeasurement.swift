import Pantograph

/// Times a `LayoutSession` on screens that it has not seen.
struct ScreenMeasurement {
    /// What each screen adds to the baseline's width and height. As among the iPhones, they are tens of points apart.
    static let changes: [(Double, Double)] = [
        (40, 88), (-15, -32), (24, 52), (-70, -76), (12, 30), (-30, -64), (50, 112), (3, 8),
    ]

    let scene: LayoutScene

    /// The milliseconds for a screen, over all of them, with a new session that has solved the baseline.
    func run() throws -> Double {
        let size = scene.baseline.size
        let screens = Self.changes.map {
            scene.baseline.resized(width: size.width + $0, height: size.height + $1)
        }
        return try fastest(
            after: {
                let session = LayoutSession(scene)
                _ = try session.solve(on: scene.baseline)
                return session
            }, { session in for screen in screens { _ = try session.solve(on: screen) } }
        ).milliseconds / Double(screens.count)
    }
}
