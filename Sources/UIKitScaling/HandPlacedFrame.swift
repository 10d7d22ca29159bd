#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// The frame of a view that constraints do not place, as it was before scaling began.
@MainActor
struct HandPlacedFrame {
    private let view: UIView
    private let frame: CGRect
    private let parentSize: CGSize

    init?(_ view: UIView) {
        guard view.translatesAutoresizingMaskIntoConstraints, let parent = view.superview else { return nil }
        (self.view, frame, parentSize) = (view, view.frame, parent.bounds.size)
    }

    /// Scales the parts of the frame that its mask fixes. The flexible ones share what is left.
    func scale(with scaler: PropertyScaler) {
        let mask = view.autoresizingMask
        let room = view.superview?.bounds.size ?? parentSize
        scaler.scale("frame") {
            // A mask changes the frame by itself, and that is no new design value.
            mask.isEmpty ? [view.frame.minX, view.frame.minY, view.frame.width, view.frame.height] : []
        } multiply: { ratio in
            let across = resolve(
                [frame.minX, frame.width, parentSize.width - frame.maxX], in: room.width, ratio: ratio,
                flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin].map(mask.contains))
            let down = resolve(
                [frame.minY, frame.height, parentSize.height - frame.maxY], in: room.height, ratio: ratio,
                flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin].map(mask.contains))
            view.frame = CGRect(x: across[0], y: down[0], width: across[1], height: down[1])
        }
    }

    /// The gap before, the length and the gap after, along one axis.
    private func resolve(_ parts: [CGFloat], in room: CGFloat, ratio: CGFloat, flexible: [Bool]) -> [CGFloat]
    {
        // A frame taken from the superview's bounds has already followed the screen.
        if parts[0] == 0, parts[2] == 0, !view.hasFixedSize { return [0, room, 0] }
        var scaled = parts.map { $0 * ratio }
        if view.hasFixedSize { scaled[1] = parts[1] }
        var weights = zip(scaled, flexible).map { $1 ? max(0, $0) : 0 }
        if weights.reduce(0, +) == 0 { weights = flexible.map { $0 ? 1 : 0 } }
        let total = weights.reduce(0, +)
        let slack = room - scaled.reduce(0, +)
        return total == 0 ? scaled : zip(scaled, weights).map { $0 + slack * $1 / total }
    }
}
