import ScalingFactors

/// A screen, held one way up.
public struct Device: Hashable, Codable, Sendable {
    /// The name that the command line and the reports use, such as `iphone-13:landscape`.
    public var id: String
    /// The name for people, such as `iPhone 13`.
    public var name: String
    /// The size in points.
    public var size: LayoutSize
    /// Pixels per point.
    public var scale: Double
    /// The insets of the status bar, the notch and the home indicator.
    public var safeArea: LayoutInsets
    /// The least side margin of a controller's root view.
    public var margin: Double
    /// The horizontal size class.
    public var widthClass: SizeClass
    /// The vertical size class.
    public var heightClass: SizeClass

    /// The major version of iOS whose bars and controls it has, or `nil` for the first that it ran.
    public var system: Int?

    /// Creates a screen of your own. The margin and size classes are those of a real device of that size.
    public init(
        id: String? = nil, width: Double, height: Double, scale: Double = 2, safeArea: LayoutInsets = .zero
    ) {
        let spelled = "\(width.exactText)x\(height.exactText)" + (scale == 2 ? "" : "@\(scale.exactText)")
        self.id = id ?? spelled
        self.name = self.id
        self.size = LayoutSize(width: width, height: height)
        self.scale = scale
        self.safeArea = safeArea
        self.margin = width >= Self.leastWideMarginWidth ? 20 : 16
        self.widthClass = width >= Self.leastRegularWidth && height >= 414 ? .regular : .compact
        self.heightClass = width > height && height < 600 ? .compact : .regular
    }

    private static var leastWideMarginWidth: Double { 414 }
    private static var leastRegularWidth: Double { 669 }

    /// A screen of another size with this one's pixel grid and safe area.
    package func resized(width: Double, height: Double) -> Device {
        Device(
            id: "\(width.pointsText)x\(height.pointsText)", width: width, height: height, scale: scale,
            safeArea: safeArea
        ).running(system ?? (hasIOS26Look ? 26 : nil))
    }

    /// The widths from which a screen of some height has another margin or size class, or lies on its side.
    package static func breakpoints(atHeight height: Double) -> [Double] {
        [leastWideMarginWidth, leastRegularWidth, height + 1e-9]
    }

    /// The same screen on its side. A screen that is already wider than tall is unchanged.
    public var landscape: Device {
        guard size.width < size.height else { return self }
        var turned = Device(id: id + ":landscape", width: size.height, height: size.width, scale: scale)
        (turned.name, turned.system) = (name + ", landscape", system)
        if let model = DeviceModel.behind(self) {
            turned.safeArea = model.landscapeSafeArea.scaled(by: size.width / model.size.width)
            turned.margin = margin
        }
        return turned
    }

    /// The screen under Display Zoom, if it has one. Its safe area is an estimate: the same glass, in the
    /// zoomed points.
    public var zoomed: Device? {
        guard let model = DeviceModel.behind(self), let zoom = model.zoom else { return nil }
        guard size == model.size else {
            let isTurned = size.width == model.size.height
            return isTurned ? model.portrait.running(system).zoomed?.landscape : self
        }
        var screen = Device(
            id: id + ":zoomed", width: zoom.width, height: zoom.height, scale: scale,
            safeArea: safeArea.scaled(by: zoom.width / size.width))
        (screen.name, screen.system) = (name + ", zoomed", system)
        return screen
    }

    /// An iPad's windows in Split View, as it is held now. Each is as high as the screen.
    package var splits: [Device] {
        guard let model = DeviceModel.behind(self), shortSide == model.size.width else { return [] }
        return (size.width < size.height ? model.splitWidths.portrait : model.splitWidths.landscape).map {
            width in
            var window = resized(width: width, height: size.height)
            (window.id, window.name) = (
                "\(id):split-\(width.exactText)", "\(name), \(width.exactText) pt of a split"
            )
            return window
        }
    }

    /// The last major version of iOS that it runs, or `nil` if there is no last one yet.
    package var lastSystem: Int? { DeviceModel.behind(self)?.lastSystem }

    /// Whether the device lies on its side, whatever the shape of its window.
    package var isTurned: Bool { size.width > size.height || id.contains(":landscape") }

    /// The same screen under a version of iOS.
    package func running(_ system: Int?) -> Device {
        var device = self
        device.system = system
        return device
    }

    /// How far a navigation bar starts above the end of the top inset, as it does beside the Dynamic Island.
    package var barOverlap: Double {
        guard let model = DeviceModel.behind(self), !hasIOS26Look, size.width < size.height else {
            return 0
        }
        let overlaps = [59: 16.0 / 3, 62.0: 17.0 / 3]
        return overlaps[model.safeArea.top].map { $0 * safeArea.top / model.safeArea.top } ?? 0
    }

    /// Whether it has the taller bars and the larger controls of iOS 26.
    package var hasIOS26Look: Bool {
        system.map { $0 >= 26 } ?? (DeviceModel.behind(self)?.startsAtIOS26 == true)
    }
    /// Whether it is an iPad's, however narrow its window.
    package var isPad: Bool { DeviceModel.behind(self)?.isPad ?? !isPhone }
    /// Whether it is a screen of a folding iPhone, whose larger side inset is the trailing one.
    package var isFoldable: Bool { DeviceModel.behind(self)?.isFoldable == true }

    package var sizeClasses: SizeClassSet { SizeClassSet(width: widthClass, height: heightClass) }
    /// Whether it is narrower than any iPad, however it is held.
    package var isPhone: Bool { shortSide < ScalingWindow.leastTablet }
    package var isUprightPhone: Bool { isPhone && size.width < size.height }
    package var shortSide: Double { min(size.width, size.height) }
    package var longSide: Double { max(size.width, size.height) }

    /// Refuses a screen that cannot be laid out.
    package func validate() throws(LayoutError) {
        let sidesFit = [size.width, size.height].allSatisfy { $0 > 0 && $0 <= Limits.length }
        let insetsFit = [safeArea.top, safeArea.left, safeArea.bottom, safeArea.right, margin].allSatisfy {
            $0 >= 0 && $0 <= Limits.length
        }
        guard sidesFit, insetsFit, scale >= 0.1, scale <= 100 else {
            throw LayoutError(
                "The screen \(id.quoted) is out of range. Give it sides above 0 and up to 1e9 points, "
                    + "insets that are not negative, and a scale from 0.1 to 100.")
        }
    }
}
