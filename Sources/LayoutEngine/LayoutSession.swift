import LayoutModel
import LinearConstraints

extension LayoutScene {
    /// Lays the scene out on a screen, or on its baseline. Conflicts and ambiguity still give frames.
    ///
    /// - Throws: A `LayoutError` if the screen is out of range, or the solver fails or runs out of time.
    public func solved(on device: Device? = nil, options: LayoutOptions = LayoutOptions()) throws(LayoutError)
        -> SolvedLayout
    {
        try LayoutSession(self, options: options).solve(on: device ?? baseline)
    }

    /// The root's size nearest to `target` that the constraints allow, as `systemLayoutSizeFitting` gives it.
    /// The device lends its pixel grid, size classes and margins; there is no safe area. A length beyond the
    /// limit of 1e9, such as `.greatestFiniteMagnitude`, asks for as much as possible, up to a million points.
    public func fittingSize(
        _ target: LayoutSize = .zero, horizontal: LayoutPriority = .fittingSize,
        vertical: LayoutPriority = .fittingSize, on device: Device? = nil,
        options: LayoutOptions = LayoutOptions()
    ) throws(LayoutError) -> LayoutSize {
        guard [horizontal, vertical].allSatisfy({ $0.value >= 1 && $0.value <= 1000 }) else {
            throw LayoutError(
                "A priority to fit \(name.quoted) with is out of range. Use 1 to 1000.", file: file)
        }
        let device = device ?? baseline
        var root = RootGeometry(self, on: device)
        root.pull(towards: target, at: AxisPair(horizontal: horizontal.value, vertical: vertical.value))
        root.safeArea = .zero
        let size = try LayoutSession(self, options: options).solve(root, on: device).exactFrames[0].size
        return LayoutSize(
            width: size.width.roundedUpToPixel(scale: device.scale),
            height: size.height.roundedUpToPixel(scale: device.scale))
    }
}

/// Lays one scene out again and again. It keeps the rows and replays the last optimum wherever only the
/// screen's size or insets changed, and gives the same frames as `LayoutScene.solved(on:options:)`.
public final class LayoutSession {
    /// The most times that text is wrapped and insets are inherited for one layout.
    private static let passLimit = 12

    private let options: LayoutOptions
    private let solver = LinearSolver()
    private var lowering: Lowering?
    private var loweredFor: (sizeClasses: SizeClassSet, scale: Double, metrics: StandardMetrics)?
    /// Where to keep how the next layout comes about, if anyone asks.
    var decisions: Decisions?

    /// The scene to lay out. Another with the same structure, such as a scaled copy, keeps what the solver has learned.
    public var scene: LayoutScene {
        didSet { lowering = nil }
    }

    /// Creates a session. It solves nothing yet.
    public init(_ scene: LayoutScene, options: LayoutOptions = LayoutOptions()) {
        self.scene = scene
        self.options = options
    }

    /// Lays the scene out on a screen.
    ///
    /// - Throws: A `LayoutError` if the screen is out of range, or the solver fails or runs out of time.
    public func solve(on device: Device) throws(LayoutError) -> SolvedLayout {
        let root = RootGeometry(scene, on: device, isRightToLeft: options.isRightToLeft)
        guard scene.presentation.sizesItself else { return try solve(holding: root, on: device) }
        var fitting = root
        (fitting.safeArea.top, fitting.safeArea.bottom) = (0, 0)
        (fitting.size.height, fitting.priorities.vertical) = (0, LayoutPriority.fittingSize.value)
        let fitted = try solve(holding: fitting, on: device)
        // The constraints determine no height if the least one flattens a view that had room to fill.
        let flat = fitted.exactFrames.indices.filter {
            fitted.exactFrames[$0].height < 1e-6 && fitted.lowering.presence[$0] == .shown
                && scene.records[$0].kind != .guide
                && ($0 == 0 || fitted.lowering.intrinsicLength(of: $0, along: .vertical) == nil)
        }
        if flat.isEmpty { return fitted }
        let fixed = try solve(holding: root, on: device)
        decisions?.compared(fixed.exactFrames[0].height, with: fitted.exactFrames[0].height)
        let tallEnough = fixed.exactFrames[0].height > fitted.exactFrames[0].height
        return tallEnough && flat.contains { fixed.exactFrames[$0].height > 1e-6 } ? fixed : fitted
    }

    /// The layout of a scene like the one that `base` has, with an amount added to each constraint's constant.
    func solve(shifting base: SolvedLayout, by amounts: [Double], of original: LayoutScene)
        throws(LayoutError)
        -> SolvedLayout
    {
        if original.needsDesignSizes {
            var shifted = original
            for index in amounts.indices { shifted.constraintRecords[index].constant += amounts[index] }
            scene = shifted
        } else {
            lowering = base.lowering
            lowering?.shift(by: amounts)
        }
        return try solve(on: base.device)
    }

