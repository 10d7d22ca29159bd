import LayoutModel

extension ViewKind {
    /// A likeness of a standard control, or a stand-in for content that the scene does not describe.
    func sketch(in frame: LayoutRect, details: ViewDetails) -> Markup? {
        let (x, y) = (frame.midX, frame.midY)
        let look = details.appearance
        switch self {
        case .view, .label, .button, .textView, .stack, .scroll, .guide:
            return nil
        case .textField:
            return details.isBordered && look.borderWidth == 0
                ? Paint.outline.border(frame, radius: max(5, look.cornerRadius)) : nil
        case .image:
            return Self.image(in: frame, radius: look.cornerRadius, isFilled: look.fill != nil)
        case .list:
            var rules: Markup = ""
            for _ in stride(from: 44, to: min(frame.height, 44 * 32), by: 44) {
                rules += "m\(16 - frame.width) 44h\(frame.width - 16)"
            }
            return #"<path d="M\#(frame.maxX) \#(frame.y)\#(rules)" \#(Paint.track.stroke(width: 1))/>"#
        case .switch:
            let radius = min(frame.width, frame.height) / 2
            let knob = Paint.white.disc(x: frame.maxX - radius, y: y, radius: radius - 2)
            return "\(Paint("#34c759").box(frame, radius: radius))\(knob)"
        case .slider:
            let knob = frame.centering(width: 28, height: 28)
            return """
                \(Self.bar(in: frame))\(Paint.white.box(knob, radius: 14))\
                \(Paint.outline.border(knob, radius: 14))
                """
        case .progress:
            return Self.bar(in: frame)
        case .segmentedControl:
            var chosen = frame.inset(by: LayoutInsets(all: 2))
            chosen.width /= Double(max(2, details.segments.count))
            return "\(Paint.track.box(frame, radius: 8))\(Paint.white.box(chosen, radius: 6))"
        case .activityIndicator:
            let ring = frame.centering(width: frame.height, height: frame.width)
            return Paint.outline.border(ring, radius: ring.width, width: 3)
        case .stepper:
            let (minus, plus) = (x - frame.width / 4, x + frame.width / 4)
            let signs: Markup = "M\(minus - 7) \(y)h14M\(plus - 7) \(y)h14m-7 -7v14"
            let plate = Paint.track.box(frame, radius: 8)
            return #"\#(plate)<path d="\#(signs)" \#(Paint.black.stroke(width: 1.5))/>"#
        case .pageControl:
            return [-16.0, 0, 16].reduce(into: "" as Markup) {
                $0 += ($1 < 0 ? Paint.tint : Paint.outline).disc(x: x + $1, y: y, radius: 3.5)
            }
        case .datePicker, .picker:
            let band = Paint.track.box(frame.centering(width: frame.width - 16, height: 34), radius: 8)
            return "\(Paint.track.border(frame))\(band)"
        case .searchBar:
            let field = frame.centering(width: frame.width - 16, height: 36)
            let lens = LayoutRect(x: field.x + 10, y: y - 6, width: 12, height: 12)
            return "\(Paint.track.box(field, radius: 10))\(Paint.outline.border(lens, radius: 6, width: 2))"
        case .bar:
            return look.fill == nil ? Paint.track.box(frame) : nil
        }
    }

    /// A hill and a sun, on a grey plate unless the view has a colour of its own.
    static func image(in frame: LayoutRect, radius: Double = 0, isFilled: Bool = false) -> Markup {
        let plate = isFilled ? "" : Paint.track.box(frame, radius: radius)
        let unit = min(frame.width, frame.height, 96) / 16
        guard unit >= 1 else { return plate }
        let ink = isFilled ? Paint("#d8d8e0", alpha: 0.8) : Paint.outline
        return """
            \(plate)<path transform="translate(\(frame.midX) \(frame.midY)) scale(\(unit))" \
            d="M-4.5 3.5l3-5 2.2 3.2 1.3-1.7 2.5 3.5zM1.5-2.5a1 1 0 1 0 0-.01z" \(ink.fill)/>
            """
    }

    /// The titles of a segmented control, each in the middle of its segment, and cut off at the segment's edges.
    static func segmentTitles(
        in frame: LayoutRect, details: ViewDetails, widths: [Double], isRightToLeft: Bool
    ) -> Markup {
        let spare = (frame.width - widths.reduce(0, +)) / Double(widths.count)
        let titles = Array(zip(details.segments, widths))
        var (markup, segment): (Markup, LayoutRect) = ("", frame)
        for (title, width) in isRightToLeft ? titles.reversed() : titles {
            segment.width = max(
                0, details.segmentsFitTitles ? width + spare : frame.width / Double(widths.count))
            let text: Markup = """
                <text x="\(segment.midX - width / 2)" y="\(frame.midY + 4.5)" textLength="\(width)" \
                lengthAdjust="spacingAndGlyphs" font-size="13" \(Paint.black.fill)>\(title.oneLine())</text>
                """
            markup += width > segment.width ? text.clipped(to: segment) : text
            segment.x += segment.width
        }
        return markup
    }

    /// A track, half filled.
    private static func bar(in frame: LayoutRect) -> Markup {
        let track = frame.centering(width: frame.width, height: 4)
        var filled = track
        filled.width /= 2
        return "\(Paint.track.box(track, radius: 2))\(Paint.tint.box(filled, radius: 2))"
    }
}
