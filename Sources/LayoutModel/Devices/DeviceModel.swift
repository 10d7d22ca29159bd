/// One model of iPhone or iPad. No figure was measured on a device, and `Docs/Evidence.md` credits the sources.
///
/// These figures are doubtful:
/// - Zoomed safe areas are the device's own, in zoomed points. Most zoomed sizes, the margins, and the insets of
///   models that share another's screen are from memory. At a width of 402 pt the margins may be 20 and not 16.
/// - The iPhone Duo has a simulator's figures for the outer screen upright and the inner on its side, and the other
///   poses are assumed alike. The 17e is assumed equal to the 16e, and the 18 Pro family, from one weak source, to
///   the 17's.
/// - The landscape top and bottom of the iPhone 17 family and the Air may come from iOS 26 and not from the
///   hardware. The Air's 29 pt has one source.
/// - The XR and the 11 have a top inset of 48 pt, where older systems gave 44. One source has 24 pt, not 21, under
///   the X, the XS and the XS Max in landscape.
/// - iPads have their insets up to iPadOS 18, but for `ipad-a16-on-ipados-26`, whose landscape insets are assumed.
struct DeviceModel: Sendable {
    let id: String
    let name: String
    let size: LayoutSize
    let scale: Double
    let safeArea: LayoutInsets
    let landscapeSafeArea: LayoutInsets
    let zoom: LayoutSize?
    /// Whether this model stands for all that share its portrait geometry.
    let isBestKnown: Bool

    var isPad: Bool { id.hasPrefix("ipad") }
    var isFoldable: Bool { id.hasPrefix("iphone-duo") }
    var startsAtIOS26: Bool {
        ["iphone-17", "iphone-18", "iphone-air", "iphone-duo", "ipad-a16-on"].contains(where: id.hasPrefix)
    }

    /// The last major version of iOS that it runs, or `nil` while it gets new ones. They are from memory.
    var lastSystem: Int? { Self.lastSystems[id] }

    /// The widths of an iPad's windows in Split View, from SnapshotTesting. It lists none for some sizes.
    var splitWidths: (portrait: [Double], landscape: [Double]) {
        switch (size.width, size.height) {
        case (768, 1024): ([320, 438], [320, 507, 694])
        case (810, 1080): ([320, 480], [320, 535, 750])
        case (834, 1112): ([320, 504], [320, 551, 782])
        case (834, 1194): ([320, 504], [375, 592, 809])
        case (1024, 1366): ([375, 639], [375, 678, 981])
        default: ([], [])
        }
    }

    private static let lastSystems = Dictionary(
        uniqueKeysWithValues: [
            (10, "iphone-5 iphone-5c"), (12, "iphone-5s iphone-6 iphone-6-plus"),
            (15, "iphone-se-1 iphone-6s iphone-6s-plus iphone-7 iphone-7-plus"),
            (16, "iphone-8 iphone-8-plus iphone-x"), (17, "ipad-9.7 ipad-pro-10.5 ipad-pro-12.9-home-button"),
            (18, "iphone-xs iphone-xs-max iphone-xr"),
        ].flatMap { system, ids in ids.split(separator: " ").map { (String($0), system) } })

    var portrait: Device {
        var device = Device(id: id, width: size.width, height: size.height, scale: scale, safeArea: safeArea)
        device.name = name
        return device
    }

    /// The model that a screen was made from, unless it is a user's own.
    static func behind(_ device: Device) -> DeviceModel? {
        let end = device.id.utf8.firstIndex(of: UInt8(ascii: ":"))
        return places[end.map { String(device.id[..<$0]) } ?? device.id].map { table[$0] }
    }

    private static let places = Dictionary(uniqueKeysWithValues: zip(table.map(\.id), table.indices))

    private static func id(for name: String) -> String {
        String(name.lowercased().map { $0 == " " ? "-" : $0 })
    }

