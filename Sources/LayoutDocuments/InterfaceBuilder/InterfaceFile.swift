import LayoutModel

/// A storyboard or a xib, with the tables that its scenes share.
struct InterfaceFile {
    struct Image {
        let shape: ImageShape
        /// A system symbol's listed size is that of a thumbnail.
        let isSymbol: Bool
    }

    let path: String
    let isStoryboard: Bool
    let isLaunchScreen: Bool
    /// The version of Xcode's iOS plug-in, which dates the file better than `toolsVersion` does.
    let version: Int
    /// The real device that the canvas stands for.
    let device: Device
    let uprightDevice: Device
    /// Set if the canvas device is not one that we know.
    let deviceNote: String?
    private(set) var elements: [String: MarkupElement] = [:]
    private(set) var images: [String: Image] = [:]
    private(set) var colors: [String: MarkupElement] = [:]
    /// By view id: the intrinsic size that a designable class reported, negative for none.
    private(set) var designables: [String: MarkupElement] = [:]
    /// By the id of its destination: the first outlet's property.
    private(set) var outlets: [String: String] = [:]
    private(set) var outletIDs: Set<String> = []
    /// By the id of a view: the outlet that hands it to a property of UIKit's own, which then places it.
    private(set) var handovers: [String: Handover] = [:]
    private(set) var roots: [MarkupElement] = []
    let hosts: ControllerHosts

    init(_ document: MarkupElement, path: String, preferring segues: Set<String>) throws(LayoutError) {
        try Self.checkSize(of: document, limit: Limits.views)
        self.path = path
        isStoryboard = document.child(named: "scenes") != nil
        isLaunchScreen = document["launchScreen"] == "YES"
        let plugIn = document.list("dependencies").first { $0.name == "plugIn" }
        let spelled = plugIn?["version"] ?? document["toolsVersion"] ?? ""
        version = Int(spelled.prefix { $0 != "." }) ?? XcodeVersion.xcode15
        let canvas = document.child(named: "device")
        (uprightDevice, deviceNote) = Self.device(of: canvas)
        device = canvas?["orientation"] == "landscape" ? uprightDevice.landscape : uprightDevice
        hosts = ControllerHosts(document, presentsSheets: version >= XcodeVersion.xcode11, preferring: segues)
        for resource in document.list("resources") {
            guard let name = resource["name"] else { continue }
            if resource.name == "image" {
                images[name] = Image(
                    shape: ImageShape(size: try resource.size()), isSymbol: resource["catalog"] != nil)
            } else {
                colors[name] = resource.child(named: "color")
            }
        }
        for designable in document.list("designables") {
            if let id = designable["name"] { designables[id] = designable.child(key: "intrinsicContentSize") }
        }
        for element in document.descendants { try index(element) }
        outletIDs = Set(outlets.keys)
    }

    /// The file with the images of an asset catalog in place of the sizes that Xcode last listed.
    func using(imageShapes: [String: ImageShape]) -> InterfaceFile {
        var file = self
        for (name, shape) in imageShapes where images[name]?.isSymbol != true {
            file.images[name] = Image(shape: shape, isSymbol: false)
        }
        return file
    }

    /// One scene for each layout root, as a running app has it or as the canvas showed it.
    func scenes(onCanvas: Bool) throws(LayoutError) -> [LayoutScene] {
        try roots.map { root throws(LayoutError) in try graph(under: root, onCanvas: onCanvas).scene(from: 0)
        }
    }

    /// The graph that one of those scenes is made from. Its first item is the root.
    func graph(under element: MarkupElement, onCanvas: Bool) throws(LayoutError) -> ViewGraph {
        let root = try LayoutRoot(element, in: self)
        var loader = GraphLoader(root, habits: onCanvas ? CanvasHabits(root) : RunningApp(root))
        return try loader.load()
    }

    /// Refuses too many views before any is read, which takes ten times as long as counting them.
    static func checkSize(of document: MarkupElement, limit: Int) throws(LayoutError) {
        guard document.descendants.count > limit else { return }
        let count = document.descendants.count { $0.parent?.name == "subviews" || $0.viewKind != nil }
        guard count > limit else { return }
        throw LayoutError(
            .limit, "The file has \(count) views, and the limit is \(limit). Split it.", line: document.line)
    }

    private mutating func index(_ element: MarkupElement) throws(LayoutError) {
        if let id = element.id, let earlier = elements.updateValue(element, forKey: id),
            earlier.isView || element.isView
        {
            throw element.error(
                "Two objects have the id \(id.quoted); the first is on line \(earlier.line). Remove the "
                    + "copy, which a merge may have left, or give it another id.")
        }
        if element.name == "outlet" || element.name == "outletCollection",
            let target = element["destination"],
            let property = element["property"], !["delegate", "dataSource"].contains(property)
        {
            if outlets[target] == nil { outlets[target] = property }
            if let handover = Handover(outlet: element) { handovers[target] = handover }
        }
        guard let parent = element.parent, parent.name != "subviews", element.key != "contentView",
            element.isView
        else { return }
        // The bars of a navigation or tab controller are UIKit's to lay out.
        if element.viewKind != .bar || element.key == nil { roots.append(element) }
    }

    private static func device(of element: MarkupElement?) -> (Device, note: String?) {
        guard let element, let id = element.id else { return (.iPhone8, nil) }
        let names = [
            "retina4_0": "iphone-se-1", "retina4_7": "iphone-8", "retina5_5": "iphone-8-plus",
            "retina5_4": "iphone-13-mini", "retina5_9": "iphone-x", "retina6_0": "iphone-13",
            "retina6_1": "iphone-11", "retina6_3": "iphone-16-pro", "retina6_5": "iphone-11-pro-max",
            "retina6_7": "iphone-13-pro-max", "retina6_9": "iphone-16-pro-max", "retina6_12": "iphone-15",
            "retina6_72": "iphone-15-pro-max", "ipad7_9": "ipad-mini-7.9", "ipad8_3": "ipad-mini-8.3",
            "ipad9_7": "ipad-9.7", "ipad10_2": "ipad-10.2", "ipad10_5": "ipad-pro-10.5",
            "ipad10_9rounded": "ipad-air-11", "ipad11_0rounded": "ipad-pro-11",
            "ipad12_9": "ipad-pro-12.9-home-button", "ipad12_9rounded": "ipad-pro-12.9",
            "ipad13_0rounded": "ipad-pro-13-m4",
        ]
        let known =
            id == "retina3_5"
            ? Device(width: 320, height: 480, safeArea: LayoutInsets(top: 20))
            : names[id].flatMap { try? Device(named: $0) }
        let upright = known ?? (id.hasPrefix("ipad") ? try? Device(named: "ipad-air-11") : nil) ?? .iPhone13
        return (
            upright,
            known == nil ? "its canvas device \(id.quoted) is unknown; \(upright.name) stands in" : nil
        )
    }
}

/// The first plug-in version of the Xcode releases that changed what a file means.
enum XcodeVersion {
    static let xcode9 = 13000
    static let xcode11 = 14700
    static let xcode12 = 17000
    static let xcode14 = 21200
    static let xcode15 = 22000
    static let xcode26 = 24000
}
