import Pantograph
import TestSupport

/// A scene for the iPhone 13, from the views below its root as a scene file lists them.
func scene(_ views: String, _ constraints: [String], presentation: String = "{}") throws -> LayoutScene {
    let text =
        #"{"presentation": \#(presentation), "views": [{"id": "root"}, \#(views)], "constraints": \#(constraints)}"#
    return try LayoutDocument(bytes: Array(text.utf8), file: "Scene.json").scenes[0]
}

extension LayoutOptions {
    /// Measures every character as half an em wide, and every line as one em high.
    static let halfEm = LayoutOptions(measurer: BlockMeasurer())
}
