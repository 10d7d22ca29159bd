import LayoutEngine
import LayoutModel

extension SolvedLayout {
    /// A picture of the layout as a standalone SVG document, one unit to the point.
    ///
    /// It shows colours, corners, clipping, standard controls, the safe area, and text as it was measured.
    public func svg() -> String {
        let drawing = Drawing(self, viewLimit: .max)
        let title: Markup = "<title>\(scene.name) on \(device.name)</title>"
        let pieces = [drawing.pieces[0], title] + drawing.pieces.dropFirst()
        return #"<?xml version="1.0" encoding="UTF-8"?>"# + "\n" + pieces.map { $0.text + "\n" }.joined()
    }
}

/// A layout as SVG. It covers the root view, and everything is in the root's coordinates.
struct Drawing: Equatable, Sendable {
    /// XML parsers refuse deep nesting, so a view inside this many groups neither clips nor fades.
    private static var groupLimit: Int { 100 }

    /// Each is a tag that opens or closes, or what one view draws.
    private(set) var pieces: [Markup] = []
    /// The views drawn, from back to front.
    private(set) var views: [Int] = []
    /// How many more views would show but for the limit.
    private(set) var omittedCount = 0

    init(_ layout: SolvedLayout, viewLimit: Int) {
        let frames = layout.roundedFramesInRoot()
        let canvas = LayoutRect(x: 0, y: 0, width: max(1, frames[0].width), height: max(1, frames[0].height))
        pieces.append(
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(canvas.width)" height="\(canvas.height)" \
            viewBox="0 0 \(canvas.width) \(canvas.height)" xml:space="preserve" \
            font-family="-apple-system, Inter, Helvetica, Arial, sans-serif" \
            text-rendering="geometricPrecision">
            """)
        pieces.append(Paint.white.box(canvas))
        draw(layout, frames: frames, canvas: canvas, viewLimit: viewLimit)
        if views.contains(where: { layout.scene.hasBareLightText($0) }) {
            pieces[1] = Paint("#a9aebb").box(canvas)
        }
        shade(outside: canvas.inset(by: layout.root.safeArea), of: canvas)
        pieces.append("</svg>")
    }

    private enum Step {
        /// A view, and the part of the canvas that its ancestors leave it.
        case view(Int, window: LayoutRect)
        case closeGroup
    }

    private mutating func draw(
        _ layout: SolvedLayout, frames: [LayoutRect], canvas: LayoutRect, viewLimit: Int
    ) {
        let scene = layout.scene
        var steps = [Step.view(0, window: canvas)]
        var depth = 0
        while let step = steps.popLast() {
            guard case .view(let view, var window) = step else {
                pieces.append("</g>")
                depth -= 1
                continue
            }
            let look = scene[details: view].appearance
            guard layout.lowering.presence[view] == .shown, look.alpha > 0 else { continue }
            let (record, frame, children) = (
                scene.records[view], frames[view], layout.lowering.children[view]
            )
            let seen = frame.intersection(window)
            let shows = seen.width > 0 && seen.height > 0
            let clips =
                view > 0 && (record.flags.contains(.clips) || record.kind == .scroll || record.kind == .list)
            if clips {
                guard shows else { continue }
                window = seen
            }
            let hasRoom = views.count < viewLimit
            let needsClip = clips && !children.isEmpty
            if hasRoom, needsClip || (look.alpha < 1 && (shows || !children.isEmpty)), depth < Self.groupLimit
            {
                openGroup(view, clip: needsClip ? frame : nil, look: look)
                steps.append(.closeGroup)
                depth += 1
            }
            if shows, record.kind != .guide {
                if hasRoom { draw(view, of: layout, in: frame) } else { omittedCount += 1 }
            }
            steps += children.reversed().map { .view(Int($0), window: window) }
        }
    }

    private mutating func openGroup(_ view: Int, clip: LayoutRect?, look: ViewAppearance) {
        let opacity: Markup = look.alpha < 1 ? #" opacity="\#(look.alpha)""# : ""
        guard let clip else { return pieces.append("<g\(opacity)>") }
        let id = "clip\(view)"
        pieces.append(
            """
            <clipPath id="\(id)"><rect \(clip.rounded(look.cornerRadius))/></clipPath>\
            <g clip-path="url(#\(id))"\(opacity)>
            """)
    }

    private mutating func draw(_ view: Int, of layout: SolvedLayout, in frame: LayoutRect) {
        let (kind, details) = (layout.scene.records[view].kind, layout.scene[details: view])
        let look = details.appearance
        var markup = look.background.map { Paint($0).box(frame, radius: look.cornerRadius) } ?? ""
        markup += kind.sketch(in: frame, details: details) ?? ""
        if let (box, fit) = layout.text(of: view) {
            let options = layout.lowering.options
            markup += Lettering(
                box, fit: fit, size: layout.exactFrames[view].size, measurer: options.measurer
            )
            .markup(in: frame, details: details, isRightToLeft: options.isRightToLeft)
        }
        if look.borderWidth > 0 {
            let paint = look.borderColor.map(Paint.init) ?? .black
            markup += paint.border(frame, radius: look.cornerRadius, width: look.borderWidth)
        } else if view > 0, markup == "", kind != .stack {
            // A faint outline keeps a scene with no colours readable.
            markup = Paint.track.border(frame, radius: look.cornerRadius)
        }
        views.append(view)
        if markup != "" { pieces.append(markup) }
    }

    /// Tints what lies outside the safe area.
    private mutating func shade(outside safe: LayoutRect, of canvas: LayoutRect) {
        guard safe != canvas else { return }
        let hole: Markup =
            safe.width > 0 && safe.height > 0
            ? "M\(safe.x) \(safe.y)H\(safe.maxX)V\(safe.maxY)H\(safe.x)z" : ""
        pieces.append(
            """
            <path class="unsafe" d="M0 0H\(canvas.width)V\(canvas.height)H0z\(hole)" fill-rule="evenodd" \
            \(Paint("#5b7fb5", alpha: 0.2).fill)/>
            """)
    }
}

extension LayoutScene {
    /// Whether a view has nearly white text with no fill behind it, as where code supplies the colours.
    fileprivate func hasBareLightText(_ view: Int) -> Bool {
        guard self[details: view].text != nil, let color = self[details: view].appearance.textColor,
            min(color.red, color.green, color.blue) > 0.85
        else { return false }
        return sequence(first: view) { $0 > 0 ? Int(records[$0].parent) : nil }.prefix(32)
            .allSatisfy { self[details: $0].appearance.background == nil }
    }
}

extension SolvedLayout {
    /// Each view's frame in the root's coordinates, on the pixel grid.
    func roundedFramesInRoot() -> [LayoutRect] {
        var result = frames
        let parents = lowering.ancestry.parents
        for view in result.indices.dropFirst() {
            result[view].x += result[Int(parents[view])].x
            result[view].y += result[Int(parents[view])].y
        }
        return result
    }
}
