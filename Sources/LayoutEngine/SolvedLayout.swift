import LayoutModel
import LinearConstraints

/// The frames of a scene on one screen.
public struct SolvedLayout: Sendable {
    /// The screen.
    public let device: Device
    /// Each view's frame in its parent, before rounding, by `ViewID.index`.
    public let exactFrames: [LayoutRect]
    /// Each view's frame in its parent, on the pixel grid, by `ViewID.index`. Edges are rounded in the root's
    /// coordinates, so views that touch keep touching.
    public let frames: [LayoutRect]
    /// The solution of `system`: each row's error, the conflicts and the ambiguous ranges.
    public let solution: Solution
    /// What the layout took.
    public internal(set) var statistics: LayoutStatistics = LayoutStatistics()

    let lowering: Lowering
    package let root: RootGeometry
    /// A view whose wrapped text or inherited insets were still changing at the last pass.
    package let unsettledView: Int?

    init(
        _ lowering: Lowering, _ solution: Solution, frames aligned: [LayoutRect], root: RootGeometry,
        device: Device, unsettledView: Int?
    ) {
        self.lowering = lowering
        self.solution = solution
        self.root = root
        self.device = device
        self.unsettledView = unsettledView
        self.exactFrames = Self.frames(around: aligned, in: lowering)
        self.frames = Self.rounded(exactFrames, parents: lowering.ancestry.parents, scale: device.scale)
    }

    /// The scene that was laid out.
    public var scene: LayoutScene { lowering.scene }

    /// The screen, with the direction, text size and language.
    public var environment: LayoutEnvironment { options.environment(on: device) }

    /// The frame of the view with an identifier, in its parent, on the pixel grid.
    public func frame(of identifier: String) throws(LayoutError) -> LayoutRect {
        frames[try scene.view(identifier).index]
    }

    /// Each view's frame in the root's coordinates, before rounding, by `ViewID.index`. A scroll view's content
    /// is where it is drawn at rest, past the inset that keeps it out from under the safe area.
    ///
    /// - Complexity: O(n) on each call.
    public func framesInRoot() -> [LayoutRect] { inRoot(exactFrames) }

    /// The same from `frames`, and so on the pixel grid.
    package func roundedFramesInRoot() -> [LayoutRect] { inRoot(frames) }

    private func inRoot(_ frames: [LayoutRect]) -> [LayoutRect] {
        var result = frames
        let parents = lowering.ancestry.parents
        for (scroll, inset) in contentInsets() {
            for child in lowering.children[scroll] {
                result[Int(child)].x += inset.left
                result[Int(child)].y += inset.top
            }
        }
        for view in result.indices.dropFirst() {
            result[view].x += result[Int(parents[view])].x
            result[view].y += result[Int(parents[view])].y
        }
        return result
    }

    /// Whether a view is drawn: it is one of this scene's, is installed, is no guide, and is not hidden.
    public func isVisible(_ view: ViewID) -> Bool {
        lowering.scene.contains(view) && lowering.presence[view.index] == .shown
            && lowering.scene.records[view.index].kind != .guide
    }

    /// The views that have a frame to report: those installed, but no guides.
    package var reportedViews: [Int] {
        frames.indices.filter { lowering.presence[$0] != .uninstalled && scene.records[$0].kind != .guide }
    }

    /// What was assumed, by the reader and by the engine.
    package var notes: [SceneNote] { scene.notes + lowering.notes }

    /// A view's text, and how it fits the frame.
    package func text(of view: Int) -> (box: TextBox, fit: TextFit)? {
        guard let box = lowering.textNumber(of: view).map({ lowering.texts[$0] }) else { return nil }
        return (box, box.fit(in: exactFrames[view].size, measurer: lowering.options.measurer))
    }

    /// The part of a view's frame that its text covers, measured from the frame's corner. Nil if it has no text.
    package func textBounds(of view: Int) -> LayoutRect? {
        guard let number = lowering.textNumber(of: view), !lowering.texts[number].shaped.isEmpty else {
            return nil
        }
        let stated = scene[details: view].appearance.textAlignment
        let isRightToLeft = scene.isRightToLeft(view, onScreen: options.isRightToLeft)
        let natural: LineAlignment =
            scene.records[view].kind == .button ? .center : isRightToLeft ? .right : .left
        return lowering.texts[number].bounds(
            in: exactFrames[view].size, aligned: stated == .natural ? natural : stated)
    }

    /// Every view's safe area and margins.
    package func insets() -> ViewInsets { insets(noting: nil) }

    func insets(noting decisions: Decisions?) -> ViewInsets {
        ViewInsets(
            lowering, count: frames.count, frames: exactFrames, root: root, device: device, noting: decisions)
    }

    /// Grows the rectangles that constraints act on into frames.
    private static func frames(around aligned: [LayoutRect], in lowering: Lowering) -> [LayoutRect] {
        let scene = lowering.scene
        var frames = aligned
        for view in frames.indices.dropFirst() {
            guard !scene.records[view].isPlain || scene.records[view].details >= 0,
                lowering.presence[view] != .uninstalled
            else { continue }
            var insets = lowering.alignmentInsets(of: view)
            if let size = scene[details: view].centeredSize {
                let (x, y) = ((size.width - frames[view].width) / 2, (size.height - frames[view].height) / 2)
                insets = LayoutInsets(top: y, left: x, bottom: y, right: x)
            }
            guard insets != .zero else { continue }
            frames[view] = frames[view].inset(by: insets.scaled(by: -1))
            for child in lowering.children[view] {
                frames[Int(child)].x += insets.left
                frames[Int(child)].y += insets.top
            }
        }
        return frames
    }

    private static func rounded(_ exact: [LayoutRect], parents: [Int32], scale: Double) -> [LayoutRect] {
        func pixel(_ points: Double) -> Double { (points * scale).roundedToPixel(scale: 1) }
        // Each frame first holds its origin in the root, in points and then in whole pixels.
        var frames = exact
        frames.withUnsafeMutableBufferPointer { frames in
            for view in frames.indices {
                let parent = view == 0 ? .zero : frames[Int(parents[view])]
                let (x, y) = (parent.x + exact[view].x, parent.y + exact[view].y)
                frames[view] = LayoutRect(x: x, y: y, width: pixel(x), height: pixel(y))
            }
            // Children come after their parents, so they are done first.
            for view in frames.indices.reversed() {
                let (own, parent) = (frames[view], view == 0 ? .zero : frames[Int(parents[view])])
                frames[view] = LayoutRect(
                    x: (own.width - parent.width) / scale, y: (own.height - parent.height) / scale,
                    width: (pixel(own.x + exact[view].width) - own.width) / scale,
                    height: (pixel(own.y + exact[view].height) - own.height) / scale)
            }
        }
        return frames
    }
}
