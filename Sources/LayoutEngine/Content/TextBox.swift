import LayoutModel
import TextMetrics

/// The text of one view, shaped once, with the padding that its kind puts around it.
///
/// Text is measured in true points and rounded up to the pixel; `zoom` turns that into the scene's units.
package struct TextBox: Sendable {
    /// A content size, and the baselines within it.
    struct Measurement {
        var size: LayoutSize
        /// From the top.
        var firstBaseline: Double
        /// From the bottom.
        var lastBaseline: Double
    }

    package let view: Int32
    package let kind: ViewKind
    package let text: StyledText
    package let shaped: ShapedText
    /// The most lines shown; 0 means any number.
    package let lines: Int
    /// The most lines drawn. A button's title may wrap, although the button asks for the size of one line.
    package let drawnLines: Int
    let minimumScale: Double
    let preferredWidth: Double?
    let zoom: Double
    let pixelScale: Double
    /// From the edges of the view to its text.
    package private(set) var padding = LayoutInsets.zero
    /// The part of the side padding that the view does not ask room for: a button's title insets.
    private var borrowedWidth = 0.0
    private var minimumSize = LayoutSize.zero
    /// Text is rounded up to a multiple of one over this.
    private var rounding: Double
    /// False for a text view that scrolls.
    private(set) var hasIntrinsicSize = true

    /// Whether its height depends on its width.
    var wraps: Bool { lines != 1 && hasIntrinsicSize }

    init?(view: Int, in scene: LayoutScene, pixelScale: Double, options: LayoutOptions) {
        let record = scene.records[view]
        guard record.kind.showsText else { return nil }
        let details = scene[details: view]
        let font = record.kind == .button ? details.buttonStyle.font : .system(17)
        let isTrueSize = record.flags.contains(.unscaled)
        self.view = Int32(view)
        self.kind = record.kind
        self.text = (details.text ?? StyledText("", font: font)).adjusted(to: options.textSize)
        self.shaped = ShapedText(text, measurer: options.measurer)
        self.lines = kind == .label ? details.lines : kind == .textView ? 0 : 1
        self.drawnLines = kind == .button ? details.lines : lines
        self.minimumScale = details.minimumScale
        self.zoom = isTrueSize || details.keepsTrueFont ? scene.pointScale : 1
        self.preferredWidth = details.preferredWidth
        self.pixelScale = pixelScale
        self.rounding = pixelScale
        let unit = isTrueSize ? 1 : scene.metricScale * details.paddingScale / zoom
        // UIKit has no setting for a text field's padding or a control's least size.
        let fixed = scene.pointScale / zoom
        switch kind {
        case .button:
            padAsButton(details, unit: unit, fixed: fixed)
            if let insets = details.titleInsets?.scaled(by: 1 / zoom), !shaped.isEmpty {
                (padding.left, padding.right) = (padding.left + insets.left, padding.right + insets.right)
                borrowedWidth = insets.sum(.horizontal)
            }

        case .textField where details.isBordered:
            padding = LayoutInsets(top: 4, left: 14, bottom: 4, right: 14).scaled(by: fixed)
            minimumSize.height = 34 * fixed
        case .textField:
            padding = LayoutInsets(top: 0.75, bottom: 0.75).scaled(by: fixed)
        case .textView:
            padding =
                details.contentInsets?.scaled(by: 1 / zoom) ?? LayoutInsets(top: 8 * unit, bottom: 8 * unit)
            padding.left += 5 * unit
            padding.right += 5 * unit
            hasIntrinsicSize = !details.scrolls
            // Unlike a label, it gives its last line the whole leading of a text style.
            if let font = text.runs.last?.font, let leading = font.leading {
                padding.bottom += max(
                    0,
                    leading
                        - options.measurer.metrics(of: font).lineHeight.roundedUpToPixel(scale: pixelScale))
            }
        default: break
        }
        // A label or a field has insets only where its class adds some to its own size.
        if kind == .label || kind == .textField, let added = details.contentInsets?.scaled(by: 1 / zoom) {
            padding = padding.merged(with: added, by: +)
        }
        if !shaped.hasAllFonts, let stored = details.storedSize { calibrate(to: stored) }
    }

    /// Corrects the estimate for a missing font by the size that a file stored. A length far from the estimate
    /// was set by constraints or by wrapping, and says nothing about the font.
    private mutating func calibrate(to stored: LayoutSize) {
        let estimate = measure(width: nil).size.scaled(by: 1 / zoom)
        if (0.85 * estimate.height...1.35 * estimate.height).contains(stored.height), stored.height > 0 {
            padding.bottom += stored.height - estimate.height
        }
        guard lines == 1 || stored.height <= 1.35 * estimate.height else { return }
        if stored.width < estimate.width, stored.width >= 0.8 * estimate.width {
            padding.right += stored.width - estimate.width
        } else if lines == 1, stored.width <= 1.2 * estimate.width {
            minimumSize.width = max(minimumSize.width, stored.width)
        }
    }

    private mutating func padAsButton(_ details: ViewDetails, unit: Double, fixed: Double) {
        let image = details.imageSize?.scaled(by: 1 / zoom)
        if details.buttonStyle != .configured { rounding = 1 }
        if let insets = details.contentInsets {
            padding = insets.scaled(by: 1 / zoom)
        } else if details.buttonStyle == .configured {
            padding = LayoutInsets(top: 7, left: 12, bottom: 7, right: 12).scaled(by: unit)
        } else if image == nil {
            padding = LayoutInsets(top: 6 * unit, bottom: 6 * unit)
            minimumSize.width = 30 * fixed
        } else {
            minimumSize.height = 22 * fixed
        }
        guard let image else { return }
        minimumSize.width = max(minimumSize.width, image.width + padding.sum(.horizontal))
        minimumSize.height = max(minimumSize.height, image.height + padding.sum(.vertical))
        let gap = shaped.isEmpty ? 0 : details.imagePadding / zoom
        if details.imageAxis == .horizontal {
            padding.left += image.width + gap
        } else {
            padding.top += image.height + gap
        }
        hasImage = true
    }

    private var hasImage = false

    /// Keeps what decides `measure(width:)`, which between those decisions is constant or follows the width.
    func note(_ decisions: Decisions, atWidth width: Double) {
        guard preferredWidth == nil else { return }
        let room = width / zoom - padding.sum(.horizontal)
        decisions.compared(room, with: 1e-6)
        guard room > 1e-6 else { return }
        let layout = shaped.layout(maxWidth: room, maxLines: lines)
        if layout.width != room {
            decisions.compared(
                room, with: (layout.width + layout.breakSpaceWidth).roundedUpToPixel(scale: rounding))
        }
        let rooms = shaped.widthsThatWrap(like: room, maxLines: lines)
        for bound in [rooms.lowerBound, rooms.upperBound] where bound.isFinite {
            decisions.chose(bound)
            decisions.compared(room, with: bound)
        }
    }

    /// The content size when the view is `width` wide, or unwrapped if that is `nil`.
    func measure(width: Double?) -> Measurement {
        let room = (preferredWidth ?? width).map { $0 / zoom - padding.sum(.horizontal) } ?? 0
        let limit = lines != 1 && room > 1e-6 ? room : .infinity
        let layout = shaped.layout(maxWidth: limit, maxLines: lines)
        var size = LayoutSize(width: layout.width + layout.breakSpaceWidth, height: layout.height)
        if shaped.isEmpty, kind != .label, !hasImage {
            size.height = layout.firstBaseline + layout.lastBaseline
        }
        if layout.neededLineCount > layout.lineCount, limit.isFinite { size.width = limit }
        size.width = min(limit, size.width.roundedUpToPixel(scale: rounding))
        size.height = size.height.roundedUpToPixel(scale: rounding)
        let padded = LayoutSize(
            width: max(minimumSize.width, size.width + (padding.sum(.horizontal) - borrowedWidth)),
            height: max(minimumSize.height, size.height + padding.sum(.vertical)))
        let slack = (padded.height - size.height - padding.sum(.vertical)) / 2
        let first = layout.firstBaseline.roundedToPixel(scale: pixelScale)
        let last = layout.height > 0 ? layout.height - layout.lastBaseline : layout.firstBaseline
        let descent = size.height - last.roundedToPixel(scale: pixelScale)
        return Measurement(
            size: padded.scaled(by: zoom), firstBaseline: (padding.top + slack + first) * zoom,
            lastBaseline: (padding.bottom + slack + descent) * zoom)
    }
}
