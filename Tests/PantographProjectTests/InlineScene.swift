import Pantograph

/// A scene for the iPhone 13, from the views below its root as a scene file lists them.
func scene(_ views: String, _ constraints: [String], presentation: String = "{}") throws -> LayoutScene {
    let text =
        #"{"presentation": \#(presentation), "views": [{"id": "root"}, \#(views)], "constraints": \#(constraints)}"#
    return try LayoutDocument(bytes: Array(text.utf8), file: "Scene.json").scenes[0]
}

/// Measures every character as half an em wide, and every line as one em high.
struct HalfEm: TextMeasurer {
    static let options = LayoutOptions(measurer: HalfEm())

    func metrics(of font: TextFont) -> FontMetrics {
        FontMetrics(ascender: 0.8 * font.size, descender: 0.2 * font.size)
    }

    func advances(of text: String, in font: TextFont) -> [Double] {
        text.unicodeScalars.map { _ in font.size / 2 }
    }
}
