import LayoutModel

extension Nib {
    /// The classes whose names are not their tags' with `UI` in front.
    private static let classes = [
        "containerView": "UIView", "tableViewCellContentView": "UIView",
        "collectionViewCellContentView": "UIView",
        "wkWebView": "WKWebView", "webView": "WKWebView", "mapView": "WKWebView", "placeholder": "NSObject",
        "window": "UIView",
    ]

    /// A storyboard or a xib as code loads it. Its roots are in the order of `LayoutDocument.scenes`.
    ///
    /// - Parameter path: Its absolute path.
    /// - Throws: A `LayoutError` if the file is broken.
    package init(_ content: DocumentContent, at path: String, imageShapes: [String: ImageShape] = [:])
        throws(LayoutError)
    {
        self.init(path: path)
        do throws(LayoutError) {
            guard let document = content.markup else { return }
            let file = try InterfaceFile(document, path: content.file, preferring: content.preferredSegues)
                .using(imageShapes: imageShapes)
            for (id, element) in file.elements where element.isView || element.parent?.name == "objects" {
                objects[id] = try Self.object(element)
            }
            for element in file.roots { roots.append(try Self.root(element, in: file)) }
        } catch {
            throw error.located(file: content.file)
        }
    }

    private static func object(_ element: MarkupElement) throws(LayoutError) -> Object {
        var object = Object(baseClass: classes[element.name] ?? "UI" + element.name.withCapital)
        (object.customClass, object.tag) = (element["customClass"], element["tag"].flatMap { Int($0) } ?? 0)
        object.identifiers = element.identifiersAtRunTime
        object.frame = try element.child(key: "frame")?.rect()
        if let view = element.child(key: "view")?.id { object.outlets = [("view", view, false)] }
        for outlet in element.list("connections")
        where outlet.name == "outlet" || outlet.name == "outletCollection" {
            guard let property = outlet["property"], let destination = outlet["destination"] else { continue }
            object.outlets.append((property, destination, outlet.name == "outletCollection"))
        }
        for attribute in element.list("userDefinedRuntimeAttributes") {
            let number = attribute.child(key: "value")?["value"].flatMap { Double($0) }
            let value: Literal? =
                switch attribute["type"] {
                case "string": attribute.string("value").map(Literal.text)
                case "boolean": .flag(attribute["value"] == "YES")
                case "image": attribute["value"].map(Literal.image)
                default: number.map(Literal.number)
                }
            if let value, let keyPath = attribute["keyPath"] { object.attributes.append((keyPath, value)) }
        }
        return object
    }

    private static func root(_ element: MarkupElement, in file: InterfaceFile) throws(LayoutError) -> Root {
        let graph = try file.graph(under: element, onCanvas: false)
        let size = try LayoutRoot(element, in: file).size
        let parts = Autoresizing.parts.filter {
            element.child(key: "autoresizingMask")?[$0.attribute] == "YES"
        }
        let controller = element.ancestor { $0.name == "scene" }?.list("objects").first {
            $0.name != "placeholder" && !$0.isView
        }
        // A table makes a prototype for itself, with no owner.
        let isPrototype =
            ["prototypes", "cells"].contains(element.parent?.name)
            && element.parent?.parent?.name != "tableViewSection"
        return Root(
            id: graph[0].name, graph: graph,
            placement: FramePlacement(
                frame: LayoutRect(x: 0, y: 0, width: size.width, height: size.height),
                mask: Autoresizing(parts.map(\.part))),
            translatesAutoresizingMask: element["translatesAutoresizingMaskIntoConstraints"] != "NO",
            isTopLevel: !file.isStoryboard && element.parent?.name == "objects",
            owner: isPrototype || element.name == "collectionReusableView" && file.isStoryboard
                ? nil : file.isStoryboard ? controller?.id : "-1")
    }
}

extension MarkupElement {
    /// What a running app can tell a view by: its restoration and reuse identifiers.
    package var identifiersAtRunTime: [String] {
        [self["restorationIdentifier"], self["reuseIdentifier"]].compactMap { $0 }.filter { !$0.isEmpty }
    }
}
