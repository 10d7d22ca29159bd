import LayoutModel

/// A scene's frames as exact piecewise-linear functions of the screen's width.
///
/// A piece ends where a constraint becomes tight or slack, where text wraps anew, or where the size class or the
/// margin changes. Frames can jump there. Each is a view's unrounded frame in its parent, by `ViewID.index`.
public struct FramesByWidth: Hashable, Codable, Sendable {
    /// Widths over which every frame is linear.
    public struct Piece: Hashable, Codable, Sendable {
        /// The widths, in points. The upper end belongs to the next piece, if there is one.
        public fileprivate(set) var widths: ClosedRange<Double>
        /// The frames at the lower end.
        public let frames: [LayoutRect]
        /// What each number of each frame grows by for a point of width.
        public let slopes: [LayoutRect]

        fileprivate init(_ stretch: WidthWalk.Stretch, widths: ClosedRange<Double>) {
            let (first, last) = (stretch.first, stretch.last)
            let span = last.device.size.width - first.device.size.width
            slopes = zip(first.exactFrames, last.exactFrames).map {
                span > 0 ? $1.adding(-1, times: $0).scaled(by: 1 / span) : .zero
            }
            frames = zip(first.exactFrames, slopes).map {
                $0.adding(widths.lowerBound - first.device.size.width, times: $1)
            }
            self.widths = widths
        }

        fileprivate func frames(at width: Double) -> [LayoutRect] {
            zip(frames, slopes).map { $0.adding(width - widths.lowerBound, times: $1) }
        }

        fileprivate func predicts(_ layout: SolvedLayout) -> Bool {
            zip(frames(at: layout.device.size.width), layout.exactFrames).allSatisfy {
                $0.edgeDistance(to: $1) < 1e-7
            }
        }
    }

    /// The pieces, by rising width. No two neighbours are the same line.
    public fileprivate(set) var pieces: [Piece] = []

    /// The frames at a width, or `nil` outside the range that was asked for.
    public func frames(at width: Double) -> [LayoutRect]? {
        pieces.last { $0.widths.contains(width) }?.frames(at: width)
    }
}

extension LayoutScene {
    /// The frames at every width in a range. Each screen has the baseline's pixel grid and safe area, and the margin
    /// and size classes of a real device of its size. The height is the baseline's unless given.
    ///
    /// - Complexity: About three layouts for each piece.
    /// - Throws: A `LayoutError` if a screen is out of range, the solver fails, or there are over 100,000 pieces.
    public func framesByWidth(
        _ widths: ClosedRange<Double>, height: Double? = nil, options: LayoutOptions = LayoutOptions()
    ) throws(LayoutError) -> FramesByWidth {
        let walk = WidthWalk(self, height: height ?? baseline.size.height, options: options)
        // A piece may begin at the very last width.
        let limit = widths.upperBound + 2 * WidthWalk.nudge
        var (result, lower) = (FramesByWidth(), widths.lowerBound)
        for count in 0..<100_000 {
            let stretch = try walk.stretch(from: count == 0 ? lower : lower + WidthWalk.nudge, upTo: limit)
            let upper = min(stretch.end, widths.upperBound)
            if let previous = result.pieces.last, previous.predicts(stretch.first),
                previous.predicts(stretch.last)
            {
                result.pieces[result.pieces.count - 1].widths = previous.widths.lowerBound...upper
            } else {
                result.pieces.append(FramesByWidth.Piece(stretch, widths: lower...upper))
            }
            guard stretch.end <= widths.upperBound else { return result }
            lower = upper
        }
        throw LayoutError(
            .limit, "The frames of \(name.quoted) have more than 100000 pieces. Ask for fewer widths.",
            file: file)
    }
}

extension LayoutRect {
    func adding(_ count: Double, times step: LayoutRect) -> LayoutRect {
        LayoutRect(
            x: x + count * step.x, y: y + count * step.y, width: width + count * step.width,
            height: height + count * step.height)
    }
}
