import LayoutModel

/// A colour as SVG attributes. The opacity is an attribute of its own, which every renderer understands.
struct Paint {
    private let rgb: String
    private let alpha: Double

    init(_ rgb: String, alpha: Double = 1) {
        self.rgb = rgb
        self.alpha = alpha
    }

    init(_ color: LayoutColor) { self.init(String(color.hex.prefix(7)), alpha: color.alpha) }

    static let white = Paint("#ffffff")
    static let black = Paint("#000000")
    static let tint = Paint("#007aff")
    /// The track of a control, and the fill of content that a scene does not describe.
    static let track = Paint("#787880", alpha: 0.2)
    static let outline = Paint("#787880", alpha: 0.5)

    var fill: Markup { attributes("fill") }

    func stroke(width: Double) -> Markup { #"fill="none" \#(attributes("stroke")) stroke-width="\#(width)""# }

    /// A filled rectangle.
    func box(_ frame: LayoutRect, radius: Double = 0) -> Markup { "<rect \(frame.rounded(radius)) \(fill)/>" }

    /// A border that lies inside its rectangle, as a layer's does.
    func border(_ frame: LayoutRect, radius: Double = 0, width: Double = 1) -> Markup {
        let width = min(width, frame.width / 2, frame.height / 2)
        let middle = frame.inset(by: LayoutInsets(all: width / 2))
        return "<rect \(middle.rounded(radius - width / 2)) \(stroke(width: width))/>"
    }

    func disc(x: Double, y: Double, radius: Double) -> Markup {
        #"<circle cx="\#(x)" cy="\#(y)" r="\#(max(0, radius))" \#(fill)/>"#
    }

    private func attributes(_ name: String) -> Markup {
        let opacity = alpha < 1 ? #" \#(name)-opacity="\#(alpha.text(decimals: 3))""# : ""
        return #"\#(raw: name)="\#(raw: rgb)"\#(raw: opacity)"#
    }
}

extension LayoutRect {
    /// The attributes of a rectangle whose corners stay circular however large the radius.
    func rounded(_ radius: Double) -> Markup {
        radius > 0 ? #"\#(self) rx="\#(max(0, min(radius, width / 2, height / 2)))""# : "\(self)"
    }

    var midX: Double { x + width / 2 }
    var midY: Double { y + height / 2 }

    /// The smallest rectangle around both.
    func union(_ other: LayoutRect) -> LayoutRect {
        let (left, top) = (min(x, other.x), min(y, other.y))
        return LayoutRect(
            x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
    }

    /// A rectangle with the same centre, and no larger than this one.
    func centering(width: Double, height: Double) -> LayoutRect {
        let (width, height) = (min(width, self.width), min(height, self.height))
        return LayoutRect(x: midX - width / 2, y: midY - height / 2, width: width, height: height)
    }
}
