import Synchronization

/// A bar on standard error. It appears only on a terminal, and only once a run has taken a moment.
final class ProgressBar: Sendable {
    private static let cells = 30

    private let isEnabled = Console.showsProgress
    private let state = Mutex((nextDraw: ContinuousClock.now + .milliseconds(400), isDrawn: false))

    func show(done: Int, of total: Int) {
        guard isEnabled else { return }
        state.withLock { state in
            guard .now >= state.nextDraw else { return }
            (state.nextDraw, state.isDrawn) = (.now + .milliseconds(100), true)
            let filled = min(Self.cells, Self.cells * done / max(1, total))
            let bar =
                String(repeating: "#", count: filled) + String(repeating: "-", count: Self.cells - filled)
            Console.status("\r[\(bar)] \(done)/\(total)\u{1B}[K")
        }
    }

    /// Wipes the bar.
    func finish() {
        if state.withLock({ $0.isDrawn }) { Console.status("\r\u{1B}[K") }
    }
}
