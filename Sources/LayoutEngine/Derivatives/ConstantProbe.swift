import LayoutModel
import LinearConstraints

/// Finds how frames move with constants, by replaying a layout with those a little changed.
///
/// The solver's own derivatives are not enough, since wrapped text and inherited insets follow the frames.
struct ConstantProbe {
    /// Powers of two, so that adding them mostly rounds nothing.
    private static var firstStep: Double { 0x1p-6 }
    private static var lastStep: Double { 0x1p-14 }

    private let scene: LayoutScene
    private let session: LayoutSession
    private let base: SolvedLayout
    private let inRoot: Bool

    init(_ scene: LayoutScene, on device: Device, inRoot: Bool, options: LayoutOptions) throws(LayoutError) {
        (self.scene, self.inRoot, session) = (scene, inRoot, LayoutSession(scene, options: options))
        base = try session.solve(on: device)
    }

    /// Every frame's slope, between two points to the right of the constant at which every decision goes the same way.
    func slopes(by constraint: Int) throws(LayoutError) -> [LayoutRect] {
        func sample(at distance: Double) throws(LayoutError) -> (frames: [LayoutRect], decisions: Decisions) {
            let decisions = Decisions()
            session.decisions = decisions
            defer { session.decisions = nil }
            let layout = try layout(shiftedBy: [(constraint, distance)])
            if inRoot { _ = layout.insets(noting: decisions) }
            return (frames(of: layout), decisions)
        }
        var step = Self.firstStep
        while true {
            let (near, far) = (try sample(at: step / 32), try sample(at: step + step / 32))
            if near.decisions.agree(with: far.decisions) || step <= Self.lastStep {
                return zip(near.frames, far.frames).map {
                    $1.adding(-1, times: $0).scaled(by: 1 / step).withoutNoise
                }
            }
            step /= 16
        }
    }

    /// One frame's slope by every constant.
    ///
    /// The solver gives them all at once, as if the text and the insets stood still. Moving many constants together
    /// then shows whether that is the whole truth. Where it is not, halving finds the constants that need a probe.
    func gradient(of view: Int) throws(LayoutError) -> [LayoutRect] {
        let origins = base.lowering.origins
        let rows = origins.indices.filter { origins[$0].kind == .authored }
        var slopes = [LayoutRect](repeating: .zero, count: scene.constraintRecords.count)
        let own = try solverSlopes(of: view, by: rows)
        for (place, row) in rows.enumerated() {
            slopes[Int(origins[row].source)] =
                LayoutRect(x: own[0][place], y: own[1][place], width: own[2][place], height: own[3][place])
                .withoutNoise
        }
        var pending = [rows.map { Int(origins[$0].source) }[...]]
        while let group = pending.popLast() {
            guard !group.isEmpty, try !predicts(slopes, of: view, by: group) else { continue }
            if group.count == 1 {
                slopes[group[group.startIndex]] = try self.slopes(by: group[group.startIndex])[view]
            } else {
                pending += [group.prefix(group.count / 2), group.dropFirst(group.count / 2)]
            }
        }
        return slopes
    }

    private func solverSlopes(of view: Int, by rows: [Int]) throws(LayoutError) -> [[Double]] {
        let sums = (0..<4).map { part in
            (inRoot && part < 2 ? Array(scene.viewsUpward(from: view)) : [view]).reduce(
                into: LinearExpression()
            ) {
                $0 += Variable(index: Int32(4 * $1 + part))
            }
        }
        do {
            return try base.solution.gradients(of: sums, byRows: rows)
        } catch {
            throw LayoutError(error, solving: scene, on: base.device, limit: base.options.solver.timeLimit)
        }
    }

    /// Whether the slopes tell where a frame goes as some constants move by irregular amounts, up and also down.
    private func predicts(_ slopes: [LayoutRect], of view: Int, by group: ArraySlice<Int>) throws(LayoutError)
        -> Bool
    {
        let start = frames(of: base)[view]
        for step in [Self.firstStep / 4, -Self.firstStep / 4] {
            let shifts = group.map { ($0, step * (1 + Digest.fraction(for: $0))) }
            let expected = shifts.reduce(start) { $0.adding($1.1, times: slopes[$1.0]) }
            let noise = 1e-8 + 1e-12 * start.edgeDistance(to: .zero) + 1e-10 * Double(group.count)
            if frames(of: try layout(shiftedBy: shifts))[view].edgeDistance(to: expected) > noise {
                return false
            }
        }
        return true
    }

    private func layout(shiftedBy shifts: [(constraint: Int, amount: Double)]) throws(LayoutError)
        -> SolvedLayout
    {
        var amounts = [Double](repeating: 0, count: scene.constraintRecords.count)
        for shift in shifts { amounts[shift.constraint] = shift.amount }
        return try session.solve(shifting: base, by: amounts, of: scene)
    }

    private func frames(of layout: SolvedLayout) -> [LayoutRect] {
        inRoot ? layout.framesInRoot() : layout.exactFrames
    }
}

extension LayoutRect {
    /// Slopes to eight decimals, beyond which a difference has only rounding error.
    fileprivate var withoutNoise: LayoutRect {
        func clean(_ slope: Double) -> Double { (slope * 1e8).rounded() / 1e8 + 0 }
        return LayoutRect(x: clean(x), y: clean(y), width: clean(width), height: clean(height))
    }
}
