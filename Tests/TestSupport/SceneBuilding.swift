import LayoutModel
import TextMetrics

extension ViewHandle {
    /// Pins all four edges inside another rectangle.
    package func pin(to other: some LayoutRegion, inset: Double = 0) {
        constrain {
            top == other.top + inset
            leading == other.leading + inset
            bottom == other.bottom - inset
            trailing == other.trailing - inset
        }
    }

    /// Pins the top and leading edges to another rectangle's, and fixes the lengths that are given.
    package func put(
        in other: some LayoutRegion, x: Double = 0, y: Double = 0, width: Double? = nil, height: Double? = nil
    ) {
        constrain {
            leading == other.leading + x
            top == other.top + y
            if let width { self.width == width }
            if let height { self.height == height }
        }
    }
}

/// A font whose every character is half its size wide, on lines as tall as its size, so that sums give sizes.
package struct BlockMeasurer: TextMeasurer {
    package init() {}

    package func metrics(of font: TextFont) -> FontMetrics {
        FontMetrics(ascender: 0.8 * font.size, descender: 0.2 * font.size)
    }

    package func advances(of text: String, in font: TextFont) -> [Double] {
        text.unicodeScalars.map { _ in font.size / 2 }
    }
}