    /// A scaled root of its own size may give way to what a policy left unscaled. It may not where the design
    /// itself conflicts with that size, or any factor but 1 would seem to cure the conflict.
    private func solve(holding root: RootGeometry, on device: Device) throws(LayoutError) -> SolvedLayout {
        let layout = try solve(root, on: device)
        let resized = LayoutAxis.allCases.filter {
            root.priorities[$0] == Lowering.Priority.ownSize
                && abs(layout.exactFrames[0].size[$0] - root.size[$0]) > 1e-6
        }
        guard scene.factor != 1, !resized.isEmpty else { return layout }
        let members = try scene.unscaled.solved(options: options).conflicts().flatMap(\.members)
        var held = root
        for axis in resized where members.contains(.rootLength(axis)) { held.priorities[axis] = 1000 }
        return held.priorities == root.priorities ? layout : try solve(held, on: device)
    }

    func solve(_ root: RootGeometry, on device: Device) throws(LayoutError) -> SolvedLayout {
        do { try device.validate() } catch { throw error.located(file: scene.file) }
        guard !root.size.width.isNaN, !root.size.height.isNaN else {
            throw LayoutError(
                "The size to fit \(scene.name.quoted) to is not a number. Give one.", file: scene.file)
        }
        var clock = Stopwatch()
        var statistics = LayoutStatistics()
        var lowering = try takeLowering(for: device)
        defer { self.lowering = lowering }
        lowering.start(root: root, on: device)
        let dependsOnFrames = lowering.dependsOnFrames
        while true {
            statistics.lowerSeconds += clock.lap()
            let solution = try solve(lowering, on: device, after: clock.total)
            statistics.add(solution.statistics, seconds: clock.lap())
            decisions?.solved(lowering, as: solution)
            let frames = Self.frames(solution.values, count: lowering.presence.count)
            let changed =
                dependsOnFrames
                ? lowering.update(
                    frames: frames, values: solution.values, root: root, on: device, noting: decisions) : nil
            if changed != nil, statistics.passes < Self.passLimit {
                lowering.commit()
                continue
            }
            try checkRange(of: frames, on: device)
            var layout = SolvedLayout(
                lowering, solution, frames: frames, root: root, device: device, unsettledView: changed)
            statistics.frameSeconds = clock.lap()
            layout.statistics = statistics
            return layout
        }
    }

    private func solve(_ lowering: Lowering, on device: Device, after elapsed: Double) throws(LayoutError)
        -> Solution
    {
        var options = options.solver
        options.timeLimit = options.timeLimit.map { max($0 - elapsed, min($0, 1e-9)) }
        do {
            return try solver.solve(lowering.system, options: options)
        } catch {
            throw LayoutError(error, solving: scene, on: device, limit: self.options.solver.timeLimit)
        }
    }

    /// Further out, rounding errors would grow to show in the frames.
    private func checkRange(of frames: [LayoutRect], on device: Device) throws(LayoutError) {
        func reach(_ frame: LayoutRect) -> Double {
            max(abs(frame.x), abs(frame.y), frame.width, frame.height)
        }
        guard let view = frames.firstIndex(where: { reach($0) > Limits.length + 0.001 }) else { return }
        throw LayoutError(
            .limit,
            "On \(device.id), the frame of \(scene.mention(view)) is beyond the limit of 1e9 points. "
                + "Check the multipliers and constants that lead to it.", at: scene.place(ofView: view))
    }

    private func takeLowering(for device: Device) throws(LayoutError) -> Lowering {
        let wanted = (device.sizeClasses, device.scale, StandardMetrics(on: device))
        if let kept = lowering.take(), let loweredFor, loweredFor == wanted { return kept }
        loweredFor = wanted
        return Lowering(
            scene, on: device, metrics: wanted.2, options: options,
            designSizes: try scene.designSizes(options: options))
    }

    private static func frames(_ values: [Double], count: Int) -> [LayoutRect] {
        [LayoutRect](unsafeUninitializedCapacity: count) { frames, written in
            for view in 0..<count {
                frames[view] = LayoutRect(
                    x: values[4 * view], y: values[4 * view + 1], width: max(0, values[4 * view + 2]),
                    height: max(0, values[4 * view + 3]))
            }
            written = count
        }
    }
}

extension LayoutError {
    init(_ error: SolverError, solving scene: LayoutScene, on device: Device, limit: Double?) {
        let place = "\(scene.name.quoted) on \(device.id)"
        // The solver's own words for a malformed row count rows, which mean nothing in a scene.
        let cause =
            error.constraint == nil
            ? error.message : "a multiplier takes a length far beyond the limit of 1e9; use a smaller one"
        let message =
            error.isTimeLimit
            ? "Solving \(place) ran into the time limit of \((limit ?? 0).exactText) s. Raise it with --time-limit."
            : "Solving \(place) failed: \(cause)"
        self.init(
            error.isTimeLimit ? .timeLimit : .solver, message, at: scene.place(ofView: 0))
    }
}