    private static func row(
        _ name: String, _ screen: (width: Double, height: Double, scale: Double),
        _ upright: (top: Double, bottom: Double), _ turned: (top: Double, side: Double, bottom: Double),
        zoom: (width: Double, height: Double)? = nil, best: Bool = false
    ) -> DeviceModel {
        DeviceModel(
            id: id(for: name), name: name,
            size: LayoutSize(width: screen.width, height: screen.height), scale: screen.scale,
            safeArea: LayoutInsets(top: upright.top, bottom: upright.bottom),
            landscapeSafeArea: LayoutInsets(
                top: turned.top, left: turned.side, bottom: turned.bottom, right: turned.side),
            zoom: zoom.map { LayoutSize(width: $0.width, height: $0.height) }, isBestKnown: best)
    }

    private static func folding(_ name: String, width: Double, height: Double) -> DeviceModel {
        let insets = LayoutInsets(bottom: 34, right: 84)
        return DeviceModel(
            id: id(for: name), name: name,
            size: LayoutSize(width: width, height: height),
            scale: 3, safeArea: insets, landscapeSafeArea: insets, zoom: nil, isBestKnown: false)
    }

    static let table: [DeviceModel] = [
        row("iPhone 5", (320, 568, 2), (20, 0), (0, 0, 0)),
        row("iPhone 5c", (320, 568, 2), (20, 0), (0, 0, 0)),
        row("iPhone 5s", (320, 568, 2), (20, 0), (0, 0, 0)),
        row("iPhone SE 1", (320, 568, 2), (20, 0), (0, 0, 0), best: true),
        row("iPhone 6", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568)),
        row("iPhone 6s", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568)),
        row("iPhone 7", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568)),
        row("iPhone 8", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568), best: true),
        row("iPhone SE 2", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568)),
        row("iPhone SE 3", (375, 667, 2), (20, 0), (0, 0, 0), zoom: (320, 568)),
        row("iPhone 6 Plus", (414, 736, 3), (20, 0), (0, 0, 0), zoom: (375, 667)),
        row("iPhone 6s Plus", (414, 736, 3), (20, 0), (0, 0, 0), zoom: (375, 667)),
        row("iPhone 7 Plus", (414, 736, 3), (20, 0), (0, 0, 0), zoom: (375, 667)),
        row("iPhone 8 Plus", (414, 736, 3), (20, 0), (0, 0, 0), zoom: (375, 667), best: true),
        row("iPhone X", (375, 812, 3), (44, 34), (0, 44, 21), zoom: (320, 693), best: true),
        row("iPhone XS", (375, 812, 3), (44, 34), (0, 44, 21), zoom: (320, 693)),
        row("iPhone 11 Pro", (375, 812, 3), (44, 34), (0, 44, 21), zoom: (320, 693)),
        row("iPhone XS Max", (414, 896, 3), (44, 34), (0, 44, 21), zoom: (375, 812)),
        row("iPhone 11 Pro Max", (414, 896, 3), (44, 34), (0, 44, 21), zoom: (375, 812), best: true),
        row("iPhone XR", (414, 896, 2), (48, 34), (0, 48, 21), zoom: (375, 812)),
        row("iPhone 11", (414, 896, 2), (48, 34), (0, 48, 21), zoom: (375, 812), best: true),
        row("iPhone 12 mini", (375, 812, 3), (50, 34), (0, 50, 21), zoom: (320, 693)),
        row("iPhone 13 mini", (375, 812, 3), (50, 34), (0, 50, 21), zoom: (320, 693), best: true),
        row("iPhone 12", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 12 Pro", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 13", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693), best: true),
        row("iPhone 13 Pro", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 14", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 16e", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 17e", (390, 844, 3), (47, 34), (0, 47, 21), zoom: (320, 693)),
        row("iPhone 12 Pro Max", (428, 926, 3), (47, 34), (0, 47, 21), zoom: (375, 812)),
        row("iPhone 13 Pro Max", (428, 926, 3), (47, 34), (0, 47, 21), zoom: (375, 812), best: true),
        row("iPhone 14 Plus", (428, 926, 3), (47, 34), (0, 47, 21), zoom: (375, 812)),
        row("iPhone 14 Pro", (393, 852, 3), (59, 34), (0, 59, 21), zoom: (320, 693)),
        row("iPhone 15", (393, 852, 3), (59, 34), (0, 59, 21), zoom: (320, 693), best: true),
        row("iPhone 15 Pro", (393, 852, 3), (59, 34), (0, 59, 21), zoom: (320, 693)),
        row("iPhone 16", (393, 852, 3), (59, 34), (0, 59, 21), zoom: (320, 693)),
        row("iPhone 14 Pro Max", (430, 932, 3), (59, 34), (0, 59, 21), zoom: (375, 812)),
        row("iPhone 15 Plus", (430, 932, 3), (59, 34), (0, 59, 21), zoom: (375, 812)),
        row("iPhone 15 Pro Max", (430, 932, 3), (59, 34), (0, 59, 21), zoom: (375, 812), best: true),
        row("iPhone 16 Plus", (430, 932, 3), (59, 34), (0, 59, 21), zoom: (375, 812)),
        row("iPhone 16 Pro", (402, 874, 3), (62, 34), (0, 62, 21), zoom: (320, 693), best: true),
        row("iPhone 16 Pro Max", (440, 956, 3), (62, 34), (0, 62, 21), zoom: (375, 812), best: true),
        row("iPhone 17", (402, 874, 3), (62, 34), (20, 62, 20), zoom: (320, 693)),
        row("iPhone 17 Pro", (402, 874, 3), (62, 34), (20, 62, 20), zoom: (320, 693)),
        row("iPhone 17 Pro Max", (440, 956, 3), (62, 34), (20, 62, 20), zoom: (375, 812)),
        row("iPhone Air", (420, 912, 3), (68, 34), (20, 68, 29), zoom: (375, 812), best: true),
        row("iPhone 18 Pro", (402, 874, 3), (62, 34), (20, 62, 20), zoom: (320, 693)),
        row("iPhone 18 Pro Max", (440, 956, 3), (62, 34), (20, 62, 20), zoom: (375, 812)),
        folding("iPhone Duo outer", width: 466, height: 678),
        folding("iPhone Duo", width: 669, height: 951),
        row("iPad 9.7", (768, 1024, 2), (20, 0), (20, 0, 0), best: true),
        row("iPad mini 7.9", (768, 1024, 2), (20, 0), (20, 0, 0)),
        row("iPad 10.2", (810, 1080, 2), (20, 0), (20, 0, 0), best: true),
        row("iPad Pro 10.5", (834, 1112, 2), (20, 0), (20, 0, 0), best: true),
        row("iPad Pro 12.9 home button", (1024, 1366, 2), (20, 0), (20, 0, 0), best: true),
        row("iPad mini 8.3", (744, 1133, 2), (24, 20), (24, 0, 20), best: true),
        row("iPad 10th gen", (820, 1180, 2), (24, 20), (24, 0, 20), best: true),
        row("iPad Air 11", (820, 1180, 2), (24, 20), (24, 0, 20)),
        row("iPad A16 on iPadOS 26", (820, 1180, 2), (32, 25), (32, 0, 25), best: true),
        row("iPad Pro 11", (834, 1194, 2), (24, 20), (24, 0, 20), best: true),
        row("iPad Pro 11 M4", (834, 1210, 2), (24, 20), (24, 0, 20), best: true),
        row("iPad Pro 12.9", (1024, 1366, 2), (24, 20), (24, 0, 20), best: true),
        row("iPad Air 13", (1024, 1366, 2), (24, 20), (24, 0, 20)),
        row("iPad Pro 13 M4", (1032, 1376, 2), (24, 20), (24, 0, 20), best: true),
    ]
}
