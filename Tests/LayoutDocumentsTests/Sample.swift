import Foundation
import LayoutDocuments
import LayoutEngine
import LayoutModel
import Testing

/// Small documents written for the tests.
enum Sample {
    static let byConstraints = #"translatesAutoresizingMaskIntoConstraints="NO""#
    static let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Fixtures/"

    static func read(_ text: String, as file: String = "Sample.xib") throws -> LayoutDocument {
        try LayoutDocument(Data(text.utf8), file: file, wantsCanvas: true)
    }

    static func scene(_ json: String) throws -> LayoutScene {
        try LayoutDocument(bytes: Array(json.utf8), file: "Sample.json").scenes[0]
    }

    /// A document whose `body` starts on line 2.
    static func document(_ body: String, device: String = "retina4_7", version: Int = 22000) -> String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">\
        <device id="\(device)" orientation="portrait"/><dependencies><plugIn version="\(version)"/></dependencies>
        \(body)
        </document>
        """
    }

    static func xib(
        _ objects: String, beside tables: String = "", device: String = "retina4_7", version: Int = 22000
    )
        -> String
    {
        document("<objects>\(objects)</objects>\(tables)", device: device, version: version)
    }

    static func storyboard(
        _ controllers: [String], beside tables: String = "", device: String = "retina4_7",
        version: Int = 22000
    ) -> String {
        let scenes = controllers.map { "<scene><objects>\($0)</objects></scene>" }.joined()
        return document("<scenes>\(scenes)</scenes>\(tables)", device: device, version: version)
    }

    /// A view that has a stored frame.
    static func framed(
        _ tag: String, _ id: String, _ frame: LayoutRect, _ attributes: String = "", subviews: [String] = [],
        constraints: [String] = [], _ more: String = ""
    ) -> String {
        let rect =
            #"<rect key="frame" x="\#(frame.x)" y="\#(frame.y)" width="\#(frame.width)" height="\#(frame.height)"/>"#
        return element(tag, id, attributes, subviews, constraints, rect + more)
    }

    /// A view that constraints place. Its stored frame is wrong, so that no test passes by reading it.
    static func view(
        _ tag: String, _ id: String, _ attributes: String = "", subviews: [String] = [],
        constraints: [String] = [],
        _ more: String = ""
    ) -> String {
        framed(
            tag, id, rect(901, 902, 903, 904), "\(byConstraints) \(attributes)", subviews: subviews,
            constraints: constraints, more)
    }

    static func box(_ id: String, _ width: Double, _ height: Double, _ attributes: String = "") -> String {
        view("view", id, attributes, constraints: [tie(".width", by: width), tie(".height", by: height)])
    }

    /// A root as large as the default canvas, with the safe area `safe`.
    static func root(
        _ subviews: [String], _ constraints: [String], size: (Double, Double) = (375, 667),
        _ attributes: String = "",
        id: String = "root", _ more: String = ""
    ) -> String {
        let guide = #"<viewLayoutGuide key="safeArea" id="\#(id == "root" ? "safe" : id + "Safe")"/>"#
        return framed(
            "view", id, rect(0, 0, size.0, size.1), attributes, subviews: subviews, constraints: constraints,
            guide + more)
    }

    /// A constraint between two `id.attribute`s. The first may leave its id out.
    static func tie(
        _ first: String, _ second: String? = nil, by constant: Double = 0, _ attributes: String = "",
        _ more: String = ""
    )
        -> String
    {
        func side(_ name: String, _ anchor: String?) -> String {
            guard let parts = anchor?.components(separatedBy: ".") else { return "" }
            return (parts[0].isEmpty ? "" : #"\#(name)Item="\#(parts[0])" "#)
                + #"\#(name)Attribute="\#(parts[1])""#
        }
        return
            #"<constraint \#(side("first", first)) \#(side("second", second)) constant="\#(constant)" \#(attributes)>\#(more)</constraint>"#
    }

    static func pin(
        _ id: String, to holder: String, _ edges: [String] = ["top", "leading", "bottom", "trailing"]
    ) -> [String] {
        edges.map { tie("\(id).\($0)", "\(holder).\($0)") }
    }

    private static func element(
        _ tag: String, _ id: String, _ attributes: String, _ subviews: [String], _ constraints: [String],
        _ more: String
    ) -> String {
        let lists = [("subviews", subviews), ("constraints", constraints)].filter { !$0.1.isEmpty }
        let body = lists.map { "<\($0.0)>\($0.1.joined())</\($0.0)>" }.joined()
        return #"<\#(tag) id="\#(id)" \#(attributes)>\#(more)\#(body)</\#(tag)>"#
    }
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> LayoutRect {
    LayoutRect(x: x, y: y, width: width, height: height)
}

extension LayoutDocument {
    /// A view's frame as Interface Builder's canvas would show it.
    func canvasFrame(_ id: String) throws -> LayoutRect { try Self.frame(id, in: canvasScenes, on: nil) }

    /// A view's frame in a running app.
    func frame(_ id: String, on device: Device? = nil) throws -> LayoutRect {
        try Self.frame(id, in: scenes, on: device)
    }

    private static func frame(_ id: String, in scenes: [LayoutScene], on device: Device?) throws -> LayoutRect
    {
        try #require(scenes.first { $0.identifiers.contains(id) }).solved(on: device).frame(of: id)
    }
}

/// Expects an error that names a file and a line, with some words in its message.
func expectError(
    _ words: String, line: Int?, sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> Any
) {
    let error = #expect(throws: LayoutError.self, sourceLocation: sourceLocation) { try body() }
    #expect(error?.message.contains(words) == true, "\(error?.message ?? "")", sourceLocation: sourceLocation)
    #expect(
        error?.line == line && error?.file != nil, "\(String(describing: error))",
        sourceLocation: sourceLocation)
}
