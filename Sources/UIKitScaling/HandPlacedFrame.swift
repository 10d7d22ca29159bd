#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// The frame of a view that constraints do not place, as it was before scaling began.
@MainActor
struct HandPlacedFrame {
    /// The frame along one axis.
    private struct Span {
        let axis: NSLayoutConstraint.Axis
        /// The gap before the view, its length, and the gap after it.
        let parts: [CGFloat]
        /// Which of those give when the superview's size changes.
        let gives: [Bool]

        init(_ axis: NSLayoutConstraint.Axis, start: CGFloat, length: CGFloat, room: CGFloat, gives: [Bool]) {
            self.axis = axis
            parts = [start, length, room - start - length]
            self.gives = gives.contains(true) ? gives : [false, false, true]
        }
    }

    private let view: UIView
    private let across: Span
    private let down: Span

    init?(_ view: UIView) {
        guard view.translatesAutoresizingMaskIntoConstraints, !view.isSystemPlaced,
            let parent = view.superview
        else { return nil }
        let (frame, room) = (view.untransformedFrame, parent.bounds.size)
        let mask: UIView.AutoresizingMask = parent.autoresizesSubviews ? view.autoresizingMask : []
        self.view = view
        across = Span(
            .horizontal, start: frame.minX, length: frame.width, room: room.width,
            gives: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin].map { mask.contains($0) })
        down = Span(
            .vertical, start: frame.minY, length: frame.height, room: room.height,
            gives: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin].map { mask.contains($0) })
    }

    /// Scales the parts of the frame that its mask fixes. The flexible ones share what is left.
    func scale(with scaler: ViewScaler) {
        guard let room = view.superview?.bounds.size else { return }
        let x = resolve(across, in: room.width, with: scaler)
        let y = resolve(down, in: room.height, with: scaler)
        guard x != nil || y != nil else { return }
        let now = view.untransformedFrame
        let frame = CGRect(
            x: x?[0] ?? now.minX, y: y?[0] ?? now.minY, width: max(0, x?[1] ?? now.width),
            height: max(0, y?[1] ?? now.height))
        let moves = [
            frame.minX - now.minX, frame.minY - now.minY, frame.width - now.width, frame.height - now.height,
        ]
        if moves.contains(where: { abs($0) > 1e-9 }) { view.untransformedFrame = frame }
    }

    /// The span's new parts, or `nil` if it is as designed and stays so.
    private func resolve(_ span: Span, in room: CGFloat, with scaler: ViewScaler) -> [CGFloat]? {
        let property = span.axis == .horizontal ? "frame.horizontal" : "frame.vertical"
        let last = Ledger.shared[view].lengths[property]
        let earlier = last.map { designedParts(of: span, after: $0) }
        // A frame that the app has set since the first call comes from its layout code, which sees scaled sizes.
        if scaler.rule.isStanding, let last, let earlier,
            span.gives.indices.contains(where: { !span.gives[$0] && earlier[$0] != last.designed[$0] })
        {
            return nil
        }
        let designed = earlier ?? span.parts
        let gaps = scaler.factors.gaps(along: span.axis)
        var parts = [
            designed[0] * gaps, length(designed[1], of: span, with: scaler), designed[2] * gaps,
        ]
        if scaler.rule.kind == .uniform, designed[0] == 0, designed[2] == 0, parts[1] != designed[1] {
            // A frame taken from the superview's bounds has already followed the screen.
            parts[1] = room
        }
        Ledger.shared[view].lengths[property] =
            parts == designed && !scaler.rule.isStanding
            ? nil : Ledger.Lengths(designed: designed, result: parts)
        guard parts != span.parts || earlier != nil else { return nil }

        var weights: [CGFloat] = zip(parts, span.gives).map { $1 ? max(0, $0) : 0 }
        if weights.reduce(0, +) < 1e-9 { weights = span.gives.map { $0 ? 1 : 0 } }
        let share = (room - parts.reduce(0, +)) / weights.reduce(0, +)
        return zip(parts, weights).map { $0 + share * $1 }
    }

    private func length(_ designed: CGFloat, of span: Span, with scaler: ViewScaler) -> CGFloat {
        guard !view.isSystemControl else { return designed }
        let floors = span.gives[1] ? ScalingFloors.zero : scaler.shapeFloors
        let factor = scaler.factors.length(isWidth: span.axis == .horizontal)
        return CGFloat(floors.length(Double(designed), times: factor, isTappable: scaler.rule.isTarget(view)))
    }

    /// Undoes an earlier call. A fixed part that has changed since is a new design value. The flexible parts
    /// change by themselves, so only their proportions count.
    private func designedParts(of span: Span, after last: Ledger.Lengths) -> [CGFloat] {
        // Autoresizing may round a frame to the pixel.
        let tolerance: CGFloat = view.autoresizingMask.isEmpty ? 1e-4 : 0.5
        return span.parts.indices.map { part in
            let (now, designed, result) = (span.parts[part], last.designed[part], last.result[part])
            if span.gives[part] { return result == 0 ? now : designed * now / result }
            return abs(now - result) <= tolerance ? designed : now
        }
    }
}

extension UIView {
    /// The frame that the view would have with no transform. With one, `frame` must not be read or set.
    fileprivate var untransformedFrame: CGRect {
        get {
            guard transform != .identity else { return frame }
            let (size, anchor) = (bounds.size, layer.anchorPoint)
            let origin = CGPoint(x: center.x - size.width * anchor.x, y: center.y - size.height * anchor.y)
            return CGRect(origin: origin, size: size)
        }
        set {
            guard transform != .identity else { return frame = newValue }
            let anchor = layer.anchorPoint
            bounds.size = newValue.size
            center = CGPoint(
                x: newValue.minX + newValue.width * anchor.x, y: newValue.minY + newValue.height * anchor.y)
        }
    }
}
