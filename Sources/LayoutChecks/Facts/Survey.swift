import LayoutEngine
import LayoutModel

/// What a person would see of a layout: which views draw, where, and what scrolls.
package struct Survey: Sendable {
    package let layout: SolvedLayout
    /// The layout's scene. It is stored, since a getter would copy it at each use.
    package let scene: LayoutScene
    /// Frames in the root's coordinates.
    package let frames: [LayoutRect]
    /// The parts of those frames that no ancestor below the root or a scroll view cuts off.
    package private(set) var unclipped: [LayoutRect]
    /// Whether a view can be seen: neither it nor an ancestor is hidden or transparent.
    package private(set) var isShown: [Bool]
    /// Whether a view is shown and draws something itself.
    package private(set) var isSolid: [Bool]
    /// The nearest scroll view that holds each view, or -1.
    package private(set) var scrollers: [Int32]
    /// The nearest solid ancestor below the root, or -1.
    private(set) var solidAncestors: [Int32]
    private let contentInsets: [Int: LayoutInsets]

    package init(_ layout: SolvedLayout) {
        self.layout = layout
        scene = layout.scene
        frames = layout.framesInRoot()
        contentInsets = layout.contentInsets()
        unclipped = frames
        isShown = [Bool](repeating: true, count: frames.count)
        isSolid = [Bool](repeating: false, count: frames.count)
        scrollers = [Int32](repeating: -1, count: frames.count)
        solidAncestors = scrollers
        var windows = [LayoutRect?](repeating: nil, count: frames.count)
        for view in frames.indices.dropFirst() {
            let parent = Int(scene.records[view].parent)
            let scrolls = scene.records[parent].kind == .scroll || scene.records[parent].kind == .list
            isShown[view] =
                isShown[parent] && layout.isVisible(ViewID(view)) && scene[details: view].appearance.alpha > 0
            isSolid[view] = isShown[view] && draws(view)
            scrollers[view] = scrolls ? Int32(parent) : scrollers[parent]
            solidAncestors[view] = isSolid[parent] ? Int32(parent) : solidAncestors[parent]
            if !scrolls {
                let clips = parent > 0 && scene.records[parent].flags.contains(.clips)
                windows[view] = clips ? unclipped[parent] : windows[parent]
            }
            if let window = windows[view] { unclipped[view] = frames[view].intersection(window) }
        }
    }

    /// The same layout with nothing to be seen, against which every fault is new.
    var blank: Survey {
        var blank = self
        blank.isShown = isShown.map { _ in false }
        return blank
    }

    /// Whether just one scroll view holds a view, and no list.
    func liesInOuterScrollView(_ view: Int) -> Bool {
        let scroller = Int(scrollers[view])
        return scroller >= 0 && scrollers[scroller] < 0 && scene.records[scroller].kind == .scroll
    }

    /// How far scrolling can move a view up and to the left. Where code sets the content size, it is any distance.
    package func travel(of view: Int) -> LayoutSize {
        var travel = LayoutSize.zero
        let scroller = Int(scrollers[view])
        for axis in LayoutAxis.allCases where scroller >= 0 {
            let content = layout.contentLength(of: scroller, along: axis) ?? .infinity
            travel[axis] = max(
                0, content + (contentInsets[scroller]?.sum(axis) ?? 0) - frames[scroller].size[axis])
        }
        return travel
    }

    /// What a view draws on, in the root's coordinates: only its letters or its image, if it is clear.
    package func ink(of view: Int) -> LayoutRect {
        let (record, frame) = (scene.records[view], frames[view])
        if let picture = picture(of: view) {
            return picture.extent(in: frame, factor: scene.factors.sizes * scene.factor)
        }
        guard isText(view) || record.kind == .button,
            record.intrinsic.horizontal == ViewRecord.measured,
            !record.flags.contains(.paintsItself)
        else { return frame }
        let look = scene[details: view].appearance
        guard look.fill == nil, look.borderWidth == 0, look.cornerRadius == 0,
            scene[details: view].imageSize == nil,
            let text = layout.textBounds(of: view)
        else { return frame }
        return LayoutRect(x: frame.x + text.x, y: frame.y + text.y, width: text.width, height: text.height)
    }

    /// A view's image, if it draws nothing else.
    func picture(of view: Int) -> ViewPicture? {
        guard scene.records[view].kind == .image || scene.records[view].kind == .button else { return nil }
        let look = scene[details: view].appearance
        return look.fill == nil && look.borderWidth == 0 && !scene.records[view].flags.contains(.paintsItself)
            ? scene[details: view].picture : nil
    }

    /// Whether a view is nothing but text: a label, or a text field with no border.
    func isText(_ view: Int) -> Bool {
        let kind = scene.records[view].kind
        return kind == .label || (kind == .textField && !scene[details: view].isBordered)
    }

    /// The part of that which no ancestor cuts off.
    package func visibleInk(of view: Int) -> LayoutRect { ink(of: view).intersection(unclipped[view]) }

    /// Whether a view of an app has the colour of what lies behind it, so that its edges do not show.
    func blendsIn(_ view: Int) -> Bool {
        let look = scene[details: view].appearance
        guard scene.isOfApp, scene.records[view].kind == .view, look.borderWidth == 0,
            let fill = look.fill,
            !scene.records[view].flags.contains(.paintsItself)
        else { return false }
        return scene.viewsUpward(from: view).dropFirst().lazy.compactMap {
            scene[details: $0].appearance.fill
        }.first == fill
    }

    /// Whether a view lies nine tenths on a plain view or an image.
    func isLayer(_ above: Int, on below: Int) -> Bool {
        let (top, shared) = (ink(of: above), ink(of: above).intersection(frames[below]))
        return !scene.records[below].kind.isForeground && min(shared.width, shared.height) > 0
            && shared.width * shared.height >= 0.9 * top.width * top.height
    }

    /// Whether only the app's code can make a view draw anything.
    func isLookUnknown(_ view: Int) -> Bool {
        let look = scene[details: view].appearance
        return scene.isOfApp && scene.records[view].kind == .view && look.fill == nil
            && look.borderWidth == 0
    }

    /// A stack, a clear view, an empty label and a spacer draw nothing. A view with no stated colour may, unless it is
    /// Interface Builder's and no code reaches it.
    private func draws(_ view: Int) -> Bool {
        let appearance = scene[details: view].appearance
        if appearance.borderWidth > 0 || appearance.fill != nil { return true }
        switch scene.records[view].kind {
        case .stack: return false
        case .view:
            let flags = scene.records[view].flags
            if scene.isOfApp, !flags.contains(.paintsItself),
                !scene.outlets.contains(scene.identifiers[view]) || !layout.children(of: view).isEmpty
            {
                return false
            }
            let isSized = flags.contains(.estimatedSize)
            return appearance.background == nil || (isSized && layout.children(of: view).isEmpty)
        case .label:
            return scene.records[view].intrinsic.horizontal > 0
                || scene[details: view].text?.runs.contains { !$0.text.isEmpty } == true
        default: return true
        }
    }
}
